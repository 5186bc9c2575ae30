import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Catalogue, Confirmed, Replay, Sitting, Summary } from '../src/wire/protocol';
import { expect, test } from './fixtures';
import { BINARY } from './server';

/** More seeds for each scenario make a longer search for a difference. */
const SEEDS = Number(process.env['SEEDS'] ?? 1);

const sandtable = (...words: string[]) => execFileSync(BINARY, words, { encoding: 'utf8' });

async function ask<Answer>(page: Page, route: string, data?: unknown): Promise<Answer> {
  const response = await page.request.fetch(`/api${route}`, { method: data ? 'POST' : 'GET', data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

const saveOf = async (page: Page, { id }: Summary) =>
  (await page.request.get(`/api/games/${id}/save`)).text();

test('seeded games have the same journal in both editions, and each opens the saves of the other @site', async ({
  page,
}, info) => {
  const [theirs, ours] = [info.outputPath('installed.json'), info.outputPath('site.json')];
  for (const [scenario, player, set] of [
    ['hominids/clash', 'search:12', { turn_limit: 3 }],
    ['fantasy/pitched-battle', 'drill', { turn_limit: 4 }],
    ['wooden/capture-the-flag', 'drill', { turn_limit: 3 }],
  ] as const) {
    const options = ['--players', `${player},drill`, '--set', `turn_limit=${set.turn_limit}`];
    sandtable('play', scenario, '--seed', '7', '--save', theirs, ...options);
    const seats = [player, 'drill'].map((player) => ({ kind: 'computer', player }));
    const game = await ask<Summary>(page, '/games', { battle: { scenario, set }, seats, seed: 7 });
    const last = JSON.parse(readFileSync(theirs, 'utf8')).journal.length - 1;
    let { entry } = (await ask<Sitting>(page, `/games/${game.id}`)).now;
    while (entry < last) ({ entry } = await ask<Confirmed>(page, `/games/${game.id}/advance`, { entry }));
    expect(await saveOf(page, game)).toBe(readFileSync(theirs, 'utf8'));

    expect(await saveOf(page, await ask(page, '/saves', readFileSync(theirs)))).toBe(
      await saveOf(page, game),
    );
    writeFileSync(ours, await saveOf(page, game));
    sandtable('replay', ours, '--verify');
  }
});

test("a lab's game of each scenario is the same in both editions @site", async ({ page }, info) => {
  test.setTimeout(180_000 * SEEDS);
  const { games } = await ask<Catalogue>(page, '/catalogue');
  const file = info.outputPath('installed.json');
  // A game of Wooden Wars is slow, so unless asked for more, one scenario stands for the rest.
  for (const { key } of games.flatMap((it) => it.scenarios.slice(0, it.key === 'wooden' ? SEEDS : undefined)))
    for (let seed = 1; seed <= SEEDS; seed++) {
      sandtable('playtest', key, '--seed', `${seed}`, '--only', '0', '--save', file);
      const scenario = await ask<Replay['scenario']>(page, `/scenarios/${key}`);
      const replay: Replay = { scenario, players: ['drill', 'drill'], seed: `${seed}`, number: 0 };
      const { journal } = JSON.parse(await saveOf(page, await ask(page, '/lab/games', replay)));
      expect(journal, `${key}, seed ${seed}`).toEqual(JSON.parse(readFileSync(file, 'utf8')).journal);
    }
});
