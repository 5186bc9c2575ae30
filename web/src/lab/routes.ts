import { practised } from '../practice/practice.svelte';
import { request, requestFile } from '../server/request';
import type * as wire from '../wire/protocol';

const run = (id: string) => `/lab/runs/${encodeURIComponent(id)}`;

/** The lab's routes, as `docs/protocol.md` lists them. */
export const lab = {
  card: (battle: wire.Ingredients) => request<wire.BattleCard>('POST', '/lab/battles', battle),
  runs: () => request<wire.Run[]>('GET', '/lab/runs'),
  async start({ battle, question, ...options }: wire.Experiment) {
    battle = await practised(battle);
    if (question.type === 'compare' && question.other)
      question = { ...question, other: await practised(question.other) };
    return request<wire.Run>('POST', '/lab/runs', { battle, question, ...options });
  },
  look: (id: string) => request<wire.Run>('GET', run(id)),
  stop: (id: string) => request<wire.Run>('POST', `${run(id)}/stop`),
  file: (id: string) =>
    requestFile('GET', `${run(id)}/report.html?origin=${encodeURIComponent(location.origin)}`),
  style: () => request<string>('GET', '/lab/report.css'),
  replay: (game: Partial<wire.Replay>) => request<wire.Summary>('POST', '/lab/games', game),
  odds: (query: wire.OddsQuery) => request<wire.Reckoning>('POST', '/odds', query),
};
