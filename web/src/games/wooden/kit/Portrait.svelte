<!-- @component A troop type, a flag or some blocks. -->
<script lang="ts">
  import { blockColour, casting, flag, paintingOf } from '../art/castings';
  import Painted from '../art/Painted.svelte';

  let { drawing, side }: { drawing: string; side: number } = $props();

  const CASTS = {
    infantry: ['foot', 'private'],
    cavalry: ['horse', 'trooper'],
    artillery: ['gun', 'gunner'],
    commander: ['horse', 'general'],
  } as const;
  const cast = $derived(Object.entries(CASTS).find(([troop]) => troop === drawing)?.[1]);
  const owner = $derived(side ? 1 : 0);
  const BLOCKS = {
    block: [[-24, -50]],
    wall: [
      [-49, -36],
      [1, -36],
      [-24, -62],
    ],
  };
</script>

<svg
  class="portrait"
  viewBox={drawing === 'flag' ? '-60 -150 160 160' : '-54 -104 108 108'}
  aria-hidden="true"
>
  {#if cast}
    <Painted painting={paintingOf(casting(owner, cast[0], cast[1]))} base={26} />
  {:else if drawing === 'flag'}
    <Painted painting={flag(owner)} base={26} />
  {:else}
    {#each drawing === 'wall' ? BLOCKS.wall : BLOCKS.block as [x, y], i (i)}
      <rect {x} {y} width="48" height="25" rx="2" fill={blockColour(i)} stroke="#5b3a1c" stroke-width="2" />
    {/each}
  {/if}
</svg>
