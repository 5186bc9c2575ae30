import { expect, test } from 'vitest';
import { suggested } from './suggestion';
import type { Scene } from './wire';

const scene = { throw: { unit: 2 } } as Scene;

test('a move is shown as a ghost, and an attack as a target', () => {
  expect(suggested(scene, { type: 'move', unit: 1, to: [3, 4], facing: 90 }).ghosts).toEqual([
    { piece: 1, at: [3, 4], facing: 90 },
  ]);
  expect(suggested(scene, { type: 'shoot', unit: 1, target: 100 })).toMatchObject({
    actor: 1,
    targets: [100],
  });
});

test('a swap marks its card and both units', () => {
  const swap = suggested(scene, {
    type: 'cast',
    commander: 0,
    spell: 'swap',
    target: 1,
    swap: { other: 100 },
  });
  expect(swap).toMatchObject({ card: { commander: 0, spell: 'swap' }, targets: [1, 100] });
});

test('a re-roll marks the die and the unit whose die it is', () => {
  expect(suggested(scene, { type: 'reroll', die: 1 })).toMatchObject({ actor: 2, die: 1 });
});
