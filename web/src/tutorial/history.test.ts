import { expect, test } from 'vitest';
import type { Update } from '../wire/protocol';
import { History } from './history';

/** A journal whose entry 3 takes the game back to entry 1. It is told two entries at a time. */
const JOURNAL = [['enraged'], ['lobbed', 'hit'], [], ['rushed']];

async function updateAfter(entry: number): Promise<Update> {
  const all = JOURNAL.map((events, i) => ({ after: { entry: i + 1 }, events, back_to: i === 2 ? 1 : null }));
  const through = Math.min(entry + 2, JOURNAL.length);
  return { frames: all.slice(entry, through), through, now: { entry: JOURNAL.length } } as Update;
}

test('what was undone is forgotten', async () => {
  const history = new History(updateAfter);
  expect(await history.eventsThrough(2)).toEqual(['enraged', 'lobbed', 'hit']);
  expect(await history.eventsThrough(4)).toEqual(['enraged', 'rushed']);
});

test('nothing is told before the table has shown it, nor twice to two who ask at once', async () => {
  const history = new History(updateAfter);
  const told = await Promise.all([history.eventsThrough(1), history.eventsThrough(1)]);
  expect(told).toEqual([['enraged'], ['enraged']]);
});
