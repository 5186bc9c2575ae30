import { expect, test } from 'vitest';
import { formatLength, INCHES } from './lengths';

test('inches show to a tenth, with no idle zero', () => {
  expect([6, 6.04, 9.26].map((inches) => formatLength(inches, INCHES))).toEqual(['6″', '6″', '9.3″']);
});

test('a gap of less than a tenth does not read as contact', () => {
  expect(formatLength(0.04, INCHES)).toBe('0.04″');
});

test('a length follows both the unit and the scale', () => {
  expect(formatLength(6, { unit: 'cm', perInch: 2.54 })).toBe('15.2\u00a0cm');
  expect(formatLength(6, { unit: 'cm', perInch: 1 })).toBe('6\u00a0cm');
  expect(formatLength(6, { unit: 'mm', perInch: 25.4 })).toBe('152\u00a0mm');
  expect(formatLength(6, { unit: 'in', perInch: 0.5 })).toBe('3″');
});
