import { expect, test } from 'vitest';
import { along, contains, type Point } from './plane';
import { scatter } from './scatter';

// prettier-ignore
const ELL: Point[] = [[0, 0], [10, 0], [10, 4], [4, 4], [4, 10], [0, 10]];

test('a walk along a bent line keeps an even pace', () => {
  const line = ELL.slice(0, 3);
  expect(along(line, 0.5)).toEqual([7, 0]);
  expect(along(line, 1)).toEqual([10, 4]);
});

test('scenery keeps out of the hollow of an outline, and stays put', () => {
  const spots = scatter(ELL, 1);
  expect(contains(ELL, [7, 7])).toBe(false);
  expect(spots.length).toBeGreaterThan(40);
  expect(spots.filter(({ at: [x, y] }) => x > 4 && y > 4)).toEqual([]);
  expect(scatter(ELL, 1)).toEqual(spots);
});

test('a vast wood has a bounded number of trees', () => {
  const vast = ELL.map(([x, y]): Point => [x * 60, y * 60]);
  expect(scatter(vast, 1).length).toBeLessThan(200);
});
