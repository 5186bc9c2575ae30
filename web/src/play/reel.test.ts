import { expect, test } from 'vitest';
import type { Frame, LogLine, Still, Update } from '../wire/protocol';
import { Clock } from './clock';
import { Reel } from './reel.svelte';

const still = (entry: number) => ({ entry }) as Still;
const line = (entry: number, rule: string | null): LogLine => ({
  entry,
  rule,
  text: [],
  weight: 'plain',
  undone: false,
});

function frame(entry: number, backTo: number | null = null): Frame {
  return {
    after: still(entry),
    events: [],
    log: [line(entry, backTo === null ? 'H4' : null)],
    drawn: false,
    back_to: backTo,
  };
}

function update(frames: Frame[], now?: number): Update {
  const through = frames.at(-1)?.after.entry ?? 0;
  return { frames, through, now: still(now ?? through), undo: null };
}

function reel(speed = 1) {
  /** For each frame animated: its entry, and the entry and log on the screen meanwhile. */
  const seen: number[][] = [];
  const shown: Reel = new Reel(
    { now: still(0), log: [], undo: null },
    new Clock(() => speed),
    async ({ after }) => {
      await Promise.resolve();
      seen.push([after.entry, shown.still.entry, shown.log.length]);
    },
  );
  return { shown, seen };
}

test('frames are acted out in order, and neither table nor log gives a result away early', async () => {
  const { shown, seen } = reel();
  await Promise.all([shown.receive(update([frame(1), frame(2)])), shown.receive(update([frame(3)]))]);
  expect(seen).toEqual([
    [1, 0, 0],
    [2, 1, 1],
    [3, 2, 2],
  ]);
  expect([shown.still.entry, shown.caughtUp]).toEqual([3, true]);
});

test('a frame sent again after a reconnection is shown once', async () => {
  const { shown } = reel();
  await shown.receive(update([frame(1)]));
  await shown.receive(update([frame(1), frame(2)]));
  expect(shown.log.map(({ entry }) => entry)).toEqual([1, 2]);
});

test('it is not caught up while the server has more to send', async () => {
  const { shown } = reel();
  await shown.receive(update([frame(1)], 9));
  expect([shown.still.entry, shown.caughtUp]).toEqual([1, false]);
});

test('an undo strikes out only what it took back', async () => {
  const { shown } = reel();
  await shown.receive(update([frame(1), frame(2), frame(3, 1)]));
  expect(shown.log.map(({ undone }) => undone)).toEqual([false, true, false]);
});

test('nothing is acted out with animation off, or after a long absence', async () => {
  const [off, away] = [reel(Infinity), reel()];
  await off.shown.receive(update([frame(1)]));
  await away.shown.receive(update(Array.from({ length: 400 }, (_, i) => frame(i + 1))));
  expect([off.seen, away.seen, away.shown.still.entry]).toEqual([[], [], 400]);
});
