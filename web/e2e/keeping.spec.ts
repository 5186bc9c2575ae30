import type { Page } from '@playwright/test';
import { button } from './desk';
import { expect, expectAccessible, PERSON, test } from './fixtures';
import { skirmish } from './hominids';

declare global {
  interface Window {
    /** Every lock that the page has been given. */
    wakeLocks: { released: boolean }[];
  }
}

/** A headless browser has no screen to keep on, and never hides a tab. This one refuses the first time it is asked. */
function lendWakeLocks() {
  window.wakeLocks = [];
  let asked = 0;
  const request = async () => {
    if (!asked++) throw new DOMException('The battery is low.', 'NotAllowedError');
    const lock = { released: false, release: async () => void (lock.released = true) };
    window.wakeLocks.push(lock);
    return lock;
  };
  Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
}

const expectLocks = (page: Page, held: number) =>
  expect.poll(() => page.evaluate(() => window.wakeLocks.filter((lock) => !lock.released).length)).toBe(held);

test('the screen is kept on at a real table, and only there', async ({ page, begin }) => {
  await page.addInitScript(lendWakeLocks);
  for (const battle of [skirmish(), { scenario: 'fantasy/pitched-battle', set: { mapless: true } }]) {
    const data = { battle, seats: [PERSON, PERSON], own_dice: true };
    await page.goto(`/games/${(await (await page.request.post('/api/games', { data })).json()).id}`);
    await page.getByRole('heading', { level: 1 }).click();
    await expectLocks(page, 1);
    await page.evaluate(() => {
      for (const lock of window.wakeLocks) lock.released = true;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expectLocks(page, 1);
    await page.getByRole('link', { name: /^(Home|Leave for now)$/ }).click();
    await expectLocks(page, 0);
  }

  await begin(skirmish());
  await page.getByRole('heading', { level: 1 }).click();
  await button(page, 'Menu').click();
  expect(await page.evaluate(() => window.wakeLocks)).toEqual([]);

  // A browser that has no such lock throws nothing, which the fixture would report.
  await page.addInitScript(() => Object.defineProperty(navigator, 'wakeLock', { value: undefined }));
  await begin(skirmish(), { own_dice: true });
  await button(page, 'Done').click();
});

test('the home page shows what another tab has done, and leads to how games are kept', async ({
  page,
  begin,
  context,
}) => {
  await begin(skirmish());
  const home = await context.newPage();
  await home.goto('/');
  const games = home.getByRole('region', { name: 'Games to resume' }).getByRole('link');
  await expect(games).toHaveCount(1);
  await begin(skirmish({ name: 'Second skirmish' }));
  await home.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(games).toHaveCount(2);

  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('link', { name: 'Keeping your games safe' }).click();
  await expect(page.getByRole('heading', { name: 'Where they are' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Back up and restore' })).toBeVisible();
  await expectAccessible(page);
});
