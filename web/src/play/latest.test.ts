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

test('a deed builds on the answer to the last question, and the next deed on what that one asked', async () => {
  const latest = new Latest(async (question: number) => question * 10);
  const seen: (number | undefined)[] = [];
  const askForMore = () => {
    seen.push(latest.current?.answer);
    latest.ask((latest.current?.answer ?? 0) + 1);
  };
  for (const question of [1, 2]) latest.ask(question);
  latest.whenAnswered(askForMore);
  latest.whenAnswered(askForMore);
  await vi.waitFor(() => expect(latest.behind).toBe(false));
  expect(seen).toEqual([20, 210]);

  latest.whenAnswered(askForMore);
  expect(seen).toEqual([20, 210, 2110]);
});

test('clearing drops the deeds that were waiting', async () => {
  const [latest, deed] = [new Latest(async (question: number) => question), vi.fn()];
  latest.ask(1);
  latest.whenAnswered(deed);
  latest.clear();
  await vi.waitFor(() => expect(latest.behind).toBe(false));
  expect(deed).not.toHaveBeenCalled();
});
