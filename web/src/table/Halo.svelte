<!-- @component A glow round a base: it can act, it is selected, it is a target, or it is suggested. -->
<script lang="ts" module>
  export type HaloKind = 'ready' | 'selected' | 'target' | 'spell' | 'suggested';
</script>

<script lang="ts">
  import { isRound, transformOf, type Laid } from './bases';
  import { useCamera } from './camera.svelte';

  let { laid, kind }: { laid: Laid; kind: HaloKind } = $props();
  const camera = useCamera();

  /** `out` is in pixels. */
  const LOOKS: Record<HaloKind, { fill: string; stroke: string; out: number; dashed?: boolean }> = {
    ready: { fill: '#ffd34da0', stroke: '#ffe9a0', out: 4 },
    selected: { fill: '#ffffffa8', stroke: '#fff', out: 6 },
    target: { fill: '#ff3b1f98', stroke: '#ffd9c9', out: 6, dashed: true },
    spell: { fill: '#b76cf0a0', stroke: '#f3e0ff', out: 6, dashed: true },
    suggested: { fill: '#5cf2d070', stroke: '#c2fff0', out: 10 },
  };
  const { fill, stroke, out, dashed } = $derived(LOOKS[kind]);
  const { base } = $derived(laid);
  const pixel = $derived(1 / camera.scale);
</script>

<g
  transform={transformOf(laid)}
  {fill}
  {stroke}
  stroke-width={2 * pixel}
  stroke-dasharray={dashed ? `${6 * pixel} ${4 * pixel}` : null}
>
  {#if isRound(base)}
    <!-- It must show round a figure that is larger than its base. -->
    <circle r={base / 2 + 0.35 + out * 0.05} />
  {:else}
    {const [x, y] = $derived([base.width / 2 + out * pixel, base.depth / 2 + out * pixel])}
    <rect x={-x} y={-y} width={2 * x} height={2 * y} rx={(out + 2) * pixel} />
  {/if}
</g>
