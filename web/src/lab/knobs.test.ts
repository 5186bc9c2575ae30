import { expect, test } from 'vitest';
import type { Knob, KnobKind } from '../wire/protocol';
import { another, neighbours } from './knobs';

const knob = (value: Knob['value'], kind: KnobKind): Knob => ({
  key: '',
  label: '',
  group: '',
  text: '',
  value,
  kind,
});
const number = (least: number, most: number, whole = true): KnobKind => ({
  type: 'number',
  least,
  most,
  whole,
  inches: false,
});

test('the values to try first lie round the present one, within the range', () => {
  expect(neighbours(knob(30, number(1, 1000)))).toEqual([18, 24, 30, 36, 42]);
  expect(neighbours(knob(1, number(0, 5)))).toEqual([0, 1, 2, 3]);
  expect(neighbours(knob(0.5, number(0, 1, false)))).toEqual([0.3, 0.4, 0.5, 0.6, 0.7]);
  expect(neighbours(knob('D6-1', { type: 'words' }))).toEqual(['D6-2', 'D6-1', 'D6']);
});

test('a change starts as something other than the present value', () => {
  expect(another(knob(5, number(0, 5)))).toBe(4);
  expect(another(knob(true, { type: 'flag' }))).toBe(false);
  expect(another(knob(null, { type: 'choice', options: ['yetis', 'sasquatches'] }))).toBe('yetis');
});
