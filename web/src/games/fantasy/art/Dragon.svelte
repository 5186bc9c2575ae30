<!-- @component A dragon about 100 tall and turned to the right. The first side's is spiked, and the second's scalloped. -->
<script lang="ts">
  import type { Side } from '../wire';
  import { GOLD, INK, LIVERIES } from './paints';
  import Shaft from './Shaft.svelte';

  let { side }: { side: Side } = $props();
  const { cloth, shade, metal } = $derived(LIVERIES[side]);
  const IVORY = '#fff8e8';
</script>

{#snippet leg(d: string, colour: string)}
  <path {d} fill="none" stroke-width="11" />
  <path {d} fill="none" stroke={colour} stroke-width="7.5" />
{/snippet}

<g stroke-width="1.9">
  <path d="M2-44L8-84l-4-18-24 6q10 10 4 22z" fill={shade} />
  {@render leg('M-10-22l4 9-3 9h6M22-26l10 10 1 12h5', shade)}
  <path d={side ? 'M-59-40q-12-6-3-20 13 9 7 20z' : 'M-58-38l-10-5 7-18 10 17z'} fill={metal} />
  <path
    d={side
      ? 'M14-48a5 5 0 0 1 2-10 5 5 0 0 1 1-10 5 5 0 0 1 5-10l8 2-6 28z'
      : 'M14-46l-4-10 7-1-6-9 8-1-3-11 12 2-4 28z'}
    fill={metal}
  />
  <path
    d="M-58-42q0 20 18 16 8-18 36-19 18 0 22-8 2-26 16-29 10-1 13 5l13 4q3 5-1 8l-13-1 10 8q-10 3-19-7-3 8-2 18 0 30-33 32-20 1-30-3-36 12-30-24z"
    fill={cloth}
  />
  <path d="M35-58q2 41-33 43-10 0-16-1 36-4 42-30z" fill={metal} />
  <path d="M28-44l7 2M24-35l7 4M17-28l5 6M7-22l3 6" fill="none" stroke-width="1.2" />
  {@render leg('M-20-28l4 12-8 6 1 6h8M12-28l3 12-1 12h7', cloth)}
  <path d="M-13-6l5 5h-6zM23-6l5 5h-6z" fill={IVORY} stroke-width="1.2" />
  <path
    d={side
      ? 'M4-42L-8-70l-8-28q-34 2-46 30 14-6 18 8 14-8 18 8 14-4 16 10z'
      : 'M4-42L-8-70l-8-28-48 22q18 0 18 14 18-4 20 12 12-4 16 8z'}
    fill={metal}
  />
  <path d="M-16-97q-20 12-29 36M-16-97q-9 22-10 45" fill="none" stroke={shade} stroke-width="2.2" />
  <g transform="scale(0.5)"><Shaft d="M6-84L-14-140l-18-54" colour={cloth} width={9} /></g>
  <path d="M31-80l-10-15 16 13zM38-82l-4-15 10 17z" fill={IVORY} stroke-width="1.5" />
  <path d="M49-66l2 4 2-3.5 2 3.5 2-3" fill={IVORY} stroke-width="1" />
  <circle cx="42" cy="-74" r="2.8" fill={GOLD} stroke-width="1.2" />
  <path d="M42.5-75v2M56-71h.1" stroke={INK} stroke-width="1.6" />
</g>
