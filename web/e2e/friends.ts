import type { Browser, Page } from '@playwright/test';
import type { Ingredients, Invitations, NewGame, Summary } from '../src/wire/protocol';
import { button } from './desk';
import { expect, PERSON, prepare, test as base } from './fixtures';

type Visit = (url: string, options?: Parameters<Browser['newContext']>[0]) => Promise<Page>;

export const test = base.extend<{ visit: Visit }>({
  /** Opens an address in a browser of its own. No script may throw there, and nothing may break the security policy. */
  visit: async ({ browser, server }, use) => {
    const [pages, faults]: [Page[], string[]] = [[], []];
    await use(async (url, options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      await prepare(context, server);
      const page = await context.newPage();
      pages.push(page);
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on(
        'console',
        (line) => line.text().includes('Content Security Policy') && faults.push(line.text()),
      );
      await page.goto(url);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults).toEqual([]);
  },
});

/** Starts a linked game, and returns its links: each player's, and then the spectators'. */
export async function invite(
  owner: Page,
  battle: Ingredients,
  teams: [string[], string[]],
): Promise<string[]> {
  const data: NewGame = { battle, seats: [PERSON, PERSON], teams };
  const response = await owner.request.post('/api/games', { data });
  expect(response.ok(), await response.text()).toBe(true);
  const { id }: Summary = await response.json();
  const { links }: Invitations = await (await owner.request.get(`/api/games/${id}/invitations`)).json();
  return links.map(({ url }) => url);
}

export const players = (page: Page) => page.getByRole('region', { name: 'Players' });

export async function takeSeat(page: Page): Promise<Page> {
  await button(page, 'Take the seat').click();
  await expect(players(page).getByText('you', { exact: true })).toBeVisible();
  return page;
}
