<!-- @component One option of a question about odds. -->
<script lang="ts">
  import { length } from '../app/settings.svelte';
  import type { Given, Input } from '../wire/protocol';

  interface Props {
    input: Input;
    /** The key and name of each row that it can take. */
    rows: [string, string][];
    value: Given | undefined;
  }
  let { input, rows, value = $bindable() }: Props = $props();

  const id = $props.id();
  const { kind, text } = $derived(input);
  const number = $derived(typeof value === 'number' ? value : 0);
  // The slider covers the usual values, and grows when it is pushed to its end.
  let reach = $state(0);
  const most = $derived(
    kind.kind === 'count' ? Math.min(kind.most, Math.max(reach, 20)) : Math.min(600, Math.max(reach, 36)),
  );
</script>

<div class="option">
  <label for={id}>{text}</label>
  {#if kind.kind === 'flag'}
    <input {id} type="checkbox" bind:checked={() => value === true, (flag) => (value = flag)} />
  {:else if kind.kind === 'row'}
    <select {id} bind:value>
      {#each rows as [key, name] (key)}<option value={key}>{name}</option>{/each}
    </select>
  {:else}
    {const shown = $derived(kind.kind === 'length' ? length(number) : String(number))}
    <input
      {id}
      type="range"
      min="0"
      max={most}
      step={kind.kind === 'length' ? 0.5 : 1}
      aria-valuetext={shown}
      bind:value={() => number, (number) => (value = number)}
      onchange={() => number === most && (reach = 2 * most)}
    />
    <b aria-hidden="true">{shown}</b>
  {/if}
</div>

<style>
  .option {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) 3.2rem;
    align-items: center;
    gap: 0.5rem;
    min-height: 1.9rem;
    line-height: 1.15;
  }
  select {
    grid-column: span 2;
  }
  b {
    text-align: right;
    white-space: nowrap;
  }
</style>
