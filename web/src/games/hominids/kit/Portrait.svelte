<script lang="ts">
  import Carcass from '../art/Carcass.svelte';
  import Figure from '../art/Figure.svelte';

  let { drawing, side }: { drawing: string; side: number } = $props();
</script>

<svg
  class="portrait"
  viewBox={['dinosaur', 'totem'].includes(drawing) ? '-80 -150 160 160' : '-62 -118 124 124'}
  aria-hidden="true"
>
  {#if drawing === 'carcass'}
    <g transform="translate(0 -50) scale(1.4)"><Carcass /></g>
  {:else}
    <Figure side={drawing === 'mutant' ? null : side} {drawing} />
  {/if}
</svg>
