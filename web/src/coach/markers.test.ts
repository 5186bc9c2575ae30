import { expect, test } from 'vitest';
import { spread } from './markers';

test('markers that would overlap are stacked toward the middle, and the others stay put', () => {
  const spots = [
    [10, 20],
    [12, 22],
    [14, 20],
    [90, 20],
  ] as const;
  expect(spread(spots, 18, 87).map(([, y]) => y)).toEqual([20, 40, 74, 20]);
});
