<!-- @component A skeleton about 100 tall, turned to the right, in the rags of its side's colours. -->
<script lang="ts">
  import type { Side } from '../wire';
  import { INK, IRON, LIVERIES } from './paints';
  import Shaft from './Shaft.svelte';
  import Shield from './Shield.svelte';

  let { side, variant }: { side: Side; variant: number } = $props();
  const { cloth } = $derived(LIVERIES[side]);
  const BONE = '#f4efdc';
  const RUST = '#b0764a';
</script>

<Shaft d="M-7-32l-4 15 1 14h-5M7-32l5 14-2 15h8" colour={BONE} width={4.5} />
<Shaft d="M0-62v28M12-58l7 10 7-4M-12-58l-8 12" colour={BONE} width={4.5} />
<path d="M-13-61q13-5 26 0l-3 18h-20z" fill={BONE} />
<path d="M-11-55h8M3-55h8M-10-49h7M3-49h7" stroke-width="2.6" />
<path d="M-13-37h26l3 16-7-5-4 8-6-8-6 7-2-7-6 3z" fill={cloth} />
{#if variant % 2}
  <Shaft d="M23-4L28-104" />
  <path d="M29-124l5 17-6 6-6-7z" fill={RUST} stroke-width="2.8" />
{:else}
  <path d="M24-54l4-38 9-12 1 15-4 5 2 5-6 26z" fill={RUST} stroke-width="2.8" />
  <Shaft d="M19-55l16 3" colour={IRON} width={2.5} />
{/if}
<g transform="translate(1 -78)">
  <path d="M-7 16V9a14 14 0 1 1 18-1v8z" fill={BONE} />
  <path d="M-1-1h.1M9-1h.1" stroke={INK} stroke-width="7.5" />
  <path d="M4 5v1M-1 11v4M3 11v4M7 11v4" stroke-width="2" />
  {#if variant % 3 === 0}
    <path d={side ? 'M-18-7l5-3a13 11 0 0 1 27 0l5 3z' : 'M-14-7Q-11-19 0-27 12-19 15-7z'} fill={IRON} />
  {/if}
</g>
<g transform="translate(-21 -42) scale(0.62)" stroke-width="5"><Shield {side} /></g>
