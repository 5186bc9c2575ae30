import { expect, test } from 'vitest';
import type { Point } from '../../table/plane';
import type { Area, Spot, Thing } from '../kit';
import { handlesOf, opposite, rectangle, slid, thingAt } from './shapes';

const table = { width: 36, depth: 24 };
const unit: Spot = {
  type: 'spot',
  path: ['at'],
  at: [10, 10],
  base: { width: 4, depth: 2 },
  facing: { path: ['facing'], degrees: 90 },
};
const wood: Area = { type: 'outline', path: ['outline'], corners: rectangle(8, 8, [10, 10]) };

const pulled = (shape: Spot | Area, label: string, to: Point) =>
  handlesOf(shape, table, 0.05)
    .find((handle) => handle.label === label)
    ?.pull({}, to, false, 0.3);

test('a unit slides to the grid, and stops with its base at the edge whichever way it faces', () => {
  expect(slid({}, unit, [1.1, -0.9], table, 0.25)).toEqual({ at: [11, 9] });
  expect(slid({}, unit, [-50, 50], table, 0.25)).toEqual({ at: [1, 22] });
});

test('a unit in a wood is what a gesture on it means, and the wood is beside it', () => {
  const things: Thing[] = [wood, unit].map((shape) => ({ path: shape.path, label: shape.type, shape }));
  expect(thingAt(things, [10, 10], 0.2)?.shape).toBe(unit);
  expect(thingAt(things, [13, 13], 0.2)?.shape).toBe(wood);
  expect(thingAt(things, [20, 20], 0.2)).toBeUndefined();
});

test('a corner moves, merges with its neighbour, or is added on an edge', () => {
  expect(pulled(wood, 'Corner 1', [-3, 4.1])).toEqual({ outline: wood.corners.with(0, [0, 4]) });
  expect(pulled(wood, 'Corner 1', [14, 6.1])).toEqual({ outline: wood.corners.slice(1) });
  expect(pulled(wood, 'New corner after 1', [10, 3])).toEqual({
    outline: wood.corners.toSpliced(1, 0, [10, 3]),
  });
});

test('a triangle keeps its three corners', () => {
  expect(pulled({ ...wood, corners: wood.corners.slice(1) }, 'Corner 1', [14, 14])?.['outline']).toHaveLength(
    3,
  );
});

test('the knob turns a unit in steps of fifteen degrees', () => {
  expect(pulled(unit, 'Facing', [5, 14.8])).toEqual({ facing: 315 });
});

test('the opposite of a unit is as far from the other corner, and faces the other way', () => {
  expect(opposite({}, unit, table)).toEqual({ at: [26, 14], facing: 270 });
});
