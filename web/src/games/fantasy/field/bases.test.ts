import { expect, test } from 'vitest';
import type { Pose } from '../wire';
import { bearing, beside, gapTo, nearest, poseBetween } from './bases';
import { ranksOf } from './ranks';

const SIZE = { width: 4, depth: 2 };
const EAST: Pose = { at: [10, 10], facing: 90 };

test('a unit that faces east has south on its right', () => {
  expect(beside(EAST, 2, 1).map(Math.round)).toEqual([11, 8]);
  expect(bearing([10, 10], [5, 10])).toBe(270);
});

test('a point is measured from the turned base, not from its centre', () => {
  expect(gapTo(EAST, SIZE, [10, 11.9])).toBe(0);
  expect(gapTo(EAST, SIZE, [11.9, 10])).toBeCloseTo(0.9);
});

test('a finger between two bases means the nearer, and far from both means neither', () => {
  const units = [{ pose: EAST }, { pose: { ...EAST, at: [13, 10] } as Pose }];
  expect(nearest(units, SIZE, [11.6, 10], 1)).toBe(units[1]);
  expect(nearest(units, SIZE, [20, 10], 1)).toBeUndefined();
});

test('a pivot through north goes the short way', () => {
  expect(poseBetween({ ...EAST, facing: 350 }, { ...EAST, facing: 30 }, 0.5).facing % 360).toBe(10);
});

test('hits thin the ranks, but never empty a base', () => {
  expect(ranksOf('shieldwall', 10, false).places.length).toBeLessThan(
    ranksOf('shieldwall', 0, false).places.length,
  );
  for (const drawing of ['giant', 'knights', 'levies'] as const)
    for (const small of [true, false]) expect(ranksOf(drawing, 9999, small).places).not.toEqual([]);
});
