<!-- @component The keys of one table of the file. Those for a battle already under way are folded. -->
<script lang="ts">
  import { useBench } from '../bench.svelte';
  import { dotted, valueAt, type Path } from '../content';
  import { keysOf, schemaAt } from '../schema';
  import Field from './Field.svelte';
  import FlawNote from './FlawNote.svelte';
  import Fold from './Fold.svelte';

  interface Props {
    path: Path;
    except?: readonly string[];
    /** Keys to put after the rest. */
    last?: readonly string[];
  }
  let { path, except = [], last = [] }: Props = $props();
  const bench = useBench();

  const keys = $derived(
    keysOf(schemaAt(bench.schema, path))
      .filter((key) => !except.includes(key))
      .sort((a, b) => last.indexOf(a) - last.indexOf(b)),
  );
  const midBattle = $derived(
    path[0] === 'rules' ? [] : keys.filter((key) => bench.kit?.midBattle.includes(key)),
  );
  const inUse = $derived(midBattle.filter((key) => valueAt(bench.content, [...path, key]) !== undefined));
</script>

<div class="cells" data-path={dotted(path)}>
  {#if path.length && bench.flaw?.path === dotted(path)}<FlawNote flaw={bench.flaw} />{/if}
  {#each keys.filter((key) => !midBattle.includes(key)) as key (key)}<Field path={[...path, key]} />{/each}
  {#if midBattle.length}
    <Fold holds={midBattle.map((key) => [...path, key])}>
      {#snippet summary()}
        <span>Part-way through a battle{inUse.length ? ` (${inUse.length} set)` : ''}</span>
      {/snippet}
      {#each midBattle as key (key)}<Field path={[...path, key]} />{/each}
    </Fold>
  {/if}
</div>

<style>
  div {
    gap: 0.2rem 0.8rem;
  }
</style>
