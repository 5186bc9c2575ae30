<!-- @component Outlined words at a point of the table, the same size at any zoom and larger on a large monitor. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCamera } from './camera.svelte';
  import { clamp, type Point } from './plane';

  interface Props {
    at: Point;
    /** Pixels from the point to the baseline. */
    down?: number;
    size?: number;
    colour?: string;
    children: Snippet;
  }
  let { at, down = 4, size = 12, colour = '#fff8dc', children }: Props = $props();
  const camera = useCamera();
  const growth = $derived(clamp(Math.min(camera.width, camera.height) / 800, 1, 1.6));
</script>

<text
  transform={camera.upright(at, growth / camera.scale)}
  y={down}
  fill={colour}
  font-size={size}
  stroke-width={size / 4}
>
  {@render children()}
</text>

<style>
  text {
    font-weight: 700;
    text-anchor: middle;
    stroke: var(--outline);
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
