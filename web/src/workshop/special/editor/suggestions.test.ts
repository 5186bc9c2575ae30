import { expect, test } from 'vitest';
import type { WordGroup } from '../../../wire/protocol';
import { opensBlock } from './grammar';
import { suggestions } from './suggestions';

const group = (
  after: string[],
  name: string,
  takes: string[],
  gives: string | null,
  text = '',
): WordGroup => ({
  title: name,
  text: '',
  after,
  entries: [{ name, takes, needs: takes.length, gives, text }],
});

const GROUPS = [
  group(['during', ') instead of'], 'shooting', [], null),
  group(['before', 'after', 'when', 'instead of'], 'rout', ['unit'], null),
  group(['when', 'after'], 'charged', ['unit', 'target'], null),
  group(['change'], 'morale', ['unit'], 'a number'),
  group([], 'hit', ['unit', 'hits'], null),
  group([], 'troop', [], null, 'A row of `troops`: `levies`, `giant`. Its columns are `rank`.'),
];

const HEAD = '# Title\n\n```rules\nnumber reach = 3"\nmark shaken\nwhen rout\n  let gone = 1\n';
const offered = (typed: string) => suggestions(HEAD + typed, HEAD + typed, GROUPS).map(({ label }) => label);

test('a keyword calls for its own words, and for no others', () => {
  expect(offered('change ')).toEqual(['morale']);
  expect(offered('when ')).toEqual(['rout', 'charged']);
  expect(offered('instead of ')).toEqual(['rout']);
  expect(offered('action Go (it: own unit) instead of ')).toEqual(['shooting']);
  expect(offered('action Go (it: own unit) during ')).toEqual(['shooting']);
});

test('the names in scope are those of this block and of the file', () => {
  const names = offered('when charged\n  for each friend within 2"\n    let near = 1\n    hit ');
  expect(names).toEqual(expect.arrayContaining(['unit', 'target', 'friend', 'near', 'reach', 'giant']));
  expect(names).not.toContain('gone');
  expect(offered('  if unit.')).toEqual(['shaken', 'morale', 'rank']);
  expect(offered('  ')).toEqual(expect.arrayContaining(['hit', 'rout', 'require']));
  expect(offered('  ')).not.toContain('troop');
});

test('prose, texts and new names are left alone, except in braces', () => {
  for (const typed of ['```\nSome ', '  say "They ', '  let ', '  # a ']) expect(offered(typed)).toEqual([]);
  expect(offered('```\nWithin {')).toEqual(['reach']);
  expect(offered('  say "They {')).toContain('gone');
});

test('a line opens a block only if it needs one', () => {
  const opening = ['when rout', 'change may_move', '  else', '  if x > 1', 'change may_move if x'];
  const whole = ['change morale by 1 if x', '  if x then stop', '  hit unit, 1 if x', 'number x = 1'];
  expect([...opening, ...whole].filter(opensBlock)).toEqual(opening);
});
