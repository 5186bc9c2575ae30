import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Ingredients, NewGame, Seat, Summary } from '../src/wire/protocol';
import { pressDeliberately } from './pace';

export const BINARY =
  process.env['SANDTABLE_BIN'] ?? resolve(import.meta.dirname, '../../target/debug/sandtable');

/** Milliseconds to add to each of a page's requests, to find what works only on a fast link. */
const LATENCY = Number(process.env['LATENCY'] ?? 0);

export const PERSON: Seat = { kind: 'person' };
export const DRILL: Seat = { kind: 'computer', player: 'drill' };

/** A real `sandtable serve`, on a free port and with a data folder of its own. */
export class Server {
  url = '';
  ownersLink = '';
  #process: ChildProcess | undefined;

  constructor(private readonly data: string) {}

  /** Starts it, or starts it again on the port that it had. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = spawn(BINARY, ['serve', '--port', port, '--data', this.data, '--no-open']);
    this.#process = child;
    this.ownersLink = await new Promise((found, failed) => {
      let said = '';
      const hear = (chunk: Buffer) => {
        said += chunk;
        const url = /(http:\/\/127\.0\.0\.1:\d+\/\?owner=\w+)\n/.exec(said)?.[1];
        if (url) found(url);
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.on('error', (error) => failed(new Error(`Build ${BINARY} first: ${error.message}`)));
      child.on('exit', () => failed(new Error(`The server stopped: ${said}`)));
    });
    this.url = new URL(this.ownersLink).origin;
  }

  async stop(): Promise<void> {
    const child = this.#process;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}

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

type Begin = (battle: Ingredients, options?: Partial<Omit<NewGame, 'battle'>>) => Promise<void>;

export const test = base.extend<{ server: Server; begin: Begin }>({
  // Playwright reads a fixture's needs from this pattern, even when it has none.
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const data = await mkdtemp(join(tmpdir(), 'sandtable-'));
    const server = new Server(data);
    await server.start();
    await use(server);
    await server.stop();
    await rm(data, { recursive: true });
  },

  baseURL: ({ server }, use) => use(server.url),

  // This browser is the owner's. Any other that a test opens is a guest's.
  context: async ({ context, server }, use) => {
    await context.request.get(server.ownersLink);
    await pressDeliberately(context);
    await use(context);
  },

  request: ({ context }, use) => use(context.request),

  // Every test also shows that no script throws and that nothing comes from another site.
  page: async ({ page, server }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => request.url().includes(server.url) || faults.push(request.url()));
    if (LATENCY) await slowDown(page, LATENCY);
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Starts a seeded game, a person against `drill` unless told otherwise, and goes to its page. */
  begin: ({ page }, use) =>
    use(async (battle, { seats, seed = 1, ...rest } = {}) => {
      seats ??= [PERSON, DRILL];
      const response = await page.request.post('/api/games', {
        data: { battle, seats, seed, ...rest } satisfies NewGame,
      });
      expect(response.ok(), await response.text()).toBe(true);
      const { id }: Summary = await response.json();
      await page.goto(`/games/${id}`);
      await expect(page.locator('main[data-state]')).toBeVisible();
    }),
});

/** Seeds the games that the page itself starts. */
export async function seedNewGames(page: Page, seed: number): Promise<void> {
  await page.route('**/api/games', (route) => {
    const request = route.request();
    return route.continue(
      request.method() === 'POST' ? { postData: { ...request.postDataJSON(), seed } } : {},
    );
  });
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export { expect };
