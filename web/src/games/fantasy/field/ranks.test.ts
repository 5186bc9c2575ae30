import { expect, test } from 'vitest';
import { ranksOf } from './ranks';

test('hits thin the ranks, but never empty a base', () => {
  expect(ranksOf('shieldwall', 10, false).places.length).toBeLessThan(
    ranksOf('shieldwall', 0, false).places.length,
  );
  for (const drawing of ['giant', 'knights', 'levies'] as const)
    for (const small of [true, false]) expect(ranksOf(drawing, 9999, small).places).not.toEqual([]);
});
