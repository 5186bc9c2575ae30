import { expect, test } from 'vitest';
import type { Event, UnitScene } from '../wire';
import { verdictOf } from './verdict';

const pieces = [
  { name: 'Guns', side: 0 },
  { name: 'Hussars', side: 0 },
  { name: 'Guards', side: 1 },
] as UnitScene[];
const felled = (unit: number, count: number): Event => ({
  type: 'felled',
  by: 0,
  unit,
  formation: 'line',
  felled: Array.from({ length: count }, (_, figure) => ({ figure, at: [0, 0] })),
});
const fault = (type: 'foul' | 'bounce_back'): Event => ({ type, unit: 0, figure: 3, at: [0, 0] });
const said = (...events: Event[]) => {
  const { title, why, rule } = verdictOf(events, { pieces });
  return `${title} ${why.map((span) => (typeof span === 'string' ? span : 'name' in span && span.name)).join('')} ${rule}`;
};

test('a hit counts everyone who fell, and owns up to friends', () => {
  expect(said(felled(2, 4), felled(1, 1))).toBe(
    '5 down! 4 of Guards, and 1 of Hussars, on its own side. W12',
  );
});

test('a foul and a bounce-back each give their rule', () => {
  expect(said(fault('foul'))).toMatch(/^Foul! .* W10$/);
  expect(said(fault('bounce_back'))).toMatch(/^Bounce-back .* W11$/);
});

test('a battery can hit with one ball and foul with another', () => {
  expect(said(fault('foul'), felled(2, 2))).toBe('2 down! 2 of Guards. Another ball was a foul. W12');
});
