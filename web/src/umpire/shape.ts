/** Bases, for showing and aiming a change. Whether there is room for one is for the server to say. */
import type { TableSize } from '../table/camera.svelte';
import { bounds, circle, clamp, distance, edges, type Point } from '../table/plane';

export interface Pose {
  at: Point;
  /** Degrees clockwise from +y. */
  facing: number;
}

/** A disc, or a box whose middle is so far to the right of the pose's point and ahead of it. */
export type Shape = { radius: number } | { width: number; depth: number; middle?: Point };

export interface Laid {
  shape: Shape;
  pose: Pose;
}

/** Near enough to count as contact, and clear enough not to overlap. */
const HAIR = 0.004;

export const compass = (degrees: number): number => ((degrees % 360) + 360) % 360;

export const bearing = (from: Point, to: Point): number =>
  compass((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI);

/** The point so far to the right of a pose, and so far ahead of it. */
export function beside({ at: [x, y], facing }: Pose, [right, ahead]: Point): Point {
  const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
  return [x + right * cos + ahead * sin, y - right * sin + ahead * cos];
}

/** How far to the right of a pose a point is, and how far ahead. */
export const seenFrom = ({ at, facing }: Pose, [x, y]: Point): Point =>
  beside({ at: [0, 0], facing: -facing }, [x - at[0], y - at[1]]);

/** A box's first two corners are the ends of its front. */
export function outlineOf({ shape, pose }: Laid): Point[] {
  if ('radius' in shape) return circle(pose.at, shape.radius, 32);
  const [[x, y], right, ahead] = [shape.middle ?? [0, 0], shape.width / 2, shape.depth / 2];
  const corners: Point[] = [
    [x - right, y + ahead],
    [x + right, y + ahead],
    [x + right, y - ahead],
    [x - right, y - ahead],
  ];
  return corners.map((corner) => beside(pose, corner));
}

/** How far a point is from a base, and 0 if it is on it. */
export function gapTo({ shape, pose }: Laid, point: Point): number {
  if ('radius' in shape) return Math.max(distance(pose.at, point) - shape.radius, 0);
  const [[right, ahead], [x, y]] = [seenFrom(pose, point), shape.middle ?? [0, 0]];
  const past = (offset: number, size: number) => Math.max(Math.abs(offset) - size / 2, 0);
  return Math.hypot(past(right - x, shape.width), past(ahead - y, shape.depth));
}

/** The gap between two bases, which is negative if they overlap, and the way in which the first widens it. */
function parting(one: Laid, other: Laid): { gap: number; way: Point } {
  const unit = ([x, y]: Point): Point => (x || y ? [x / Math.hypot(x, y), y / Math.hypot(x, y)] : [0, 1]);
  if ('radius' in one.shape && 'radius' in other.shape) {
    const [[x, y], from] = [one.pose.at, other.pose.at];
    const gap = distance([x, y], from) - one.shape.radius - other.shape.radius;
    return { gap, way: unit([x - from[0], y - from[1]]) };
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
  if (!nearest || nearest.gap > reach) return laid.pose;
  const by = HAIR - nearest.gap;
  return shifted(laid.pose, [nearest.way[0] * by, nearest.way[1] * by]);
}

/** The nearest pose in which the whole base is on the table. */
export function ontoTable(laid: Laid, { width, depth }: TableSize): Pose {
  const { low, high } = bounds(outlineOf(laid));
  return shifted(laid.pose, [clamp(0, -low[0], width - high[0]), clamp(0, -low[1], depth - high[1])]);
}
