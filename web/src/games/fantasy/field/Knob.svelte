<!-- @component The handle ahead of a unit by which it is pivoted. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { openPath, type Point } from '../../../table/plane';
  import { INK } from '../art/paints';

  let { from, at }: { from: Point; at: Point } = $props();
  const camera = useCamera();
</script>

<path d={openPath([from, at])} stroke="#fff" stroke-width={2 / camera.scale} />
<g
  transform={camera.upright(at, 1 / camera.scale)}
  stroke={INK}
  stroke-linecap="round"
  stroke-linejoin="round"
  data-knob
>
  <circle r="10" fill="#fff" stroke-width="1.5" />
  <path d="M5 1a5.2 5.2 0 1 1-1.5-4.6M4.5-7v4h-4" fill="none" stroke-width="1.7" />
</g>
