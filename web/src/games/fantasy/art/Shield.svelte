<!-- @component A kite with a peak, or a round shield with a ring, about 40 across and centred on the origin. -->
<script lang="ts">
  import type { Side } from '../wire';
  import { LIVERIES } from './paints';

  let { side }: { side: Side } = $props();
  const { cloth, metal } = $derived(LIVERIES[side]);
</script>

{#if side === 0}
  <path d="M-17-19L0-23l17 4Q19 8 0 27-19 8-17-19z" fill={cloth} />
  <path d="M-14-1L0-15 14-1l-3 8L0-4-11 7z" fill={metal} stroke="none" />
{:else}
  <circle r="20" fill={cloth} />
  <circle r="11" fill="none" stroke={metal} stroke-width="5.5" />
  <circle r="3.5" fill={metal} stroke="none" />
{/if}
