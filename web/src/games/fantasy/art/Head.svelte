<!-- @component A head of radius 14 at the origin, looking a little to the right, and what is worn on it. -->
<script lang="ts" module>
  export type Hat = 'straw' | 'hood' | 'cap' | 'helmet' | 'visor' | 'plume' | 'mane' | 'crown';
</script>

<script lang="ts">
  import type { Side } from '../wire';
  import { complexionOf, GOLD, INK, IRON, LIVERIES, STEEL } from './paints';

  let { hat, side, variant }: { hat: Hat; side: Side; variant: number } = $props();
  const { cloth, shade, metal } = $derived(LIVERIES[side]);
  const { skin, hair } = $derived(complexionOf(variant));
</script>

{#if hat === 'visor' || hat === 'plume'}
  {#if hat === 'plume'}<path d="M2-15Q0-36-24-28q7 3 4 9 6-2 12 8z" fill={metal} />{/if}
  <path
    d={side
      ? 'M-14 12V-3a14.5 14.5 0 0 1 29 0v15q-14 6-29 0z'
      : 'M-14 12V-5q2-11 12-14Q9-16 13-6l10 10-10 10z'}
    fill="#b4bec8"
  />
  <path d="M-12 11V-4l5-7v23z" fill={IRON} stroke="none" />
  <path d={side ? 'M-1-1h15M7-1v10' : 'M-1-2h15'} stroke-width="4" />
{:else}
  {#if hat === 'hood'}
    <path
      d={side ? 'M-17 14q-7-32 17-32t17 30q-16 10-34 2z' : 'M-17 14q-3-14-1-22l-9-15q44-4 44 35-16 10-34 2z'}
      fill={shade}
    />
  {:else if hat === 'mane'}
    <path
      d={side
        ? 'M-12 16a8 8 0 0 1-7-14 9 9 0 0 1 3-15 10 10 0 0 1 16-7 10 10 0 0 1 16 12z'
        : 'M-10 14l-14-2 7-8-10-8 11-3-5-14 13 6 4-13 7 12 11-7 1 16z'}
      fill={hair}
    />
  {/if}
  <circle
    cx={hat === 'hood' ? 3 : 0}
    cy={hat === 'hood' ? 1 : 0}
    r={hat === 'hood' ? 11.5 : 14}
    fill={skin}
  />
  {#if hat === 'mane' || hat === 'crown' || (variant % 3 === 1 && hat !== 'hood')}
    <path
      d="M-11 5q9 4 14 1 6 2 11-1 0 14-10 16Q-9 18-11 5z"
      fill={hat === 'crown' ? '#eee8da' : hair}
      stroke-width="2.5"
    />
  {/if}
  <path d="M1 0v1.5M9 0v1.5" stroke={INK} stroke-width="3.6" />
  {#if hat === 'straw'}
    <path d={side ? 'M-22-5q2-5 10-6a12 11 0 0 1 24 0q8 1 10 6z' : 'M-23-4L0-24 23-4z'} fill="#e5c574" />
  {:else if hat === 'cap'}
    <path d="M-6-13q-6-14-18-15 2 12 12 18z" fill={metal} stroke-width="2.5" />
    <path d={side ? 'M-16-4q-4-16 14-16t19 14z' : 'M-17-3l11-21L22-6z'} fill={shade} />
  {:else if hat === 'helmet'}
    <path
      d={side ? 'M-20-3l6-5a14 13 0 0 1 28 0l6 5z' : 'M-15-3Q-13-17 0-27 13-17 15-4H7v9H3v-9z'}
      fill={STEEL}
    />
  {:else if hat === 'crown'}
    <path d="M-14-6l-3-18 10 8 7-12 7 12 10-8-3 18z" fill={GOLD} />
    <circle cy="-12" r="2.8" fill={cloth} stroke="none" />
  {/if}
{/if}
