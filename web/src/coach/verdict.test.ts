import { expect, test } from 'vitest';
import type { Side } from '../wire/protocol';
import { verdict } from './verdict';

const SIDES = ['Red', 'Blue'] as const;

/** The verdict on a game in which Red's chance went through `chances`. */
function said(
  luck: number,
  mistakes: [number, number],
  winner: Side | null,
  way = 'Enemy wiped out',
  chances = [0.5, 0.5],
) {
  const points = chances.map((chance, entry) => ({ entry, turn: 1, chance, luck: 0, mistakes }));
  return verdict({ luck, mistakes, points, unjudged: 0 }, { winner, way }, SIDES);
}

test('the verdict is told from the winner’s side', () => {
  expect(said(0.7, [0.4, 0.1], 0)).toBe('Red won by luck, in spite of worse choices.');
  expect(said(0.3, [0.8, 0.1], 1)).toBe('Blue won by better choices, against the run of the luck.');
});

test('when both helped, it says which counted for more only if one clearly did', () => {
  expect(said(-0.15, [0.5, 0.1], 1)).toContain('the choices counted for more');
  expect(said(-0.25, [0.3, 0.03], 1)).toBe('Blue had both the luck and the better choices.');
});

test('a resignation is put down to neither luck nor choices', () => {
  expect(said(0, [0.02, 0], 1, 'Resigned', [0.5, 0.48])).toBe(
    'Red resigned, with a chance of about 48%. Luck played no part, and neither side made clearly better choices.',
  );
  expect(said(0.4, [0, 0.05], 0, 'Resigned', [0.5, 0.95])).toBe(
    'Blue resigned, with a chance of about 5%. Red had the luck, and neither side made clearly better choices.',
  );
  expect(said(0, [0, 0], 0, 'Resigned', [])).toBe(
    'Blue resigned before play began, so there is nothing to judge.',
  );
});

test('no luck, or next to none, is not a run of luck', () => {
  for (const luck of [0, -0.03]) expect(said(luck, [0, 0.5], 0)).toBe('Red won mainly by better choices.');
  expect(said(0.5, [0.02, 0], 0)).toBe('Red won mainly by luck.');
});

test('a win that the totals do not add up to is not put down to them', () => {
  expect(said(0.02, [0, 0.01], 0)).toMatch(/^The review cannot say why Red won\./);
  expect(said(0.15, [0.6, 0], 0)).toBe(
    'The review cannot say why Red won. Red had the luck, and Blue made the better choices.',
  );
  expect(said(0, [0, 0], 1, 'Enemy wiped out', [0.1, 0])).toMatch(
    /^Blue had the better of it from the start\./,
  );
});

test('a draw says who had the luck and who the better choices', () => {
  expect(said(0.3, [0.3, 0], null)).toBe(
    'It was a draw. Red had the luck, and Blue made the better choices.',
  );
});

test('no verdict is drawn from a part of a game', () => {
  const mistakes: [number, number] = [0, 0];
  const points = [{ entry: 9, turn: 1, chance: 1, luck: 0.5, mistakes }];
  expect(verdict({ luck: 0.5, mistakes, points, unjudged: 1200 }, { winner: 0, way: '' }, SIDES)).toMatch(
    /only 1 of its 1,201 choices and rolls, so it cannot say what decided the game/,
  );
});
