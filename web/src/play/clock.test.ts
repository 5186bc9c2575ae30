import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Clock } from './clock';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw: () => void) => setTimeout(draw, 10));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the pace divides the duration, and the last share is 1', async () => {
  let share = 0;
  void new Clock(() => 2).tween(1000, (now) => (share = now));
  await vi.advanceTimersByTimeAsync(250);
  expect(share).toBeCloseTo(0.5);
  await vi.advanceTimersByTimeAsync(250);
  expect([share, vi.getTimerCount()]).toEqual([1, 0]);
});

test('hurrying ends this animation and the next, until the clock relaxes', async () => {
  const clock = new Clock(() => 1);
  const running = clock.wait(1000);
  clock.hurry();
  await running;
  await clock.wait(1000);
  clock.relax();
  expect(clock.skipping).toBe(false);
});

test('with animation off only the end is drawn', async () => {
  const shares: number[] = [];
  await new Clock(() => Infinity).tween(1000, (share) => shares.push(share));
  expect(shares).toEqual([1]);
});
