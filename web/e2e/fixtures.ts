import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Ingredients, NewGame, Seat, Summary } from '../src/wire/protocol';
import { isLeftToOtherEdition, isSite, pageOf, turnTo } from './edition';
import { pressDeliberately } from './pace';
import { Server } from './server';
import { Site } from './site';
import { expose, isExposed, reachWorkers } from './worker';

/** Milliseconds to add to each of a page's requests, to find what works only on a fast link. */
const LATENCY = Number(process.env['LATENCY'] ?? 0);

export const PERSON: Seat = { kind: 'person' };
export const DRILL: Seat = { kind: 'computer', player: 'drill' };

async function slowDown(page: Page, latency: number): Promise<void> {
  const link = await page.context().newCDPSession(page);
  await link.send('Network.enable');
  await link.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

/** Fits a browser for tests. In the site, its pages' `goto` and `request` then work as in the installed edition. */
export async function prepare(context: BrowserContext, server: Server | Site): Promise<void> {
  await pressDeliberately(context);
  // The wooden floor is drawn in software here, and a quarter of the pixels take half the time.
  if (!process.env['SCREENSHOTS']) await context.addInitScript('devicePixelRatio = 0.5');
  if (!(server instanceof Site)) return;
  context.on('page', (page) => {
    const goto = page.goto.bind(page);
    page.goto = (to, options) => goto(to.startsWith('/') ? server.addressOf(to) : to, options);
  });
  await reachWorkers(context);
}

type Begin = (battle: Ingredients, options?: Partial<Omit<NewGame, 'battle'>>) => Promise<void>;

export const test = base.extend<{ shareOut: undefined; server: Server | Site; begin: Begin }>({
  // Playwright reads a fixture's needs from its first parameter, even when it has none.
  /* eslint-disable no-empty-pattern */
  shareOut: [
    ({}, use, info) => {
      info.skip(isLeftToOtherEdition(info), 'It runs in the other edition.');
      return use(undefined);
    },
    { auto: true },
  ],

  server: async ({}, use) => {
    const data = await mkdtemp(join(tmpdir(), 'sandtable-'));
    const server = isSite() ? new Site() : new Server(data);
    await server.start();
    await use(server);
    await server.stop();
    await rm(data, { recursive: true });
  },

  /* eslint-enable no-empty-pattern */

  baseURL: ({ server }, use) => use(server.url),

  // This browser is the owner's. Any other that a test opens is a guest's.
  context: async ({ context, server }, use) => {
    if (server instanceof Server) await context.request.get(server.ownersLink);
    await prepare(context, server);
    await use(context);
  },

  request: ({ page }, use) => use(page.request),

  // Every test also shows that no script throws and that nothing comes from outside the server's address.
  page: async ({ page, server }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(server.url) && !url.startsWith('blob:') && !isExposed(request)) faults.push(url);
    });
    if (LATENCY) await slowDown(page, LATENCY);
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Starts a seeded game, a person against `drill` unless told otherwise, and goes to its page. */
  begin: ({ page }, use) =>
    use(async (battle, { seats, seed = 1, ...rest } = {}) => {
      seats ??= [PERSON, DRILL];
      // The site is then loaded to be asked, and need not start its worker twice.
      const isLoadedNow = isSite() && page.url() === 'about:blank';
      const response = await page.request.post('/api/games', {
        data: { battle, seats, seed, ...rest } satisfies NewGame,
      });
      expect(response.ok(), await response.text()).toBe(true);
      const { id }: Summary = await response.json();
      await (isLoadedNow ? turnTo(page, `/games/${id}`) : page.goto(`/games/${id}`));
      await expect(page.locator('main[data-state]')).toBeVisible();
    }),
});

/** Seeds the games that the page itself starts. */
export async function seedNewGames(page: Page, seed: number): Promise<void> {
  await expose(page, /^\/games$/);
  await page.route('**/api/games', (route) => {
    const request = route.request();
    return route.fallback(
      request.method() === 'POST' ? { postData: { ...request.postDataJSON(), seed } } : {},
    );
  });
}

export async function expectAccessible(page: Page): Promise<void> {
  // There are no frames, so axe needs no second page to put its results together; nor need it describe what passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export { expect, expose, isSite, pageOf, turnTo };
