<!-- @component Each piece's name and counters, on a plate in its side's colour. In a crowd a line joins the two. -->
<script lang="ts" module>
  export interface Plate<Token> {
    counts: readonly (readonly [Token, number])[];
    /** Whether the piece is large enough on the screen to be named outside a fight. */
    named: boolean;
    alarmed?: boolean;
  }
</script>

<script lang="ts" generics="Token extends string">
  import type { Snippet } from 'svelte';
  import { bearing, isRound, outlineOf } from './bases';
  import { useCamera } from './camera.svelte';
  import type { Fighter } from './Clashes.svelte';
  import { between, bounds, clamp, type Point } from './plane';
  import { nearestIn, placePlates, type Wish } from './plates';

  interface Props {
    pieces: readonly (Fighter &
      Plate<Token> & { name: string; tags: readonly string[]; feet?: Point; height?: number })[];
    /** About 14 units tall, round the origin. */
    token?: Snippet<[Token]>;
  }
  let { pieces, token }: Props = $props();
  const camera = useCamera();

  const [ROW, MOST_LETTERS] = [14, 20];
  const growth = $derived(clamp(Math.min(camera.width, camera.height) / 620, 0.92, 1.5));
  const ruler = document.createElement('canvas').getContext('2d');
  if (ruler) ruler.font = '700 12px "Alegreya Sans", system-ui';

  /** A long name loses its middle, so that it keeps its number. */
  function shortened(name: string): string {
    const letters = [...name];
    return letters.length > MOST_LETTERS ? letters.toSpliced(14, letters.length - 19, '…').join('') : name;
  }
  const cell = (count: number) => 17 + 7 * String(count).length;

  const plates = $derived(
    pieces.map((piece) => {
      const name = shortened(piece.name);
      const counts = piece.counts.reduce((sum, [, count]) => sum + cell(count), 0);
      const tags = Math.max(0, ...piece.tags.map((tag) => ruler?.measureText(tag).width ?? 0));
      const sized = (width: number, rows: number): Point => [
        (Math.max(width, tags) + 8) * growth,
        ((rows + piece.tags.length) * ROW + 3) * growth,
      ];
      const full = sized(Math.max(ruler?.measureText(name).width ?? 0, counts), counts ? 2 : 1);

      const foot = camera.toScreen(piece.feet ?? piece.at);
      const head: Point = [foot[0], foot[1] - (piece.height ?? 0) * camera.scale];
      const { low, high, middle } = bounds([
        head,
        foot,
        ...outlineOf(piece).map((at) => camera.toScreen(at)),
      ]);
      const wish: Wish = {
        box: { middle, size: [high[0] - low[0], high[1] - low[1]] },
        way: away(piece) + (camera.sign > 0 ? 0 : 180),
        full: piece.named || piece.foes.length || isFought(piece) ? full : null,
      };
      if (!piece.foes.length && !isFought(piece))
        wish.short = counts || tags ? sized(counts, counts ? 1 : 0) : null;
      return { piece, name, counts, wish };
    }),
  );
  const spots = $derived(
    placePlates(
      plates.map(({ wish }) => wish),
      { middle: [camera.width / 2, camera.height / 2], size: [camera.width, camera.height] },
    ),
  );

  const isFought = ({ id }: Fighter) => pieces.some(({ foes }) => foes.some(({ piece }) => piece === id));

  /** Behind a unit. Under a single figure, or on the far side from its enemy. */
  function away({ at, base, facing, foes }: Fighter): number {
    if (!isRound(base)) return facing + 180;
    const foe = pieces.find(({ id }) => id === foes[0]?.piece);
    return foe ? bearing(foe.at, at) : camera.sign > 0 ? 180 : 0;
  }
</script>

<g transform={camera.upright(camera.toTable([0, 0]), 1 / camera.scale)}>
  {#each plates as { piece, wish }, i (piece.id)}
    {const spot = $derived(spots[i])}
    {#if spot && (spot.isAside || !('short' in wish))}
      {const end = $derived(between(wish.box.middle, nearestIn(wish.box, spot.middle), 0.6))}
      <g opacity={piece.opacity}>
        <path d="M{end}L{spot.middle}" stroke="var(--outline)" stroke-width="3.5" />
        <path d="M{end}L{spot.middle}" stroke="#fff8e8" stroke-width="1.5" />
        <circle cx={end[0]} cy={end[1]} r="2.8" fill="#fff8e8" stroke="var(--outline)" />
      </g>
    {/if}
  {/each}
  {#each plates as { piece, name, counts }, i (piece.id)}
    {const spot = $derived(spots[i])}
    {#if spot}
      {const [width, height] = $derived([spot.size[0] / growth, spot.size[1] / growth])}
      <g transform="translate({spot.middle}) scale({growth})" opacity={piece.opacity} data-plate={piece.name}>
        <rect
          x={-width / 2}
          y={-height / 2}
          {width}
          {height}
          rx={piece.side ? 8 : 2}
          class={{ alarmed: piece.alarmed }}
          style:--side={piece.side === null ? '#6b5a42' : `var(--side-${piece.side})`}
        />
        {#if spot.isFull}<text y={ROW - 2 - height / 2}>{name}</text>{/if}
        {#each piece.tags as tag, row (row)}
          <text class="tag" y={(row + (spot.isFull ? 2 : 1)) * ROW - 2 - height / 2}>{tag}</text>
        {/each}
        {#each piece.counts as [kind, count], place (kind)}
          {const before = $derived(piece.counts.slice(0, place).reduce((sum, [, n]) => sum + cell(n), 0))}
          <g transform="translate({before - counts / 2 + 7} {height / 2 - ROW / 2 - 1.5})">
            <g transform="scale(0.85)">{@render token?.(kind)}</g>
            <text class="count" x="7.5" y="4.3">{count}</text>
          </g>
        {/each}
      </g>
    {/if}
  {/each}
</g>

<style>
  rect {
    fill: color-mix(in srgb, var(--side) 55%, #000);
    stroke: var(--outline);
  }
  .alarmed {
    stroke: #ffdf4a;
    stroke-width: 2;
  }
  text {
    fill: #fff8e8;
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
  .tag {
    fill: #f3dcff;
    font-style: italic;
  }
  .count {
    font-size: 13.5px;
    text-anchor: start;
  }
</style>
