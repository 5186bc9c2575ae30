<!-- @component How far a piece is from one of two opposite edges, in the player's unit. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { settings } from '../app/settings.svelte';

  interface Props {
    /** Inches from the first edge, or null if it is not on the table. */
    inches: number | null;
    /** Inches between the two. */
    whole: number;
    edges: [string, string];
    onchange: (inches: number) => void;
  }
  let { inches, whole, edges, onchange }: Props = $props();

  /** It starts as the nearer edge, which is where a tape would go. */
  let edge = $state(untrack(() => ((inches ?? 0) > whole / 2 ? 1 : 0)));
  const { unit, perInch } = $derived(settings.scale);
  const fromEdge = (inches: number) => (edge ? whole - inches : inches);
</script>

<div>
  <select aria-label="Measure from {edges.join(' or ')}" bind:value={edge}>
    {#each edges as name, index (name)}<option value={index}>From {name}</option>{/each}
  </select>
  <label>
    <input
      type="number"
      inputmode="decimal"
      step="any"
      aria-label="From {edges[edge]}, {unit}"
      value={inches === null ? '' : +(fromEdge(inches) * perInch).toFixed(2)}
      oninput={({ currentTarget: { valueAsNumber: typed } }) =>
        Number.isFinite(typed) && onchange(fromEdge(typed / perInch))}
    />
    {unit}
  </label>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  select {
    min-height: 1.6rem;
    padding: 0;
    border: 0;
    background: transparent;
    color: var(--faint);
    font-size: 0.8rem;
    font-weight: 700;
  }
  option {
    background: var(--raised);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
