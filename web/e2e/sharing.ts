import type { Locator, Page } from '@playwright/test';
import { button } from './desk';
import { isSite } from './fixtures';
import { test as base } from './friends';
import { Server } from './server';

export const PHONE = { width: 390, height: 720 };

export const test = base.extend<{ other: Server; friend: Page }>({
  /** An installed program with nothing in it, for a test to start. */
  // eslint-disable-next-line no-empty-pattern
  other: async ({}, use, info) => {
    const other = new Server(info.outputPath('other'));
    await use(other);
    await other.stop();
  },

  /** A phone with a Sandtable of its own: the same site, or another installed program. */
  friend: async ({ server, other, visit }, use) => {
    if (server instanceof Server) {
      await other.start();
      await server.stop();
      server.site = other.url;
      await server.start();
    }
    const own = isSite() ? server : other;
    await use(await visit(own.ownersLink, { baseURL: own.url, viewport: PHONE }));
  },
});

export const dialog = (page: Page) => page.getByRole('dialog', { name: 'Share', exact: true });

export async function linkFrom(share: Locator): Promise<string> {
  const page = share.page();
  await share.click();
  const link = await dialog(page).getByLabel('The link').inputValue();
  await button(page, 'Done').click();
  return link;
}

export async function toOpener(page: Page): Promise<void> {
  await page.goto('/');
  await page.getByRole('link', { name: 'Open a link or a file…' }).click();
}

export async function paste(page: Page, link: string): Promise<void> {
  await toOpener(page);
  await page.getByLabel('Paste the link').fill(link);
  await button(page, 'Open the link').click();
}

/** A tapped link opens in the site. The installed program has it pasted. */
export const receive = (page: Page, link: string) => (isSite() ? page.goto(link) : paste(page, link));
