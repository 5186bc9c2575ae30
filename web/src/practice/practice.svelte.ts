/** The computer's practice at a game that a user has written. This browser keeps the last few results. */

import { parsed, recall, remember } from '../app/storage';
import { isBuiltIn } from '../games/registry';
import { Failure, request } from '../server/request';
import type { Fitting, Ingredients, Practise } from '../wire/protocol';
import { listOf, textOf } from '../workshop/content';

const KEPT = 20;

export const practice = $state<{ now: { round: number; rounds: number; stop(): void } | null }>({
  now: null,
});

const kept = () => listOf(parsed(recall('judgements'))).map(textOf);

const gameOf = ({ scenario }: Ingredients) =>
  (typeof scenario === 'string' ? (scenario.split('/')[0] ?? '') : textOf(scenario['game'])).toLowerCase();

/** The battle with what the computer has learned of it. It learns the rest first, if it `isNeeded`. Throws a `Failure`. */
export async function practised(battle: Ingredients, isNeeded = true): Promise<Ingredients> {
  if (isBuiltIn(gameOf(battle))) return battle;
  const stopper = new AbortController();
  const fit = (judgement: string, rounds: number) =>
    request<Fitting>('POST', '/fittings', { battle, judgement, rounds } satisfies Practise, stopper.signal);
  const { key, rounds } = await fit('', 0);
  if (!rounds) return battle;
  let fitting = await fit(kept().find((each) => each.startsWith(key)) ?? '', 0);
  if (fitting.round < rounds && !isNeeded) return battle;
  try {
    while (fitting.round < rounds) {
      practice.now = { round: fitting.round, rounds, stop: () => stopper.abort() };
      fitting = await fit(fitting.judgement, 1);
    }
  } catch (error) {
    throw stopper.signal.aborted
      ? new Failure('The computer will go on learning from there next time.')
      : error;
  } finally {
    practice.now = null;
    const others = kept().filter((each) => !each.startsWith(key));
    remember('judgements', JSON.stringify([fitting.judgement, ...others].slice(0, KEPT)));
  }
  return { ...battle, set: { ...battle.set, judgement: fitting.judgement } };
}
