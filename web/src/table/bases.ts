/** Where bases are drawn and pointed at. Whether there is room for one is for the server to say. */
import type { TableSize } from './camera.svelte';
import { between, bounds, circle, clamp, degrees, distance, edges, radians, type Point } from './plane';

export interface Pose {
  at: Point;
  /** Degrees clockwise from +y. */
  facing: number;
}

/** Its `middle` is so far to the right of the pose's point, and so far ahead of it. */
export interface Oblong {
  width: number;
  depth: number;
  middle?: Point;
}

/** A round base is its diameter. */
export type Base = number | Oblong;

export interface Laid extends Pose {
  base: Base;
}

/** Near enough to count as contact, and clear enough not to overlap. */
const HAIR = 0.004;

export const isRound = (base: Base | undefined): base is number => typeof base === 'number';

export const compass = (degrees: number): number => ((degrees % 360) + 360) % 360;

export const bearing = (from: Point, to: Point): number =>
  compass(degrees(Math.atan2(to[0] - from[0], to[1] - from[1])));

/** The shorter way round from one facing to another, clockwise being positive. */
export const turnBetween = (from: number, to: number): number => compass(to - from + 180) - 180;

export const poseBetween = (from: Pose, to: Pose, share: number): Pose => ({
  at: between(from.at, to.at, share),
  facing: from.facing + turnBetween(from.facing, to.facing) * share,
});

/** The point so far to the right of a pose, and so far ahead of it. */
export function beside({ at: [x, y], facing }: Pose, right: number, ahead: number): Point {
  const [sin, cos] = [Math.sin(radians(facing)), Math.cos(radians(facing))];
  return [x + right * cos + ahead * sin, y - right * sin + ahead * cos];
}

/** How far to the right of a pose a point is, and how far ahead. */
export const seenFrom = ({ at, facing }: Pose, [x, y]: Point): Point =>
  beside({ at: [0, 0], facing: -facing }, x - at[0], y - at[1]);

/** The SVG transform under which a base's front is toward +y. */
export const transformOf = ({ at: [x, y], facing }: Pose): string =>
  `translate(${x} ${y}) rotate(${-facing})`;

export const middleOf = (laid: Laid): Point =>
  isRound(laid.base) || !laid.base.middle ? laid.at : beside(laid, ...laid.base.middle);

/** The point so far ahead of the middle of its front. */
export const beforeFront = ({ base, ...pose }: Laid, by = 0): Point =>
  beside(pose, 0, by + (isRound(base) ? base / 2 : (base.middle?.[1] ?? 0) + base.depth / 2));

/** An oblong's first two corners are the ends of its front. */
export function outlineOf(laid: Laid, margin = 0): Point[] {
  const { base, facing } = laid;
  if (isRound(base)) return circle(laid.at, base / 2 + margin, 32);
  const corner = (right: number, ahead: number) =>
    beside(
      { at: middleOf(laid), facing },
      right * (base.width / 2 + margin),
      ahead * (base.depth / 2 + margin),
    );
  return [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)];
}

/** Half the height that a base takes up on the screen, in inches. */
export function halfHeight(laid: Laid): number {
  const { low, high } = bounds(outlineOf(laid));
  return (high[1] - low[1]) / 2;
}

/** How far a point is from a base, and 0 if it is on it. */
export function gapTo(laid: Laid, point: Point): number {
  const { base, facing } = laid;
  if (isRound(base)) return Math.max(distance(laid.at, point) - base / 2, 0);
  const [right, ahead] = seenFrom({ at: middleOf(laid), facing }, point);
  const past = (offset: number, size: number) => Math.max(Math.abs(offset) - size / 2, 0);
  return Math.hypot(past(right, base.width), past(ahead, base.depth));
}

/** The one whose base is nearest to a point, if any is within `slop` of it. */
export function nearest<T extends Laid>(all: readonly T[], point: Point, slop: number): T | undefined {
  const gaps = all.map((laid) => ({ laid, gap: gapTo(laid, point) }));
  return gaps.filter(({ gap }) => gap <= slop).sort((a, b) => a.gap - b.gap)[0]?.laid;
}

/** The gap between two bases, which is negative if they overlap, and the way in which the first widens it. */
function parting(one: Laid, other: Laid): { gap: number; way: Point } {
  const unit = ([x, y]: Point): Point => (x || y ? [x / Math.hypot(x, y), y / Math.hypot(x, y)] : [0, 1]);
  if (isRound(one.base) && isRound(other.base)) {
    const gap = distance(one.at, other.at) - (one.base + other.base) / 2;
    return { gap, way: unit([one.at[0] - other.at[0], one.at[1] - other.at[1]]) };
  }
  const [ours, theirs] = [outlineOf(one), outlineOf(other)];
  const partings = [...edges(ours), ...edges(theirs)].map(([from, to]) => {
    const way = unit([to[1] - from[1], from[0] - to[0]]);
    const along = (outline: Point[]) => outline.map(([x, y]) => x * way[0] + y * way[1]);
    return { gap: Math.min(...along(ours)) - Math.max(...along(theirs)), way };
  });
  return partings.reduce((widest, next) => (next.gap > widest.gap ? next : widest));
}

const shifted = ({ at: [x, y], facing }: Pose, [dx, dy]: Point): Pose => ({ at: [x + dx, y + dy], facing });

/** The pose in contact with the nearest of `others`, if that one overlaps it or is within `reach`. */
export function intoContact(laid: Laid, others: readonly Laid[], reach: number): Pose {
  const [nearest] = others.map((other) => parting(laid, other)).sort((a, b) => a.gap - b.gap);
  if (!nearest || nearest.gap > reach) return shifted(laid, [0, 0]);
  const by = HAIR - nearest.gap;
  return shifted(laid, [nearest.way[0] * by, nearest.way[1] * by]);
}

/** The nearest pose in which the whole base is on the table. */
export function ontoTable(laid: Laid, { width, depth }: TableSize): Pose {
  const { low, high } = bounds(outlineOf(laid));
  return shifted(laid, [clamp(0, -low[0], width - high[0]), clamp(0, -low[1], depth - high[1])]);
}

/** How tall a figure on a base is drawn, in inches. */
export const figureHeight = (base: Base): number =>
  isRound(base)
    ? 2.4 * base ** 0.6
    : Math.min(Math.max(base.width * 0.5, base.depth * 0.7), base.depth * 1.1);
