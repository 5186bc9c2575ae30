<!-- @component The toys on the plan. Bases and blocks are to scale; a figure stands up out of its base. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { box, closedPath } from '../../../table/plane';
  import { blockColour, flag } from '../art/castings';
  import { LIVERIES, MM } from '../art/paint';
  import Painted from '../art/Painted.svelte';
  import { BALL, LYING, type Ball, type Layout, type PlacedFigure } from '../layout';
  import { bearing, turnBetween } from '../../../table/bases';
  import { carry, lean, under } from '../space';
  import type { GoalScene, Pose, Scene } from '../wire';
  import { SPRITE, spriteOf } from './sprites';

  interface Props {
    layout: Omit<Layout, 'scene'>;
    scene: Pick<Scene, 'cutouts' | 'ball_radius'> & { goals: Pick<GoalScene, 'at' | 'flag_of'>[] };
    ghosts?: readonly PlacedFigure[];
    balls?: readonly Ball[];
  }
  let { layout, scene, ghosts = [], balls = [] }: Props = $props();
  const camera = useCamera();

  const ROUND = box([-0.5, -0.5], [0.5, 0.5]);

  function base({ casting, pose }: PlacedFigure): string {
    const [width, depth] = scene.cutouts.find(({ cutout }) => cutout === casting.cutout)?.parts[0]?.size ?? [
      1, 1,
    ];
    return closedPath(ROUND.map(([x, y]) => under(carry(pose, [x * width, y * depth, 0]))));
  }

  /** Three pairs of faces, which between them cover a block whichever way up it lies. */
  function faces(pose: Pose, [width, depth, height]: readonly [number, number, number]): string[] {
    const corner = (x: number, y: number, z: number) =>
      under(carry(pose, [x * width, y * depth, (z + 0.5) * height]));
    return [-0.5, 0.5].flatMap((end) => [
      closedPath(ROUND.map(([a, b]) => corner(end, a, b))),
      closedPath(ROUND.map(([a, b]) => corner(a, end, b))),
      closedPath(ROUND.map(([a, b]) => corner(a, b, end))),
    ]);
  }

  /** The fallen lie the way that they fell, but never so nearly up the screen that they seem to stand. */
  function stance({ pose }: PlacedFigure): string {
    const way = turnBetween(camera.sign > 0 ? 0 : 180, bearing(under(pose), under(carry(pose, [0, 0, 1]))));
    const fell = Math.max(Math.abs(way), 65) * (way < 0 ? -1 : 1);
    return `${camera.upright(under(pose), MM)} rotate(${lean(pose) > LYING ? fell : 0})`;
  }

  const blocks = $derived(
    layout.blocks.map((block, index) => ({ ...block, index })).toSorted((a, b) => a.pose[2] - b.pose[2]),
  );
</script>

{#snippet figures(all: readonly PlacedFigure[], real: boolean)}
  {#each all as figure (figure.id)}
    <path d={base(figure)} fill={LIVERIES[figure.casting.side].coat} stroke="#3a2412" stroke-width="0.06" />
  {/each}
  {#each camera.farToNear(all, ({ pose }) => under(pose)) as figure (figure.id)}
    {const lying = $derived(lean(figure.pose) > LYING)}
    <image
      href={spriteOf(figure.casting)}
      x={-SPRITE / 2}
      y={-SPRITE}
      width={SPRITE}
      height={SPRITE}
      transform={stance(figure)}
      opacity={lying ? 0.6 : 1}
      data-fallen={real && lying ? figure.id : null}
    />
  {/each}
{/snippet}

{#each blocks as { pose, size, index } (index)}
  <g fill={blockColour(index)} stroke="#5b3a1c" stroke-width="0.08" stroke-linejoin="round">
    {#each faces(pose, size) as d, face (face)}<path {d} />{/each}
  </g>
{/each}
{#each scene.goals as { flag_of: side, at }, i (i)}
  {#if side !== null}<g transform={camera.upright(at, MM)}>
      <Painted painting={flag(side)} base={26} />
    </g>{/if}
{/each}
{@render figures(layout.figures, true)}
<g opacity="0.6">{@render figures(ghosts, false)}</g>
{#each balls as { at: [x, y, z], dead }, i (i)}
  {const r = $derived(Math.max(scene.ball_radius, 5 / camera.scale))}
  <circle cx={x} cy={y} {r} fill="#2a160860" />
  <circle
    cx={x}
    cy={y + z * camera.sign}
    {r}
    fill={BALL.rubber}
    stroke={BALL.stripe}
    stroke-width={r / 3}
    opacity={dead ? 0.4 : 1}
  />
{/each}
