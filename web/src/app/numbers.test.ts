import { expect, test } from 'vitest';
import { INCHES, type Scale } from './lengths';
import { exactLength, readNumber, showNumber } from './numbers';

const CM: Scale = { unit: 'cm', perInch: 2.54 };
const MM: Scale = { unit: 'mm', perInch: 25.4 };

test.each([
  ['6', 6],
  [' 1,5 ', 1.5],
  ['−2', -2],
  ['+1', 1],
  ['.5', 0.5],
  ['', undefined],
])('%j is read as %j', (typed, value) => {
  expect(readNumber(typed, undefined)).toBe(value);
});

test.each(['6"', '6″', '6”', '6in', '6 Inches', '15.24 cm', '15,24cm', '152.4mm'])(
  '%j is six inches, whichever unit is chosen',
  (typed) => expect([INCHES, CM, MM].map((scale) => readNumber(typed, scale))).toEqual([6, 6, 6]),
);

test('at a scale, every length is one on the player’s own table', () => {
  const small: Scale = { unit: 'cm', perInch: 1 };
  expect(['6', '6 cm', '60mm', '1"'].map((typed) => readNumber(typed, small))).toEqual([6, 6, 6, 2.54]);
});

test.each(['1,000', '1,000 mm', 'lots', '1e999', '6 ft', '1/2"', '6 7', '90°'])('%j stays text', (typed) => {
  expect([readNumber(typed, CM), readNumber(typed, undefined)]).toEqual([typed, typed]);
});

test('only a length takes a unit, and only an angle takes degrees', () => {
  expect([readNumber('6 cm', undefined), readNumber('6"', 'degrees')]).toEqual(['6 cm', '6"']);
  expect(readNumber('90°', 'degrees')).toBe(90);
});

test('a length in the player’s own unit comes back as it was typed', () => {
  for (let typed = 1; typed < 500; typed++)
    for (const scale of [CM, MM]) expect(showNumber(readNumber(`${typed}`, scale), scale)).toBe(`${typed}`);
  expect(readNumber(exactLength(1, CM), CM)).toBe(1);
});
