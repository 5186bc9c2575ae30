import { expect, test } from 'vitest';
import { percent } from './chance';

test('a chance is rounded, but never to a certainty', () => {
  const shown = [0, 1 / 1296, 7 / 36, 1295 / 1296, 1].map((value) => percent({ value }));
  expect(shown).toEqual(['0%', '<1%', '19%', '>99%', '100%']);
});
