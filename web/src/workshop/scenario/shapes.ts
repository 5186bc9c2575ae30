/** Where things are on the table, and what a gesture writes in the file. Nothing here judges a rule. */

import { bearing, beforeFront, beside, compass, outlineOf as outlineOfBase } from '../../table/bases';
import type { TableSize } from '../../table/camera.svelte';
import {
  between,
  bounds,
  box,
  circle,
  clamp,
  contains,
  distance,
  edges,
  type Point,
} from '../../table/plane';
import { withValue, type Content } from '../content';
import type { Area, Spot, Thing } from '../kit';

type Shape = Spot | Area;

export const snap = (value: number, step: number): number =>
  +(Math.round(value / step) * step).toFixed(2) || 0;
export const snapped = ([x, y]: Point, step: number): Point => [snap(x, step), snap(y, step)];
export const onTable = ([x, y]: Point, { width, depth }: TableSize): Point => [
  clamp(x, 0, width),
  clamp(y, 0, depth),
];

export const rectangle = (width: number, depth: number, [x, y]: Point = [0, 0]): Point[] =>
  box([x - width / 2, y - depth / 2], [x + width / 2, y + depth / 2]);

/** A rounded, slightly uneven outline, for a new wood or hill. */
export const patch = (at: Point, radius: number): Point[] =>
  circle(at, radius, 7).map((corner, i) => snapped(between(at, corner, i % 3 ? 1 : 0.85), 0.25));

/** Its outline on the table. It is empty while it is off the table. */
export function outlineOf(shape: Shape): readonly Point[] {
  if (shape.type === 'spot') {
    const { at, facing, base } = shape;
    return at ? outlineOfBase({ at, base, facing: facing?.degrees ?? 0 }) : [];
  }
  const [first, second] = shape.corners;
  return shape.type === 'box' && first && second ? box(first, second) : shape.corners;
}

export const middleOf = (shape: Shape): Point | null =>
  shape.type === 'spot' ? shape.at : shape.corners.length ? bounds(shape.corners).middle : null;

function gapTo(outline: readonly Point[], point: Point): number {
  if (contains(outline, point)) return 0;
  const gaps = edges(outline).map(([from, to]) => {
    const along = (point[0] - from[0]) * (to[0] - from[0]) + (point[1] - from[1]) * (to[1] - from[1]);
    return distance(point, between(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1)));
  });
  return Math.min(...gaps);
}

/** The thing that a gesture means: the smallest under it, figures included, so that none is out of reach. */
export function thingAt(things: readonly Thing[], point: Point, slop: number): Thing | undefined {
  const near = things.flatMap((thing) => {
    const { shape } = thing;
    const outline = outlineOf(shape);
    const base = gapTo(outline, point);
    const [foot, height] = shape.type === 'spot' ? [shape.at, shape.height ?? 0] : [null, 0];
    const figure = foot && height ? rectangle(height * 0.5, height, [foot[0], foot[1] + height / 2]) : [];
    if (Math.min(base, gapTo(figure, point)) > slop) return [];
    const { low, high } = bounds(outline);
    return [{ thing, rank: distance(low, high) + Math.min(base, 1) }];
  });
  return near.sort((a, b) => a.rank - b.rank)[0]?.thing;
}

/** Slides it by a step, as far as the table's edges allow. What already hangs over one may stay so. */
export function slid(content: Content, shape: Shape, by: Point, table: TableSize, step: number): Content {
  const { low, high } = bounds(outlineOf(shape));
  const held = (axis: 0 | 1, from: number, limit: number) => {
    const wanted = snap(from + by[axis], step) - from;
    const inward = (room: number) => Math.max(Math.floor(room * 100 + 1e-6) / 100, 0);
    return clamp(wanted, -inward(low[axis]), inward(limit - high[axis]));
  };
  const [x, y] = (shape.type === 'spot' ? shape.at : null) ?? [0, 0];
  const [dx, dy] = [held(0, x, table.width), held(1, y, table.depth)];
  const moved = (point: Point) => snapped([point[0] + dx, point[1] + dy], 0.01);
  return withValue(content, shape.path, shape.type === 'spot' ? moved([x, y]) : shape.corners.map(moved));
}

/** Turns it clockwise about its middle, and stretches an area by a factor. */
export function reshaped(content: Content, shape: Shape, degrees: number, factor = 1): Content {
  if (shape.type === 'spot')
    return shape.facing
      ? withValue(content, shape.facing.path, compass(shape.facing.degrees + degrees))
      : content;
  const [x, y] = bounds(shape.corners).middle;
  const turn = shape.type === 'box' ? 0 : degrees;
  const moved = (corner: Point) =>
    beside({ at: [x, y], facing: turn }, (corner[0] - x) * factor, (corner[1] - y) * factor);
  return withValue(
    content,
    shape.path,
    shape.corners.map((corner) => snapped(moved(corner), 0.01)),
  );
}

/** Puts it where the other side would see it as this side does: half a turn about the table's middle. */
export function opposite(content: Content, shape: Shape, { width, depth }: TableSize): Content {
  const across = ([x, y]: Point) => snapped([width - x, depth - y], 0.01);
  if (shape.type !== 'spot') return withValue(content, shape.path, shape.corners.map(across));
  return shape.at ? reshaped(withValue(content, shape.path, across(shape.at)), shape, 180) : content;
}

/** A knob on the selected thing. */
export interface Handle {
  kind: 'corner' | 'edge' | 'turn';
  at: Point;
  label: string;
  /** The content with it pulled to a point. `reach` is how near counts as onto another corner. */
  pull(content: Content, to: Point, fine: boolean, reach: number): Content;
}

/** `pixel` is the inches to a pixel, so that knobs keep their distance at any zoom. */
export function handlesOf(shape: Shape, table: TableSize, pixel: number): Handle[] {
  if (shape.type === 'spot') {
    const { at, facing, base } = shape;
    if (!at || !facing) return [];
    const knob = beforeFront({ at, base, facing: facing.degrees }, 36 * pixel);
    const pull: Handle['pull'] = (content, to, fine) =>
      withValue(content, facing.path, compass(snap(bearing(at, to), fine ? 1 : 15)));
    return [{ kind: 'turn', at: onTable(knob, table), label: 'Facing', pull }];
  }
  const { corners, path, type } = shape;
  const place = (to: Point, fine: boolean) => onTable(snapped(to, fine ? 0.05 : 0.25), table);
  const moving = corners.map((at, i): Handle => ({
    kind: 'corner',
    at,
    label: `Corner ${i + 1}`,
    pull: (content, to, fine, reach) => {
      const neighbours = [corners.at(i - 1), corners[(i + 1) % corners.length]];
      const merges = corners.length > 3 && neighbours.some((other) => other && distance(other, to) <= reach);
      return withValue(content, path, merges ? corners.toSpliced(i, 1) : corners.with(i, place(to, fine)));
    },
  }));
  const adding = edges(corners).flatMap(([from, next], i): Handle[] => {
    if (type === 'box' || distance(from, next) < 34 * pixel) return [];
    const pull: Handle['pull'] = (content, to, fine) =>
      withValue(content, path, corners.toSpliced(i + 1, 0, place(to, fine)));
    return [{ kind: 'edge', at: between(from, next, 0.5), label: `New corner after ${i + 1}`, pull }];
  });
  return [...moving, ...adding];
}
