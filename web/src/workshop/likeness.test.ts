import { expect, test } from 'vitest';
import { likenessOf } from './likeness';

test('a piece has its own picture, or else its side’s of its kind, or else its kind’s', () => {
  const pictures = { old_nosey: 'named', knights: 'first', knights_2: 'second', table: 'map' };
  const found = (side: number, ...known: (string | undefined)[]) => likenessOf(pictures, { side, known });
  expect(found(1, 'Old Nosey', 'knights')).toBe('named');
  expect([0, 1].map((side) => found(side, undefined, 'knights'))).toEqual(['first', 'second']);
  expect(found(0, 'Table', 'constructor')).toBeUndefined();
});
