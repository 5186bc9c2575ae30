import { expect, test } from 'vitest';
import { typeDigit } from './typed-face';

test('one digit is a face of a small die, unless the die has no such face', () => {
  expect(typeDigit('', '4', 6)).toEqual({ face: 4 });
  expect(typeDigit('', '7', 6)).toBeNull();
  expect(typeDigit('', '0', 6)).toBeNull();
});

test('a D10 takes 1 at once, and 0 for ten', () => {
  expect([typeDigit('', '1', 10), typeDigit('', '0', 10)]).toEqual([{ face: 1 }, { face: 10 }]);
});

test('a larger die waits only while a second digit could follow', () => {
  expect(typeDigit('', '1', 12)).toEqual({ begun: '1' });
  expect(typeDigit('1', '2', 12)).toEqual({ face: 12 });
  expect(typeDigit('1', '3', 12)).toBeNull();
  expect(typeDigit('', '2', 12)).toEqual({ face: 2 });
});
