<!-- @component How far a piece is from one of two opposite edges, in the player's unit. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import NumberInput from '../app/NumberInput.svelte';
  import { notALength } from '../app/numbers';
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
  const fromEdge = (inches: number) => (edge ? whole - inches : inches);

  /** Text that is no length. While it stands, the piece is back where it was before the typing began. */
  let unread = $state<string | null>(null);
  let before: number | null = null;
  $effect.pre(() => {
    if (inches !== null && before !== null && Math.abs(inches - before) > 1e-6) unread = null;
  });

  function type(typed: number | string | undefined) {
    if (typeof typed === 'number') onchange(fromEdge(typed));
    else if (before !== null) onchange(before);
    unread = typeof typed === 'string' ? typed : null;
  }
</script>

<div>
  <select aria-label="Measure from {edges.join(' or ')}" bind:value={edge}>
    {#each edges as name, index (name)}<option value={index}>From {name}</option>{/each}
  </select>
  <NumberInput
    aria-label="From {edges[edge]}, {settings.scale.unit}"
    measure={settings.scale}
    least={0}
    value={unread ?? (inches === null ? undefined : +fromEdge(inches).toFixed(6))}
    onfocus={() => (before = inches)}
    onvalue={type}
  />
  {#if unread}<small role="alert">{notALength(unread)}</small>{/if}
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
  small {
    color: var(--bad);
  }
</style>
