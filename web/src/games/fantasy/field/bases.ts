/** Where bases are drawn and pointed at. Nothing here judges a rule: the server does that. */
import { between, distance, type Point } from '../../../table/plane';
import type { Pose } from '../wire';

export interface BaseSize {
  width: number;
  depth: number;
}

const RADIAN = Math.PI / 180;

/** The point so far to the right of a base's centre, and so far ahead of it. */
export function beside({ at: [x, y], facing }: Pose, right: number, ahead: number): Point {
  const [sin, cos] = [Math.sin(facing * RADIAN), Math.cos(facing * RADIAN)];
  return [x + right * cos + ahead * sin, y - right * sin + ahead * cos];
}

export const wrapped = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** Degrees clockwise from +y. */
export const bearing = (from: Point, to: Point): number =>
  wrapped(Math.atan2(to[0] - from[0], to[1] - from[1]) / RADIAN);

/** The shorter way round from one facing to another, clockwise being positive. */
export const turnBetween = (from: number, to: number): number => wrapped(to - from + 180) - 180;

export const poseBetween = (from: Pose, to: Pose, share: number): Pose => ({
  at: between(from.at, to.at, share),
  facing: from.facing + turnBetween(from.facing, to.facing) * share,
});

/** How far a point is from a base, and 0 if it is on it. */
export function gapTo(pose: Pose, { width, depth }: BaseSize, point: Point): number {
  const [away, angle] = [distance(pose.at, point), (bearing(pose.at, point) - pose.facing) * RADIAN];
  const [right, ahead] = [Math.abs(away * Math.sin(angle)), Math.abs(away * Math.cos(angle))];
  return Math.hypot(Math.max(right - width / 2, 0), Math.max(ahead - depth / 2, 0));
}

/** The one whose base is nearest to a point, if any is within `slop` of it. */
export function nearest<T extends { pose: Pose }>(
  units: readonly T[],
  size: BaseSize,
  point: Point,
  slop: number,
): T | undefined {
  const gaps = units.map((unit) => ({ unit, gap: gapTo(unit.pose, size, point) }));
  return gaps.filter(({ gap }) => gap <= slop).sort((a, b) => a.gap - b.gap)[0]?.unit;
}

/** Half the height that a base takes up on the screen, in inches. */
export const halfHeight = ({ facing }: Pose, { width, depth }: BaseSize): number =>
  (Math.abs(Math.sin(facing * RADIAN)) * width + Math.abs(Math.cos(facing * RADIAN)) * depth) / 2;

/** The SVG transform under which a base's front is toward +y. */
export const laid = ({ at: [x, y], facing }: Pose): string => `translate(${x} ${y}) rotate(${-facing})`;
