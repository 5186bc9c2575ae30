<!-- @component An ogre or a giant, about 100 tall and turned to the right. The table makes them larger. -->
<script lang="ts">
  import type { Side } from '../wire';
  import { INK, IRON, LEATHER, LIVERIES, STEEL } from './paints';
  import Shaft from './Shaft.svelte';
  import Shield from './Shield.svelte';

  let { giant, side, variant }: { giant: boolean; side: Side; variant: number } = $props();
  const { cloth, metal } = $derived(LIVERIES[side]);
  const skin = $derived(giant ? '#dba578' : ['#9db35e', '#87a46a', '#b0b060'][variant % 3]);
  const hem = $derived(side ? 'a6 6 0 0 1-11 0'.repeat(4) : 'l-5.5 8-5.5-8'.repeat(4));
</script>

{#snippet limb(d: string, width: number)}
  <path {d} fill="none" stroke-width={width + (giant ? 3.6 : 5)} />
  <path {d} fill="none" stroke={skin} stroke-width={width} />
{/snippet}

{#if giant}
  <g stroke-width="1.9">
    <path d="M30-44l5-50-9-12 4-2 8 8 3-12 5 1-1 15 8-6 3 4-11 11-6 45 5 8-8-3-3 7-2-8-7 3z" fill="#7a5230" />
    <path
      d="M24-102a9 9 0 0 1 2-16 11 11 0 0 1 18-7 10 10 0 0 1 16 9 9 9 0 0 1-4 17q-8-6-14-5-9-3-18 2z"
      fill="#5f8f3a"
    />
    {@render limb('M-10-34l-4 28h-3M10-34l4 28h6', 11)}
    <path d="M-20-16l12 2M8-14l12-2M-19-21l12 2M7-19l12-2" stroke={LEATHER} stroke-width="2.5" />
    {@render limb('M-19-72l-11 16 2 13', 10)}
    {@render limb('M18-72l8 14 9-4', 10)}
    <path d="M-22-76q22-10 44 0l-2 36h-40z" fill={skin} />
    <path d="M-22-76l12-4 30 26 2 26{hem}l2-20z" fill={cloth} />
    <path d="M-20-46h41v6h-41z" fill={LEATHER} />
    <circle cy="-43" r="4.5" fill={metal} />
    <g transform="translate(-27 -54) scale(0.62)" stroke-width="3"><Shield {side} /></g>
    <path d="M-11-84q-6-20 12-21 17 0 14 19z" fill="#b5561d" />
    <circle cx="2" cy="-88" r="11" fill={skin} />
    <path d="M-9-88q6 6 12 4 6 2 10-4 4 14-3 19l-3-2-4 7-4-7-3 2q-8-6-5-19z" fill="#b5561d" />
    <path d="M-4-95l6 2M12-95l-5 2M0-90v.5M8-90v.5M1-79h6" stroke-width="2.2" />
    <circle cx="4.5" cy="-86" r="2.8" fill="#cf8b66" stroke-width="1.3" />
  </g>
{:else}
  <g stroke-width="2.7">
    <path d="M30-42l2-34q-3-26 11-26t9 25L38-40z" fill="#8a5c30" />
    <path d="M52-92l8-2-7 8M33-92l-8-3 7 9M42-102l2-8 3 8" fill={STEEL} stroke-width="2" />
    {@render limb('M-13-24l-3 18h-3M12-24l3 18h6', 12)}
    {@render limb('M20-62l8 14 7-2', 12)}
    <path d="M-22-70q22-12 44 0 10 22 2 42h-48q-8-20 2-42z" fill={skin} />
    <path d="M-23-34h46l-1 14{hem}z" fill={cloth} />
    <g transform="translate(2 -44) scale(0.68)" stroke-width="3.8"><Shield {side} /></g>
    {@render limb('M-24-60l-9 16 2 12', 12)}
    <path d="M-37-56q-2-22 22-18l2 12z" fill={IRON} />
    <Shaft d="M-10-82l-7-4M17-82l6-4" colour={skin} width={3} />
    <path d="M-10-76q-1-17 13-17t14 17q4 14-13 14t-14-14z" fill={skin} />
    <path d={side ? 'M-11-85a14.5 13 0 0 1 29 0z' : 'M-11-85l14-19 15 19z'} fill={cloth} />
    <path d="M0-79v.5M10-79v.5M-3-69h16" stroke={INK} stroke-width="3" />
    <path d="M-4-68l1-8 4 8M9-68l4-8 1 8" fill="#fff8e8" stroke-width="1.4" />
  </g>
{/if}
