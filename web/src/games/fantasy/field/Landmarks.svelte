<!-- @component What the scenario marks on the cloth: objectives, exit edges, and where units fell. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { between, circle, type Point } from '../../../table/plane';
  import Reach from '../../../table/Reach.svelte';
  import Banner from '../art/Banner.svelte';
  import { GOLD, INK, LIVERIES } from '../art/paints';
  import Shaft from '../art/Shaft.svelte';
  import Shield from '../art/Shield.svelte';
  import type { Edge, Scene } from '../wire';
  import type { Standing } from './standing';
  import { count } from '../../../words/numbers';
  import { transformOf } from '../../../table/bases';
  import Label from '../../../table/Label.svelte';

  let { scene, fallen = [] }: { scene: Scene; fallen?: readonly Standing[] } = $props();
  const camera = useCamera();
  const { width, depth } = $derived(scene);
  /** On a small screen, names would run into each other. */
  const roomy = $derived(camera.scale * width > 520);
  const size = $derived(scene.base_width / 300);

  const EDGES: Record<Edge, { from: Point; to: Point; facing: number }> = $derived({
    north: { from: [0, depth], to: [width, depth], facing: 0 },
    east: { from: [width, 0], to: [width, depth], facing: 90 },
    south: { from: [0, 0], to: [width, 0], facing: 180 },
    west: { from: [0, 0], to: [0, depth], facing: 270 },
  });
</script>

{#each scene.sides as { exit }, side (side)}
  {#if exit}
    {const { from, to, facing } = $derived(EDGES[exit.edge])}
    {#each { length: 9 }, i (i)}
      <path
        transform="{transformOf({ at: between(from, to, (i + 0.5) / 9), facing })} scale({width / 36})"
        d="M0-.15l.9-.7v-.5L0-.7l-.9-.65v.5z"
        fill={LIVERIES[side]?.cloth}
        stroke="#fff8dc"
        stroke-width="0.07"
      />
    {/each}
  {/if}
{/each}

<g stroke={INK} stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  {#each fallen as { id, at, side } (id)}
    <g transform={camera.upright(at, size)} opacity="0.6">
      <ellipse rx="75" ry="30" fill="#3a2a1255" stroke="none" />
      <Shaft d="M-62 12L-4-10M8-14l50 22M30 0l12-52" />
      <g transform="translate(-26 -2) scale(1 0.7) rotate(-50)"><Shield {side} /></g>
      <g transform="translate(30 12) scale(1 0.7) rotate(70)"><Shield {side} /></g>
    </g>
  {/each}
</g>

{#each scene.objectives as { objective: { at, radius, name, points }, holder }, i (i)}
  <Reach
    outline={circle(at, radius)}
    colour={holder === null ? GOLD : LIVERIES[holder].cloth}
    tint={0.16}
    dashed
  />
  <g transform={camera.upright(at, size)} stroke={INK} stroke-width="3.5" stroke-linejoin="round">
    <path d="M-26 6q4-26 26-26T26 6z" fill="#a39d90" />
    <Banner side={holder} />
  </g>
  <Label at={[at[0], at[1] - radius * camera.sign]} down={5} colour="#ffe29a">
    {roomy ? `${name} · ` : ''}{count(points, 'point')}
  </Label>
{/each}
