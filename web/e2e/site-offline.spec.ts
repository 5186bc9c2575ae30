import type { Page } from '@playwright/test';
import { cp, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, entry, moveOn, stillPlaying } from './desk';
import { expect, test } from './fixtures';
import { asked, click, skirmish } from './hominids';
import { SITE_DIR, type Site } from './site';

test.use({ serviceWorkers: 'allow' });

const expectReady = (page: Page) =>
  expect(page.getByText('Ready for use offline')).toBeVisible({ timeout: 60_000 });

async function compare(page: Page) {
  await page.getByRole('radio', { name: 'What does a change do?' }).check();
  await page.getByLabel('Rule to change').selectOption('turn_limit');
  await page.getByLabel('New value of Turn limit').fill('2');
  await page.getByRole('radio', { name: 'A glance' }).check();
  await button(page, 'Compare them').click();
  await expect(page.getByRole('region', { name: 'Results' })).toHaveAttribute('data-run', 'done', {
    timeout: 60_000,
  });
}

test('after one visit, with the host gone, a game is played out, rules are compared and sheets printed @site', async ({
  page,
  server,
  begin,
}) => {
  await page.goto('/');
  await expectReady(page);
  await server.stop();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Network.clearBrowserCache');

  await begin(skirmish());
  while (await stillPlaying(page)) {
    const ask = await asked(page);
    await moveOn(page, async () => {
      if (ask === 'enrage') return click(page.locator('[data-ready]').first());
      if (ask === 'lob' || ask === 'scrap') return click(page.locator('[data-target]').first());
      await button(page, /^End |^Leave /).click();
      if (await page.getByRole('dialog', { name: /\?$/ }).isVisible()) await button(page, /anyway$/).click();
    });
  }
  await page.reload();
  await page
    .getByRole('dialog', { name: /Victory!|Defeat/ })
    .getByRole('button', { name: 'Close' })
    .click();

  await button(page, 'Menu').click();
  const [sheets] = await Promise.all([page.waitForEvent('download'), button(page, 'Sheets, A4').click()]);
  expect(await readFile(await sheets.path(), 'latin1')).toMatch(/^%PDF.*\/FontFile.*%%EOF\s*$/s);

  await page.goto('/lab');
  await compare(page);
  await expect(page.getByRole('heading', { name: 'More games are drawn' })).toBeVisible();

  const { url, data = '' } = await browser.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect(new URL(manifest.start_url, url).href).toBe(server.url);
  const icons: { src: string; sizes: string; purpose: string }[] = manifest.icons;
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = (await page.locator('[rel=apple-touch-icon]').getAttribute('href')) ?? '';
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const measure = async (address: string) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    };
    expect(await page.evaluate(measure, new URL(src, url).href)).toBe(sizes);
  }
});

/** Makes a copy of the site into a version that has none of its scripts at the same address. */
async function makeNewer(folder: string) {
  await rename(join(folder, 'assets'), join(folder, 'newer'));
  for (const name of ['index.html', 'sw.js']) {
    const text = await readFile(join(folder, name), 'utf8');
    const newer = text.replaceAll('assets/', 'newer/').replace(/(index\.html\W+revision\W+)/, '$1newer');
    await writeFile(join(folder, name), newer);
  }
}

const isNewer = async (page: Page) => (await page.locator('script[src*="newer/"]').count()) > 0;

test('a new version waits for every tab to be at rest, and leaves a neighbouring site alone @site', async ({
  page,
  context,
  server,
  begin,
}, info) => {
  const folder = ((server as Site).folder = info.outputPath('site'));
  await cp(SITE_DIR, folder, { recursive: true });
  await cp(SITE_DIR, join(folder, 'beta'), { recursive: true });
  const [home, lab] = [await context.newPage(), await context.newPage()];
  const beta = `${server.url}beta/index.html`;
  await home.goto('/');
  await expectReady(home);
  await lab.goto(beta);
  await expectReady(lab);

  await lab.goto('/lab');
  await compare(lab);
  await begin(skirmish());
  await makeNewer(folder);
  await home.reload();
  await expect(home.getByText('A new version will take over between games')).toBeVisible({ timeout: 60_000 });
  /** Longer than a tab takes to come to rest. */
  const expectToWait = async () => {
    await home.waitForTimeout(3500);
    expect(await Promise.all([home, page].map(isNewer))).toEqual([false, false]);
  };

  // The host no longer has this version, whose tab still fetches what it lacks.
  await lab.getByRole('link', { name: 'Workshop' }).first().click();
  await expect(lab.getByRole('heading', { name: 'The workshop' })).toBeVisible();
  await lab.getByRole('link', { name: 'Sandtable' }).click();
  await moveOn(page, () => button(page, 'Enrage Brak').click());
  const reached = await entry(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await expectToWait();

  await page.getByRole('link', { name: /^Skirmish/ }).click();
  await stillPlaying(page);
  await lab.close();
  await expectToWait();

  await page.getByRole('link', { name: 'Home' }).click();
  for (const tab of [page, home]) await expect(tab.locator('script[src*="newer/"]')).toBeAttached();
  await server.stop();
  await page.getByRole('link', { name: /^Skirmish/ }).click();
  await stillPlaying(page);
  expect(await entry(page)).toBe(reached);

  await home.goto(`${beta}?/workshop`);
  await expect(home.getByRole('button', { name: 'New scenario' }).first()).toBeVisible();
  expect(await isNewer(home)).toBe(false);
});
