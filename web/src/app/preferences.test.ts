import { expect, test } from 'vitest';
import { INCHES } from './lengths';
import { parsePreferences } from './preferences';

test('stored preferences come back', () => {
  const chosen = { scale: { unit: 'cm', perInch: 1 }, pace: 'fast' };
  expect(parsePreferences(JSON.stringify(chosen))).toEqual(chosen);
});

test.each([null, '', '{"scale', '7', 'null', '{"scale":{"unit":"cm","perInch":0},"pace":"toString"}'])(
  'damaged preferences give the defaults: %s',
  (stored) => expect(parsePreferences(stored)).toEqual({ scale: INCHES, pace: null }),
);

test('one bad preference does not lose the others', () => {
  expect(parsePreferences('{"scale":{"unit":"cubit"},"pace":"off"}')).toEqual({ scale: INCHES, pace: 'off' });
});
