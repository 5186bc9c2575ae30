import { expect, test } from 'vitest';
import type { Placed } from '../../table/pieces';
import type { Point } from '../../table/plane';
import { stanceAt, stancesOf } from './stances';
import type { PieceScene } from './wire';

function field(places: Point[], sign: 1 | -1 = 1) {
  const pieces = places.map(
    (at, id) => ({ id, side: id % 2, at, base: 1, status: 'standing' }) as Placed<PieceScene>,
  );
  return stancesOf(pieces, { depth: 36, pieces }, { scale: 20, sign });
}

test('a figure with room stands on its base and faces its enemy, from either seat', () => {
  const places: Point[] = [
    [5, 5],
    [15, 5],
  ];
  expect(field(places).map(({ feet, faces }) => [feet, faces])).toEqual([
    [[5, 5], 1],
    [[15, 5], -1],
  ]);
  expect(field(places, -1).map(({ faces }) => faces)).toEqual([-1, 1]);
});

test('one figure does not hide the one behind it, and their bases stay true', () => {
  const [near, far] = field([
    [5, 5],
    [5, 6],
  ]);
  expect(Math.abs((near?.feet[0] ?? 0) - (far?.feet[0] ?? 0))).toBeGreaterThan(1);
  expect([near?.at, far?.at]).toEqual([
    [5, 5],
    [5, 6],
  ]);
});

test('pointing at a head picks its owner, up the screen from either seat', () => {
  expect(stanceAt(field([[5, 5]]), [5, 7], 0.1, 1)?.id).toBe(0);
  expect(stanceAt(field([[5, 5]], -1), [5, 7], 0.1, -1)).toBeUndefined();
  expect(stanceAt(field([[5, 5]], -1), [5, 3], 0.1, -1)?.id).toBe(0);
});

test('a base can be picked through the figure in front of it', () => {
  expect(
    stanceAt(
      field([
        [5, 5],
        [5, 6],
      ]),
      [4.7, 6],
      0.3,
      1,
    )?.id,
  ).toBe(1);
});
