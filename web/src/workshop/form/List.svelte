<!-- @component A list within the file, such as a commander's scrolls or the corners of a wood. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import IconButton from '../../design/IconButton.svelte';
  import { useBench } from '../bench.svelte';
  import { dotted, listOf, valueAt, type Path } from '../content';
  import { blank, present, schemaAt } from '../schema';
  import Field from './Field.svelte';
  import FlawNote from './FlawNote.svelte';
  import Fold from './Fold.svelte';
  import { helpOf, labelOf } from './wording';

  let { path }: { path: Path } = $props();
  const bench = useBench();

  const schema = $derived(schemaAt(bench.schema, path));
  const { minItems = 0, maxItems = Infinity } = $derived(present(schema));
  const items = $derived(listOf(valueAt(bench.content, path) ?? bench.original(path)));
  const label = $derived(labelOf(path.at(-1) ?? ''));

  function add() {
    const fresh = blank(schemaAt(schema, [0]), (table) => Object.keys(bench.rows(table)));
    bench.set(path, [...items, items.at(-1) ?? fresh]);
  }
</script>

<Fold holds={[path]}>
  {#snippet summary()}<span><b>{label}</b> ({items.length})</span>{/snippet}
  <small class="caption" data-path={dotted(path)}>{helpOf(schema)}</small>
  {#if bench.flaw?.path === dotted(path)}<FlawNote flaw={bench.flaw} />{/if}
  {#each items, i (i)}
    <div>
      <Field path={[...path, i]} />
      {#if items.length > minItems}
        <IconButton
          icon="bin"
          label="Remove no. {i + 1} of {label}"
          quiet
          onclick={() => bench.set(path, items.toSpliced(i, 1))}
        />
      {/if}
    </div>
  {/each}
  {#if items.length < maxItems}
    <button type="button" class="button quiet" onclick={add}>
      <Icon name="plus" /> Add to {label.toLowerCase()}
    </button>
  {/if}
</Fold>

<style>
  small {
    padding: 0 0.6rem;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }
  div > :global(fieldset) {
    grid-column: 1;
  }
</style>
