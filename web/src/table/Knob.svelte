<!-- @component The handle ahead of a piece by which it is pivoted. -->
<script lang="ts">
  import { useCamera } from './camera.svelte';
  import { openPath, type Point } from './plane';

  let { stalk }: { stalk: [Point, Point] } = $props();
  const camera = useCamera();
</script>

<path d={openPath(stalk)} stroke="#fff" stroke-width={2 / camera.scale} />
<g
  transform={camera.upright(stalk[1], 1 / camera.scale)}
  stroke="var(--outline)"
  stroke-linecap="round"
  stroke-linejoin="round"
  data-knob
>
  <circle r="10" fill="#fff" stroke-width="1.5" />
  <path d="M5 1a5.2 5.2 0 1 1-1.5-4.6M4.5-7v4h-4" fill="none" stroke-width="1.7" />
</g>
