/** Bearings, places and poses in the room: inches, with `z` up and degrees clockwise from `+y`. */

import { beside } from '../../table/bases';
import { degrees, mix, type Point } from '../../table/plane';
import type { Pose } from './wire';

export type Place = [x: number, y: number, z: number];

export const ahead = (at: Point, facing: number, inches: number): Point => beside({ at, facing }, 0, inches);

export const under = ([x, y]: readonly [number, number, ...number[]]): Point => [x, y];

/** Points on a circle, from one bearing round to another. */
export function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  const steps = Math.max(Math.ceil(Math.abs(to - from) / 5), 2);
  return Array.from({ length: steps + 1 }, (_, step) => ahead(centre, mix(from, to, step / steps), radius));
}

/** Where a point of a piece is in the room. */
export function carry([x, y, z, i, j, k, w]: Pose, [a, b, c]: Place): Place {
  const [p, q, r] = [2 * (j * c - k * b), 2 * (k * a - i * c), 2 * (i * b - j * a)];
  return [x + a + w * p + j * r - k * q, y + b + w * q + k * p - i * r, z + c + w * r + i * q - j * p];
}

/** The pose part of the way between two, turning the shorter way. */
export function blend(from: Pose, to: Pose, share: number): Pose {
  const way = from[3] * to[3] + from[4] * to[4] + from[5] * to[5] + from[6] * to[6] < 0 ? -1 : 1;
  const part = (index: 3 | 4 | 5 | 6) => mix(from[index], to[index] * way, share);
  const [i, j, k, w] = [part(3), part(4), part(5), part(6)];
  const size = Math.hypot(i, j, k, w);
  const [x, y, z] = [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
  return [x, y, z, i / size, j / size, k / size, w / size];
}

export const shifted = ([x, y, z, ...rotation]: Pose, [dx, dy, dz]: Place): Pose => [
  x + dx,
  y + dy,
  z + dz,
  ...rotation,
];

/** An upright piece, tipped on to its back. */
export function toppled([x, y, , , , k, w]: Pose): Pose {
  const half = Math.SQRT1_2;
  return [x, y, 0.5, w * half, k * half, k * half, w * half];
}

/** How far a piece leans from upright, in degrees. */
export const lean = ([, , , i, j]: Pose): number => degrees(Math.acos(Math.max(1 - 2 * (i * i + j * j), -1)));
