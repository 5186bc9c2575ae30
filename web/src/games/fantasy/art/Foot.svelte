<!-- @component A foot soldier about 100 tall, standing on the origin and turned to the right. -->
<script lang="ts" module>
  type FootKind =
    'levies' | 'skirmishers' | 'missile_foot' | 'shieldwall' | 'men_at_arms' | 'warband' | 'lord';
</script>

<script lang="ts">
  import type { Side } from '../wire';
  import Head, { type Hat } from './Head.svelte';
  import { complexionOf, GOLD, INK, IRON, LEATHER, LIVERIES, STEEL } from './paints';
  import Shaft from './Shaft.svelte';
  import Shield from './Shield.svelte';

  let { kind, side, variant }: { kind: FootKind; side: Side; variant: number } = $props();
  const { cloth, shade, metal } = $derived(LIVERIES[side]);
  const { skin } = $derived(complexionOf(variant));

  const DRESS: Record<FootKind, { hat: Hat; coat: string; legs: string }> = $derived({
    levies: { hat: 'straw', coat: '#d9c7a0', legs: '#7d6648' },
    skirmishers: { hat: 'hood', coat: cloth, legs: '#b08d5a' },
    missile_foot: { hat: 'cap', coat: cloth, legs: '#e6d9b8' },
    shieldwall: { hat: 'helmet', coat: IRON, legs: LEATHER },
    men_at_arms: { hat: 'visor', coat: cloth, legs: STEEL },
    warband: { hat: 'mane', coat: skin, legs: cloth },
    lord: { hat: 'crown', coat: metal, legs: STEEL },
  });
  const { hat, coat, legs } = $derived(DRESS[kind]);
  const running = $derived(kind === 'skirmishers' || kind === 'warband');
</script>

{#if kind === 'missile_foot'}
  <path d="M-22-66l-6-12M-17-68l-3-13" stroke="#fbf6e8" stroke-width="5" />
  <path d="M-27-64l11-5 10 32-10 4z" fill={LEATHER} />
{:else if kind === 'lord'}
  <path d="M-12-62Q-30-36-33-4q24 8 50-2l-4-56z" fill={cloth} />
{/if}

<path
  d={running
    ? 'M-13-32l-4 13-12 6 4 12 21-12 4-8 9 6 1 15h18l-5-7-2-15-8-10z'
    : 'M-14-30l-2 24-3 6h15l4-18 4 18h18l-6-7-2-23z'}
  fill={legs}
/>
<path
  d={kind === 'warband' ? 'M-17-61q17-7 34 0l-3 30h-28z' : 'M-14-62q14-6 28 0l5 38q-19 7-38 0z'}
  fill={coat}
/>
{#if kind === 'levies'}
  <path d="M-14-62q14-6 28 0l3 20L0-34l-17-8z" fill={cloth} />
{:else if kind === 'warband'}
  <path d="M-10-52l9 5 10-5M-8-44l7 4 8-4" fill="none" stroke={cloth} stroke-width="4" />
  <path d="M-15-34h30" stroke={LEATHER} stroke-width="6" />
{:else}
  <path d="M-15-37h30" stroke={LEATHER} stroke-width="5" stroke-linecap="butt" />
{/if}

{#if kind === 'warband'}
  <Shaft d="M14-44L38-100" />
  <path d="M35-94q12 2 16 14 12-14 5-32-9 8-18 8z" fill={STEEL} />
{/if}
<g transform="translate(1 -75)"><Head {hat} {side} {variant} /></g>

{#if kind === 'levies'}
  <Shaft d="M21-4L27-92" />
  {#if variant % 2}
    <Shaft d="M18-114q-3 20 9 21t12-19M29-116l-2 22" colour={STEEL} />
  {:else}
    <path d="M27-88l1-16q-22-10-42 8 22-4 41 8z" fill={STEEL} />
  {/if}
  <circle cx="23" cy="-46" r="6" fill={skin} />
{:else if kind === 'skirmishers'}
  <Shaft d="M-14-56l-11-8 1-18" colour={cloth} width={7} />
  <Shaft d="M-24-88q0-22 22-28M-24-88q16-8 22-24" colour="#e6d9b8" width={1} />
  <circle cy="-115" r="6" fill={IRON} />
  <circle cx="-24" cy="-87" r="6" fill={skin} />
  <g transform="translate(19 -46) scale(0.52)" stroke-width="6"><Shield {side} /></g>
{:else if kind === 'missile_foot'}
  <path d="M22-104L4-55 22-6" fill="none" stroke="#fbf6e8" stroke-width="2" />
  <Shaft d="M8-55h24" colour={cloth} width={7} />
  <Shaft d="M22-104Q54-55 22-6" colour="#dba757" />
  <path d="M2-56h48" stroke={INK} stroke-width="3" />
  <path d="M48-61l10 5-10 5z" fill={STEEL} stroke-width="2" />
  <circle cx="3" cy="-54" r="5.5" fill={skin} />
{:else if kind === 'shieldwall'}
  <Shaft d="M-22-6V-108" />
  <path d="M-22-128l6 17-6 7-6-7z" fill={STEEL} stroke-width="2.8" />
  <g transform="translate(5 -36) scale(1.32)" stroke-width="2.8"><Shield {side} /></g>
{:else if kind === 'men_at_arms'}
  <path d={side ? 'M0-55a6.5 6.5 0 1 0 .01 0' : 'M0-56l8 13H-8z'} fill={metal} stroke="none" />
  <Shaft d="M25-3V-112" />
  <path d="M25-128l4 17 14-6q6 13 0 25l-15-7h-6l-11-4 11-7z" fill={STEEL} stroke-width="3" />
  <Shaft d="M-17-56l-4 17M16-56l8 9" colour={STEEL} width={9} />
{:else if kind === 'warband'}
  <Shaft d="M-15-56l-9 13M14-57l7-3" colour={skin} width={8} />
{:else}
  <Shaft d="M24-54l12-46" colour={STEEL} width={5} />
  <Shaft d="M16-58l17 5" colour={GOLD} />
  <circle cx="22" cy="-48" r="6" fill={skin} />
  <path d="M-16-62q16 10 32 0" fill="none" stroke={shade} stroke-width="5" />
{/if}
