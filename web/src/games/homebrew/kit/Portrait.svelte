<script lang="ts">
  import Flag from '../Flag.svelte';
  import Figure from '../Figure.svelte';
  import type { Drawing } from '../wire';

  let { drawing, side, picture }: { drawing: string; side: number; picture?: string } = $props();
</script>

<svg class="portrait" viewBox="-64 -122 128 128" aria-hidden="true">
  {#if drawing === 'objective'}<Flag />{:else}<Figure drawing={drawing as Drawing} {side} {picture} />{/if}
</svg>
