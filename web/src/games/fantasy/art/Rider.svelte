<!-- @component A horseman about 130 tall, turned to the right. A knight's horse wears his colours. -->
<script lang="ts">
  import type { Side } from '../wire';
  import Head from './Head.svelte';
  import { INK, LEATHER, LIVERIES, STEEL } from './paints';
  import Shaft from './Shaft.svelte';
  import Shield from './Shield.svelte';

  let { knight, side, variant }: { knight: boolean; side: Side; variant: number } = $props();
  const { cloth, shade, metal } = $derived(LIVERIES[side]);
  const coat = $derived(knight ? '#f1ebdd' : ['#a8652f', '#7a4a2a', '#c9975a'][variant % 3]);
  const hem = $derived(side ? 'a7 7 0 0 1-13.5 0'.repeat(6) : 'l-6.75 8-6.75-8'.repeat(6));
</script>

<path d="M-36-58q-20-2-18 30 12-4 18-20z" fill={knight ? '#cfc6b2' : '#33231a'} />
<Shaft d="M-18-36l3 18-3 15M24-40l19 10-3 15" colour={coat} width={7} />
<Shaft d="M-29-38l-7 18 1 17M18-36l2 33" colour={coat} width={7} />
<path d="M16-66q2-26 24-30l-6 22z" fill={knight ? metal : '#33231a'} />
<path
  d="M-26-64h40q8-20 20-26l2-10 7 9q12 10 19 24-2 10-12 7l-11-6q-2 12-5 22-4 14-20 14h-40q-14-2-14-17t14-17z"
  fill={coat}
/>
{#if knight}
  <path d="M-26-65h40q7-17 18-24l9 22-2 45{hem}l1-28q1-14 15-15z" fill={cloth} />
  <path d="M-40-28h78" stroke={metal} stroke-width="4.5" stroke-linecap="butt" />
  <path d="M41-91q13 9 20 23l-9 1-13-14z" fill={STEEL} stroke-width="2.5" />
{:else}
  <path d="M-20-64h32v22q-16 6-32 0z" fill={cloth} />
  <path d="M54-74l-5 12M51-66q-22 6-38-8" fill="none" stroke={LEATHER} stroke-width="2.5" />
{/if}
<circle cx="44" cy="-79" r="2.3" fill={INK} stroke="none" />

<Shaft d="M-4-62l9 12-2 14h5" colour={knight ? STEEL : LEATHER} width={8} />
{#if knight}
  <Shaft d="M4-62L40-152" colour={metal} width={4} />
  <path
    d={side ? 'M38-149q-34-10-34 4t26 16z' : 'M38-149l-38-4 13 11-12 9 29 4z'}
    fill={cloth}
    stroke-width="3"
  />
{:else}
  <Shaft d="M8-56L28-132" />
  <path d="M33-150l1 18-7 5-4-8z" fill={STEEL} stroke-width="2.5" />
{/if}
<path d="M-17-92q12-6 25 0l3 30h-30z" fill={knight ? STEEL : shade} />
<g transform="translate(-4 -105) scale(0.95)"><Head hat={knight ? 'plume' : 'helmet'} {side} {variant} /></g>
<g transform="translate(-9 -73) scale({knight ? 0.8 : 0.62})" stroke-width="4.5"><Shield {side} /></g>
