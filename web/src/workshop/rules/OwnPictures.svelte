<!-- @component The pictures among a file's house rules, in a game that can have them. -->
<script lang="ts">
  import Dialog from '../../design/Dialog.svelte';
  import { useBench } from '../bench.svelte';
  import { tableOf, valueAt } from '../content';
  import Pictures from '../Pictures.svelte';
  import { keysOf, schemaAt } from '../schema';

  const bench = useBench();
  const schema = schemaAt(bench.schema, ['rules']);

  let isOpen = $state(false);
  const pictures = $derived(tableOf(valueAt(bench.content, ['rules', 'pictures'])));
  const kinds = $derived(
    keysOf(schema)
      .filter((table) => keysOf(schemaAt(schema, [table, ''])).includes('drawing'))
      .filter((table) => !bench.kit?.notPieces?.includes(table))
      .flatMap((table) => Object.keys(bench.rows(`rules.${table}`))),
  );

  function onchange(key: string, address: string | undefined) {
    const isLast = !address && Object.keys(pictures).length === 1;
    bench.set(['rules', 'pictures', ...(isLast ? [] : [key])], address);
  }
</script>

{#if schemaAt(schema, ['pictures'])['x-pictures']}
  <button type="button" class="button" onclick={() => (isOpen = true)}>Pictures</button>
{/if}
{#if isOpen}
  <Dialog title="Pictures" dismiss="Done" onclose={() => (isOpen = false)}>
    <Pictures {pictures} kinds={[...(bench.kit?.plainPiece ?? []), ...kinds]} {onchange} />
  </Dialog>
{/if}
