<script lang="ts">
  import { useCamera } from '../../table/camera.svelte';
  import Label from '../../table/Label.svelte';
  import type { Point } from '../../table/plane';
  import Flag from './Flag.svelte';

  let { objectives }: { objectives: readonly { name?: string; at: Point }[] } = $props();
  const camera = useCamera();
</script>

{#each objectives as { name, at }, i (i)}
  <g transform={camera.upright(at, 0.018)}><Flag /></g>
  {#if name}<Label {at} down={15} size={11} colour="#ffe9a8">{name}</Label>{/if}
{/each}
