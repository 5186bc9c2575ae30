import { expect, test } from 'vitest';
import { copyName, differences, freshKey, overlay, underUsualRules, valueAt, withValue } from './content';

test('a change makes the tables and lists on its way, and leaves the old content alone', () => {
  const old = { game: 'hominids' };
  expect(withValue(old, ['terrain', 0, 'kind'], 'hill')).toEqual({ ...old, terrain: [{ kind: 'hill' }] });
  expect(old).toEqual({ game: 'hominids' });
});

test('taking out an item closes the gap, and taking out nothing makes nothing', () => {
  expect(withValue({ list: ['a', 'b', 'c'] }, ['list', 1], undefined)).toEqual({ list: ['a', 'c'] });
  expect(withValue({}, ['rules', 'rush'], undefined)).toEqual({});
});

test('a row may be called what an object’s own methods are', () => {
  expect(valueAt({}, ['constructor'])).toBeUndefined();
  expect(overlay({ a: 1 }, { constructor: { name: 'Builder' } })).toEqual({
    a: 1,
    constructor: { name: 'Builder' },
  });
});

test('a changed cell and a new row are each one difference, and a usual value is none', () => {
  const usual = { rush: 6, troops: { knights: { rank: 3, move: 12 } } };
  const rules = { rush: 6, troops: { knights: { rank: 4 }, trolls: { name: 'Trolls', rank: 5 } } };
  expect(differences(rules, usual)).toEqual([
    ['troops', 'knights', 'rank'],
    ['troops', 'trolls'],
  ]);
  expect(valueAt(overlay(usual, rules), ['troops', 'knights'])).toEqual({ rank: 4, move: 12 });
});

test.each([
  ['Men-at-arms', 'men_at_arms_2'],
  ['St. Olaf’s Guard', 'st_olaf_s_guard'],
  ['Тролли', 'тролли'],
  ['7', 'row_7'],
  ['!!', 'row'],
])('a new row called %s gets the key %s', (name, key) => {
  expect(freshKey(name, ['men_at_arms'])).toBe(key);
});

test('under the usual rules a scenario keeps only the new rows that it names', () => {
  const usual = { rush: 6, troops: { knights: { rank: 3 } } };
  const rules = { rush: 8, troops: { knights: { rank: 4 }, trolls: { rank: 5 }, imps: { rank: 1 } } };
  const sides = [{ pieces: [{ troop: 'trolls' }, { troop: 'knights' }] }];
  expect(underUsualRules({ rules, sides }, usual)).toEqual({
    sides,
    rules: { troops: { trolls: { rank: 5 } } },
  });
});

test('a copy of a copy is numbered', () => {
  expect(copyName('Clash', [])).toBe('Clash (copy)');
  expect(copyName('Clash (copy)', ['Clash (copy)', 'Clash (copy 2)'])).toBe('Clash (copy 3)');
});
