<!-- @component All that never moves: the frame, the cloth and the terrain. It is a layer of its own, so
that moving pieces do not repaint it. -->
<script lang="ts">
  import { useCamera, type TableSize } from './camera.svelte';
  import { GROUNDS, paintGround, type GroundName } from './grounds';
  import { seeded } from './scatter';
  import type { Feature } from './terrain/feature';
  import Terrain from './terrain/Terrain.svelte';

  interface Props extends TableSize {
    ground: GroundName;
    terrain: readonly Feature[];
    picture?: string;
    scenery?: number;
  }
  let { width, depth, ground, terrain, picture, scenery }: Props = $props();
  const camera = useCamera();
  const id = $props.id();

  const PIXELS = 560;
  // Derived, so that a new scene on the same table does not repaint the cloth.
  const wide = $derived(width);
  const deep = $derived(depth);
  const cloth = $derived(ground);

  function paint(canvas: HTMLCanvasElement) {
    const inch = PIXELS / Math.max(wide, deep);
    canvas.width = Math.ceil(wide * inch);
    canvas.height = Math.ceil(deep * inch);
    paintGround(canvas, cloth, wide);
  }

  /** `count` copies of a mark, strewn over a square tile. */
  function strew(tile: number, count: number, mark: (size: number) => string): string {
    const random = seeded(tile * count);
    const place = () => (0.5 + random() * (tile - 1)).toFixed(2);
    return Array.from({ length: count }, () => `M${place()} ${place()}${mark(0.6 + random() * 0.7)}`).join(
      '',
    );
  }
  const tuft = (s: number) =>
    `q0 ${-0.2 * s} ${-0.2 * s} ${-0.32 * s}m${0.26 * s} ${0.32 * s}q${-0.03 * s} ${-0.25 * s} ${0.03 * s} ${-0.45 * s}m${0.04 * s} ${0.45 * s}q${0.02 * s} ${-0.18 * s} ${0.2 * s} ${-0.28 * s}`;
  const pebble = (s: number) => `a${0.13 * s} ${0.11 * s} 0 1 1 ${0.24 * s} 0z`;
  const blade = (s: number) => `l${(s - 0.95) * 0.2} ${-0.16 * s}`;

  const look = $derived(GROUNDS[ground]);
  const corner = $derived(camera.toScreen(camera.sign > 0 ? [0, depth] : [width, 0]));
</script>

<div
  class="frame"
  style:left="{corner[0]}px"
  style:top="{corner[1]}px"
  style:width="{width * camera.scale}px"
  style:height="{depth * camera.scale}px"
  style:--rim="{camera.rim * 0.72}px"
>
  {#if picture}
    <img class="layer" src={picture} alt="" style:scale="{camera.sign} {camera.sign}" />
  {:else}
    <canvas class="layer" {@attach paint} style:scale="{camera.sign} {camera.sign}"></canvas>
  {/if}
</div>
<svg class="layer" aria-hidden="true">
  <defs>
    <pattern id="{id}-tufts" width="17" height="17" patternUnits="userSpaceOnUse">
      <g fill="none" stroke-linecap="round" stroke-width="0.05">
        <path d={strew(17, 34, tuft)} stroke={look.blade} opacity="0.6" />
        <path d={strew(17, 18, tuft)} stroke={look.pale} opacity="0.6" />
        <path d={strew(17, 260, blade)} stroke={look.blade} opacity="0.3" />
        <path d={strew(17, 170, blade)} stroke={look.pale} opacity="0.35" />
      </g>
      <path d={strew(17, 11, pebble)} fill="#b9b09c" stroke="#5d5440" stroke-width="0.035" opacity="0.8" />
    </pattern>
  </defs>
  <g transform={camera.transform}>
    <rect
      transform={camera.upright(camera.sign > 0 ? [0, depth] : [width, 0])}
      {width}
      height={depth}
      fill={picture || ground === 'sea' ? 'none' : `url(#${id}-tufts)`}
    />
    <clipPath id="{id}-cloth"><rect {width} height={depth} /></clipPath>
    <g clip-path="url(#{id}-cloth)" opacity={picture ? 0.5 : null}>
      <Terrain features={terrain} {scenery} />
    </g>
  </g>
</svg>

<style>
  .frame {
    position: absolute;
  }
  .frame::before,
  .frame::after {
    content: '';
    position: absolute;
  }
  .frame::before {
    inset: calc(-1 * var(--rim));
    border-radius: 6px;
    background:
      repeating-linear-gradient(2deg, #0000 0 3px, #0001 3px 4px, #0000 4px 9px, #ffffff0a 9px 11px),
      linear-gradient(150deg, #8a5a31, #6a4122 55%, #56331b);
    box-shadow:
      inset 0 1px 0 #fff4,
      inset 0 -2px 0 #0005,
      0 2px 6px #000a;
  }
  .frame::after {
    inset: 0;
    box-shadow:
      0 0 0 1.5px #2a190c,
      inset 0 3px 10px #0007,
      inset 0 0 70px #2a190c40;
  }
</style>
