/** The browser edition's rows of `docs/performance.md`. It prints them, and judges only that each run was whole. */

import { chromium, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { button, wanted } from '../e2e/desk';
import { expect, test } from '../e2e/fixtures';
import { BINARY } from '../e2e/server';
import { SITE_DIR } from '../e2e/site';
import type { Experiment, Run } from '../src/wire/protocol';

const TRIES = 3;
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

async function seconds(deed: () => unknown): Promise<number> {
  const began = performance.now();
  await deed();
  return (performance.now() - began) / 1000;
}

async function playtest(page: Page, scenario: string, games: number): Promise<void> {
  const data: Experiment = { battle: { scenario }, question: { type: 'playtest' }, games };
  const { id }: Run = await (await page.request.post('/api/lab/runs', { data })).json();
  let state = 'running';
  while (state === 'running') {
    await sleep(100);
    const runs: Run[] = await (await page.request.get('/api/lab/runs')).json();
    state = runs.find((run) => run.id === id)?.state ?? 'lost';
  }
  expect(state).toBe('done');
}

for (const workers of [1, 2])
  test(`the lab on ${workers}`, async ({ page }, info) => {
    await page.addInitScript(
      `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${workers} })`,
    );
    for (const [scenario, each] of [
      ['hominids/clash', 20_000],
      ['fantasy/pitched-battle', 3000],
      ['wooden/capture-the-flag', 12],
    ] as const) {
      const games = each * workers;
      const options = [
        '--games',
        `${games}`,
        '--threads',
        `${workers}`,
        '--report',
        info.outputPath('report.html'),
      ];
      let [native, site] = [Infinity, Infinity];
      for (let tried = 0; tried < TRIES; tried++) {
        native = Math.min(
          native,
          await seconds(() => execFileSync(BINARY, ['playtest', scenario, ...options])),
        );
        site = Math.min(site, await seconds(() => playtest(page, scenario, games)));
      }
      const rates = `${(games / site).toPrecision(3)} against ${(games / native).toPrecision(3)}`;
      row(
        `The lab on ${workers}: ${scenario}`,
        `${(native / site).toFixed(2)} of native, ${rates} games a second`,
      );
    }
  });

test('what is fetched', async ({ page }) => {
  const bodies: Promise<Buffer>[] = [];
  // The module never comes, so the home page is shown to need none of it.
  await page.context().route('**/*.bin', () => {});
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto('/');
  await expect(button(page, /^Play /)).toHaveCount(3);
  await sleep(1000);
  const home = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  row('The home page, gzipped', `${(home / 1000).toFixed(0)} kB`);
  for (const name of readdirSync(join(SITE_DIR, 'assets')).filter((name) => name.endsWith('.bin')))
    row(name, `${(statSync(join(SITE_DIR, 'assets', name)).size / 1e6).toFixed(2)} MB`);
});

// Chromium's throttle leaves workers at full speed. Four times the unslowed figure is the most that slowing them too could give.
test('a second visit', async ({ server, launchOptions }, info) => {
  const visit = () =>
    chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions,
      reducedMotion: 'reduce',
    });
  const first = await visit();
  const installing = await first.newPage();
  await installing.goto(server.url);
  await installing.evaluate(async () => void (await navigator.serviceWorker.ready));
  await first.close();

  for (const title of ['War of the Hominids', 'One Hour Fantasy', 'Wooden Wars'])
    for (const rate of [4, 1]) {
      const times: [number, number][] = [];
      for (let tried = 0; tried < TRIES; tried++) {
        const context = await visit();
        const page = await context.newPage();
        const play = async (): Promise<[number, number]> => [
          await seconds(() => page.goto(server.url).then(() => button(page, `Play ${title}`).waitFor())),
          await seconds(async () => {
            await button(page, `Play ${title}`).dispatchEvent('click');
            expect(await wanted(page)).toBe('yours');
          }),
        ];
        await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
        times.push(await play());
        await context.close();
      }
      const [home, prompt] = times.sort((a, b) => a[1] - b[1])[(TRIES - 1) / 2] ?? [NaN, NaN];
      row(
        `${title}, with the page slowed ${rate} times`,
        `${prompt.toFixed(2)} s from Play, after ${home.toFixed(2)} s for the home page`,
      );
    }
});
