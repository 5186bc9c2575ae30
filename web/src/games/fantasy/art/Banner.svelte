<!-- @component A side's flag on a pole 170 tall: swallow-tailed for the first side, rounded for the second. -->
<script lang="ts">
  import type { Side } from '../wire';
  import { GOLD, LIVERIES } from './paints';
  import Shaft from './Shaft.svelte';

  /** With no side it is a white flag that nobody holds. */
  let { side }: { side: Side | null } = $props();
  const { cloth, metal } = $derived(side === null ? { cloth: '#fbf6e8', metal: GOLD } : LIVERIES[side]);
</script>

<Shaft d="M0 0V-164" />
{#if side === 0}
  <path d="M2-160q34-8 70 0l-18 21 18 23q-36-8-70 0z" fill={cloth} />
  <path d="M27-154l15 25H12z" fill={metal} stroke="none" />
{:else if side === 1}
  <path d="M2-160q22-6 42-2a22 22 0 0 1 0 45q-20-4-42 1z" fill={cloth} />
  <circle cx="32" cy="-140" r="11.5" fill={metal} stroke="none" />
{:else}
  <path d="M2-160q16-8 30-2t30-2v44q-16 8-30 2t-30 2z" fill={cloth} />
{/if}
<circle cy="-168" r="6" fill={GOLD} />
