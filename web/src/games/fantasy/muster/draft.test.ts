import { expect, test } from 'vitest';
import { Draft } from './draft.svelte';

test('a piece with a count becomes that many units, and its commander is with the first', () => {
  const draft = new Draft({ pieces: [{ troop: 'levies', count: 3, commander: 'Meg', at: [1, 1] }] });
  expect(draft.army.pieces).toEqual([
    { troop: 'levies', commander: 'Meg' },
    { troop: 'levies' },
    { troop: 'levies' },
  ]);
});

test('the first unit brings a commander, and the next commander has another name', () => {
  const draft = new Draft();
  for (const troop of ['ogres', 'levies']) draft.add(troop);
  expect(draft.units.map(({ commander }) => commander !== null)).toEqual([true, false]);
  for (const unit of draft.units.slice(1)) draft.toggleCommander(unit);
  expect(new Set(draft.army.pieces.map(({ commander }) => commander ?? 'Lady Maren')).size).toBe(2);
});

test('a commander whose name is rubbed out is still a commander', () => {
  expect(new Draft({ pieces: [{ troop: 'levies', commander: ' ' }] }).army.pieces[0]?.commander).toBe('');
});
