<!-- @component Each side's chance of winning through a game, with its turning points numbered. -->
<script lang="ts">
  import type { Review } from '../wire/protocol';
  import { spread } from './markers';

  let { review, sides }: { review: Review; sides: readonly [string, string] } = $props();

  const [LEFT, TOP, WIDE, HIGH] = [34, 12, 380, 150];
  const { points, turning_points } = $derived(review);
  const x = (index: number) => LEFT + (WIDE * index) / Math.max(points.length - 1, 1);
  const y = (chance: number) => TOP + HIGH * (1 - chance);
  const line = $derived(points.map(({ chance }, index) => `${x(index)} ${y(chance)}`).join(' '));
  const turns = $derived(
    points.flatMap(({ turn }, index) =>
      turn > 0 && turn !== points[index - 1]?.turn ? [{ turn, index }] : [],
    ),
  );
  const every = $derived(Math.ceil(turns.length / 10));
  const spots = $derived(
    turning_points.map(({ entry }) => {
      const index = points.findIndex((point) => point.entry === entry);
      return [x(index), y(points[index]?.chance ?? 0.5)] as const;
    }),
  );
  const markers = $derived(spread(spots, 18, y(0.5)));
</script>

<svg
  viewBox="0 0 {LEFT + WIDE + 12} {TOP + HIGH + 32}"
  role="img"
  aria-label="The chance of winning for {sides[0]}, turn by turn. The turning points are listed below."
>
  <rect x={LEFT} y={TOP} width={WIDE} height={HIGH} fill="var(--side-1)" opacity="0.2" />
  <path d="M{LEFT} {y(0)} {line}V{y(0)}z" fill="color-mix(in srgb, var(--side-0) 35%, var(--raised))" />
  <path d="M{LEFT} {y(0.5)}h{WIDE}" stroke="var(--faint)" stroke-dasharray="3 3" />
  {#each [0, 0.5, 1] as chance (chance)}
    <text x={LEFT - 4} y={y(chance) + 4} text-anchor="end">{100 * chance}%</text>
  {/each}
  {#each turns.filter((_, at) => at % every === 0) as { turn, index } (index)}
    <path d="M{x(index)} {y(0)}v4" stroke="var(--faint)" />
    <text x={x(index)} y={y(0) + 16} text-anchor="middle">{turn}</text>
  {/each}
  <text x={LEFT + WIDE / 2} y={y(0) + 30} text-anchor="middle">Turn</text>
  <text class="side" x={LEFT + 6} y={y(0) - 7}>{sides[0]}</text>
  <text class="side" x={LEFT + 6} y={TOP + 16}>{sides[1]}</text>
  <path d="M{line}" fill="none" stroke="var(--ink)" stroke-width="1.6" stroke-linejoin="round" />
  {#each spots as spot, number (number)}<path d="M{spot} {markers[number]}" stroke="var(--faint)" />{/each}
  {#each turning_points as { entry, cause }, number (entry)}
    <g transform="translate({markers[number]})" class={cause.type}>
      <rect x="-8" y="-8" width="16" height="16" rx={cause.type === 'luck' ? 8 : 1} />
      <text y="4" text-anchor="middle">{number + 1}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    font-size: 12px;
  }
  text {
    fill: var(--ink);
  }
  .side,
  g text {
    font-weight: 700;
  }
  g rect {
    fill: var(--raised);
    stroke: var(--ink);
  }
  .choice rect {
    fill: var(--ink);
  }
  .choice text {
    fill: var(--raised);
  }
</style>
