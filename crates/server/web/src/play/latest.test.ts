import { expect, test, vi } from 'vitest';
import { Latest } from './latest.svelte';

test('questions overtaken while one is out are never asked', async () => {
  const asked: number[] = [];
  const latest = new Latest(async (question: number) => asked.push(question) && question * 10);
  for (const question of [1, 2, 3, 4]) latest.ask(question);
  await vi.waitFor(() => expect(latest.current).toEqual({ question: 4, answer: 40 }));
  expect(asked).toEqual([1, 4]);
});

test('an answer that arrives after clearing is dropped', async () => {
  const latest = new Latest(async (question: number) => question);
  latest.ask(1);
  latest.clear();
  await new Promise((resolve) => setTimeout(resolve));
  expect(latest.current).toBeNull();
});
