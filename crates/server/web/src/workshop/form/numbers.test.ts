import { expect, test } from 'vitest';
import { readNumber, showNumber } from './numbers';

test.each([
  ['6', 6],
  [' 1,5 ', 1.5],
  ['−2', -2],
  ['+1', 1],
  ['9"', 9],
  ['.5', 0.5],
  ['', undefined],
  ['1,000', '1,000'],
  ['lots', 'lots'],
  ['1e999', '1e999'],
])('%j is read as %j', (typed, value) => {
  expect(readNumber(typed, 1)).toBe(value);
});

test('a length in the player’s own unit comes back as it was typed', () => {
  expect(readNumber('15.24 cm', 2.54)).toBe(6);
  expect(showNumber(readNumber('20', 2.54), 2.54)).toBe('20');
});
