<!-- @component A troop type, a flag or some blocks. -->
<script lang="ts">
  import { blockColour, emblemOf, flag, paintingOf } from '../art/castings';
  import Painted from '../art/Painted.svelte';
  import { TROOPS } from './scenario';

  let { drawing, side }: { drawing: string; side: number } = $props();

  const troop = $derived(TROOPS.find((troop) => troop === drawing));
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
  {#if troop}
    <Painted painting={paintingOf(emblemOf({ side: owner, troop, veteran: false }))} base={26} />
  {:else if drawing === 'flag'}
    <Painted painting={flag(owner)} base={26} />
  {:else}
    {#each drawing === 'wall' ? BLOCKS.wall : BLOCKS.block as [x, y], i (i)}
      <rect {x} {y} width="48" height="25" rx="2" fill={blockColour(i)} stroke="#5b3a1c" stroke-width="2" />
    {/each}
  {/if}
</svg>
