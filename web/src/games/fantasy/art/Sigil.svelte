<!-- @component A spell's picture, in a disc of radius 20 at the origin. With no drawing it is a sealed scroll's. -->
<script lang="ts" module>
  import type { Effect } from '../wire';

  export const SPELL_COLOURS: Record<Effect, string> = {
    fireball: '#b8340f',
    soothe: '#2c7d5b',
    frenzy: '#8f1730',
    swap: '#6a3fa8',
    swiftness: '#1a7f96',
    luck: '#3f7d1e',
    confusion: '#a8378a',
    jinx: '#3b2d52',
    arrow_storm: '#4a6079',
    ward: '#2457a8',
    blank: '#8a7448',
    special: '#23504f',
  };
</script>

<script lang="ts">
  import { GOLD, INK } from './paints';

  let { drawing }: { drawing: Effect | null } = $props();
  const PALE = '#fff6dc';
</script>

<circle r="20" fill={drawing ? SPELL_COLOURS[drawing] : '#8f2417'} stroke={INK} stroke-width="1.5" />
<circle r="17.5" fill="none" stroke={GOLD} stroke-width="0.9" />
<g fill="none" stroke={PALE} stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">
  {#if drawing === 'fireball'}
    <path d="M-9-2Q-5-8 3-13L1-7l11-5-5 10 6-2Q8 5 3 10A8.5 8.5 0 0 1-9-2z" fill="#ffa52e" stroke="none" />
    <circle cx="-3" cy="4" r="5" fill={PALE} stroke="none" />
  {:else if drawing === 'soothe'}
    <path d="M0 12C-20-1-8-16 0-6 8-16 20-1 0 12z" fill={PALE} stroke="none" />
    <path d="M0-2v7M-3.5 1.5h7" stroke={SPELL_COLOURS.soothe} />
  {:else if drawing === 'frenzy'}
    <path d="M-10 11L7-10M10 11L-7-10" stroke={GOLD} />
    <path d="M4-6q5 2 6 7 6-6 2-12-3 2-6 2zM-4-6q-5 2-6 7-6-6-2-12 3 2 6 2z" fill={PALE} stroke-width="1" />
  {:else if drawing === 'swap'}
    <path d="M-11-2Q-5-13 9-6M5-11l5 5.5-7 2M11 2Q5 13-9 6M-5 11l-5-5.5 7-2" />
  {:else if drawing === 'swiftness'}
    <path d="M0-10h8v13q6 2 5 7H-1z" fill={GOLD} stroke="none" />
    <path d="M1-1Q-12-2-14-10q8 1 15 5zM0 2q-8 2-13-3M-4 7h-7" fill={PALE} stroke-width="1.8" />
  {:else if drawing === 'luck'}
    {#each [45, 135, 225, 315] as turn (turn)}
      <path d="M0-1C-11-9-3-16 0-11 3-16 11-9 0-1z" transform="rotate({turn})" fill="#e4f7b8" stroke="none" />
    {/each}
    <path d="M0 0q0 9 3 14" stroke-width="1.6" />
  {:else if drawing === 'confusion'}
    <path d="M0 0a2.5 2.5 0 0 1 5 0 5 5 0 0 1-10 0 7.5 7.5 0 0 1 15 0 10.5 10.5 0 0 1-21 0q0-7 5-11" />
  {:else if drawing === 'jinx'}
    <path d="M-13 0Q0-14 13 0 0 14-13 0z" fill="#c8e85a" stroke="none" />
    <path d="M0-6q4 6 0 12-4-6 0-12" fill={INK} stroke="none" />
    <path d="M-8-8l-2-3M0-10v-4M8-8l2-3" stroke-width="1.6" />
  {:else if drawing === 'arrow_storm'}
    {#each [[-8, 3], [0, 0], [7, -4]] as [x, y] (x)}
      <path d="M-4-10L3 9M-2 6l5 3.5 1.5-6M-7-9l4 2 2-4" transform="translate({x} {y})" stroke-width="1.7" />
    {/each}
  {:else if drawing === 'ward'}
    <path d="M-10-9l10-3 10 3Q11 6 0 13-11 6-10-9z" fill={PALE} stroke="none" />
    <path d="M0-8l2 5 5 2-5 2-2 7-2-7-5-2 5-2z" fill={SPELL_COLOURS.ward} stroke="none" />
  {:else if drawing === 'special'}
    <path d="M0 1q-6-4-13-1v9q7-3 13 1 6-4 13-1V0Q6-3 0 1z" fill={PALE} stroke="none" />
    <path d="M0 1v9" stroke={SPELL_COLOURS.special} stroke-width="1.2" />
    <path d="M0-15l2 4.5 4.5 2-4.5 2L0-2l-2-4.5-4.5-2 4.5-2z" fill={GOLD} stroke="none" />
    <path d="M-9-7h.1M9-9h.1" />
  {:else if drawing === 'blank'}
    <path d="M11-12Q-6-10-6 6 8 4 11-12z" fill={PALE} stroke="none" />
    <path d="M-9 11L2-3M-3 12h10" stroke-width="1.6" />
  {:else}
    <path d="M0-13L3-3 13 0 3 3 0 13-3 3-13 0-3-3z" fill={GOLD} stroke="none" />
  {/if}
</g>
