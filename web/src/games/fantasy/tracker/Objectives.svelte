<!-- @component Who holds each objective, as the players report it. -->
<script lang="ts">
  import Choice from '../../../design/Choice.svelte';
  import type { Side } from '../wire';
  import type { Books } from './books.svelte';

  let { books }: { books: Books } = $props();
  const { objectives, sides, deciding } = $derived(books.scene);

  const NOBODY = 2;
  const options = $derived<{ value: Side | typeof NOBODY; label: string }[]>([
    { value: 0, label: sides[0].name },
    { value: NOBODY, label: 'Nobody' },
    { value: 1, label: sides[1].name },
  ]);
  const report = (objective: number, holder: Side | typeof NOBODY) =>
    books.act({
      type: 'report',
      report: { type: 'hold', objective, holder: holder === NOBODY ? null : holder },
    });
</script>

<fieldset class="stack" disabled={deciding === null}>
  {#each objectives as { objective, holder }, i (i)}
    <Choice
      label="Who holds {objective.name}?"
      {options}
      bind:value={() => holder ?? NOBODY, (now) => report(i, now)}
    />
  {/each}
</fieldset>

<style>
  fieldset:disabled {
    opacity: 0.7;
  }
</style>
