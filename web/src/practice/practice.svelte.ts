/** The computer's practice at a game that a user has written. This browser keeps the last few results. */

import { parsed, recall, remember } from '../app/storage';
import { isBuiltIn } from '../games/registry';
import { Failure, request } from '../server/request';
import type { Fitting, Ingredients, Practise } from '../wire/protocol';
import { listOf, textOf } from '../workshop/content';

const KEPT = 20;

export const practice = $state<{
  now: { round: number; rounds: number; stop(): void; cutShort(): void } | null;
}>({
  now: null,
});

const kept = () => listOf(parsed(recall('judgements'))).map(textOf);

const gameOf = ({ scenario }: Ingredients) =>
  (typeof scenario === 'string' ? (scenario.split('/')[0] ?? '') : textOf(scenario['game'])).toLowerCase();

/** The battle with what the computer has learned of it. It learns the rest first, unless that is cut short. Throws a `Failure`. */
export async function practised(battle: Ingredients): Promise<Ingredients> {
  if (isBuiltIn(gameOf(battle))) return battle;
  const stopper = new AbortController();
  const fit = (judgement: string, rounds: number) =>
    request<Fitting>('POST', '/fittings', { battle, judgement, rounds } satisfies Practise, stopper.signal);
  const { key, rounds } = await fit('', 0);
  if (!rounds) return battle;
  let fitting = await fit(kept().find((each) => each.startsWith(key)) ?? '', 0);
  const enough = new Error('That will do');
  const cutShort = () => stopper.abort(enough);
  try {
    while (fitting.round < rounds) {
      practice.now = { round: fitting.round, rounds, stop: () => stopper.abort(), cutShort };
      fitting = await fit(fitting.judgement, 1);
    }
  } catch (error) {
    if (!stopper.signal.aborted) throw error;
    if (stopper.signal.reason !== enough)
      throw new Failure('The computer will go on learning from there next time.');
  } finally {
    practice.now = null;
    const others = kept().filter((each) => !each.startsWith(key));
    remember('judgements', JSON.stringify([fitting.judgement, ...others].slice(0, KEPT)));
  }
  return { ...battle, set: { ...battle.set, judgement: fitting.judgement } };
}
