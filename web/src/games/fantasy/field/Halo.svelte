<!-- @component A glow round a base: it can act, it is selected, it is a target, or it is suggested. -->
<script lang="ts" module>
  export type HaloKind = 'ready' | 'selected' | 'target' | 'spell' | 'suggested';
</script>

<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import type { Pose } from '../wire';
  import { laid, type BaseSize } from './bases';

  let { pose, size, kind }: { pose: Pose; size: BaseSize; kind: HaloKind } = $props();
  const camera = useCamera();

  const LOOKS: Record<HaloKind, { fill: string; stroke: string; out: number; dashed?: boolean }> = {
    ready: { fill: '#ffd34db0', stroke: '#ffe9a0', out: 4 },
    selected: { fill: '#ffffffb0', stroke: '#fff', out: 6 },
    target: { fill: '#ff3b1fb8', stroke: '#ffd9c9', out: 6, dashed: true },
    spell: { fill: '#b76cf0a0', stroke: '#f3e0ff', out: 6, dashed: true },
    suggested: { fill: '#5cf2d070', stroke: '#c2fff0', out: 10 },
  };
  const { fill, stroke, out, dashed } = $derived(LOOKS[kind]);
  const pixel = $derived(1 / camera.scale);
  const [x, y] = $derived([size.width / 2 + out * pixel, size.depth / 2 + out * pixel]);
</script>

<rect
  transform={laid(pose)}
  x={-x}
  y={-y}
  width={2 * x}
  height={2 * y}
  rx={(out + 2) * pixel}
  {fill}
  {stroke}
  stroke-width={2 * pixel}
  stroke-dasharray={dashed ? `${6 * pixel} ${4 * pixel}` : null}
  data-halo={kind}
/>
