<!-- @component One row of a table of rules: a line that sums it up, which opens into its cells. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { useBench } from '../bench.svelte';
  import { dotted, inWords, same, tableOf, textOf, valueAt } from '../content';
  import Fields from '../form/Fields.svelte';
  import Fold from '../form/Fold.svelte';
  import { shown } from '../form/wording';
  import { keysOf, schemaAt, unsaid } from '../schema';

  let { table, key }: { table: string; key: string } = $props();
  const bench = useBench();
  const { kit } = bench;

  /** Cells that change nothing in play. */
  const LOOKS = ['name', 'text', 'drawing'];

  const path = $derived(['rules', table, key]);
  const schema = $derived(schemaAt(bench.schema, path));
  const row = $derived(tableOf(valueAt(bench.rules, [table, key])));
  const name = $derived(textOf(row['name']) || inWords(key));
  const isOwn = $derived(bench.original(path) === undefined);
  const isChanged = (cell: string) => bench.changes.includes(dotted([...path, cell]));
  const cellOf = (cell: string) => row[cell] ?? unsaid(schemaAt(schema, [cell]));

  /** The cells that say something about this row. */
  const cells = $derived(
    keysOf(schema).filter((cell) => {
      if (LOOKS.includes(cell)) return false;
      return (
        isChanged(cell) || ![undefined, false, 0, 'none', key].some((nothing) => same(cellOf(cell), nothing))
      );
    }),
  );
</script>

<Fold holds={[path]}>
  {#snippet summary()}
    {#if kit && cellOf('drawing')}<kit.Portrait drawing={textOf(cellOf('drawing'))} side={0} />{/if}
    <span class="line row grow">
      <b><bdi>{name}</bdi></b>
      {#each cells as cell (cell)}
        <span class={['cell', { changed: isChanged(cell) }]}>
          {inWords(cell)}
          {#if cellOf(cell) !== true}<b>{shown(cellOf(cell), schemaAt(schema, [cell]))}</b>{/if}
        </span>
      {/each}
    </span>
    {#if isOwn}<mark>New</mark>{:else if keysOf(schema).some(isChanged)}<mark>Changed</mark>{/if}
  {/snippet}
  <Fields {path} last={isOwn ? [] : LOOKS} />
  {#if valueAt(bench.content, path)}
    <button type="button" class="link inline" onclick={() => bench.set(path, undefined)}>
      <Icon name={isOwn ? 'bin' : 'undo'} />
      {isOwn ? 'Remove' : 'Reset'} <bdi>{name}</bdi>
    </button>
  {/if}
</Fold>

<style>
  .line {
    align-items: baseline;
    gap: 0 0.7rem;
  }
  .line > b {
    min-width: 7.5rem;
    overflow-wrap: anywhere;
  }
  .cell {
    color: var(--faint);
    font-size: 0.88rem;
  }
  .cell b {
    color: var(--ink);
  }
  .changed {
    padding: 0 0.35rem;
    border-radius: 4px;
    background: #f0d592;
    color: var(--ink);
  }
  button {
    justify-self: end;
  }
  @media (max-width: 760px) {
    .line > b {
      width: 100%;
    }
  }
</style>
