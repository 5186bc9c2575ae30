import type { Page } from '@playwright/test';
import {
  button,
  drag,
  expectNoSidewaysScroll,
  log,
  moveOn,
  pixelAt,
  stillPlaying,
  swipe,
  tabTo,
} from './desk';
import { expect, expectAccessible, seedNewGames, test } from './fixtures';
import { asked, base, click, enemies } from './hominids';

const selected = (page: Page) => page.locator('[data-selected]');
const target = (page: Page) => page.locator('[data-target]').first();
const PLAY = 'Play War of the Hominids';

async function expectAWholeGame(page: Page, given: Set<string | null>) {
  expect([...given]).toEqual(expect.arrayContaining(['enrage', 'lob', 'rush']));
  const result = page.getByRole('dialog', { name: /Victory!|Defeat/ });
  await expect(result).toContainText(/tribe/);
  await expect(result.getByRole('button', { name: 'Rule H10' })).toBeVisible();
  await expectAccessible(page);
}

/** Where the selected hominid should rush, or null if it is in a fight already. */
async function charge(page: Page) {
  const from = await base(selected(page));
  const [[to], origin, inch] = [
    await enemies(page, from),
    await pixelAt(page, [0, 0]),
    await pixelAt(page, [1, 0]),
  ];
  return to && to.away > (inch.x - origin.x) * 1.6 ? { from, to } : null;
}

async function endPhase(page: Page) {
  await button(page, /^End |^Leave /).click();
  if (await page.getByRole('dialog', { name: /\?$/ }).isVisible()) await button(page, /anyway$/).click();
}

test('a whole game against drill with the mouse, from the home page to the result', async ({ page }) => {
  await seedNewGames(page, 1);
  await page.goto('/');
  await button(page, PLAY).click();

  const given = new Set<string | null>();
  while (await stillPlaying(page)) {
    const ask = await asked(page);
    given.add(ask);
    await moveOn(page, async () => {
      if (ask === 'enrage') return click(page.locator('[data-ready]').first());
      if (ask === 'lob' || ask === 'scrap') return click(target(page));
      if (ask === 'knock') {
        const from = await base(selected(page));
        return drag(page, from, { x: from.x + 12, y: from.y - 40 });
      }
      const rush = await charge(page);
      return rush ? drag(page, rush.from, rush.to) : endPhase(page);
    });
  }
  await expectAWholeGame(page, given);
  await expect(
    log(page)
      .getByRole('img', { name: /D6 showing/ })
      .first(),
  ).toBeAttached();
});

test('a whole game against drill by keyboard alone', async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await seedNewGames(page, 2);
  await page.goto('/');
  await tabTo(page, button(page, PLAY));
  await press('Enter');
  await tabTo(page, page.getByRole('application', { name: 'Table' }));

  const given = new Set<string | null>();
  while (await stillPlaying(page)) {
    const ask = await asked(page);
    given.add(ask);
    await moveOn(page, async () => {
      if (ask === 'lob' || ask === 'scrap') await target(page).waitFor({ state: 'attached' });
      if (ask === 'knock') return press('ArrowUp', 'ArrowUp', 'Enter');
      if (ask !== 'rush' || (await charge(page))) return press('n', 'Enter');
      await press('e');
      if (await page.getByRole('dialog', { name: /\?$/ }).isVisible()) await press('Enter');
    });
  }
  await expectAWholeGame(page, given);
  await expect(button(page, 'Play again')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a whole game against drill by touch', async ({ page }) => {
    const tap = ({ x, y }: { x: number; y: number }) => page.touchscreen.tap(x, y);
    await seedNewGames(page, 3);
    await page.goto('/');
    await expect(button(page, PLAY)).toBeInViewport();
    await expectNoSidewaysScroll(page);
    await button(page, PLAY).tap();
    await stillPlaying(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    const given = new Set<string | null>();
    while (await stillPlaying(page)) {
      const ask = await asked(page);
      given.add(ask);
      await moveOn(page, async () => {
        if (ask === 'enrage') return tap(await base(page.locator('[data-ready]').first()));
        if (ask === 'lob' || ask === 'scrap') {
          await tap(await base(target(page)));
          await expect(page.locator('.callout')).toContainText('%');
          return page
            .locator('.callout')
            .getByRole('button', { name: /^(Lob|Scrap)$/ })
            .tap();
        }
        const rush = ask === 'rush' && (await charge(page));
        return rush ? swipe(page, [rush.from, rush.to]) : endPhase(page);
      });
    }
    await expectAWholeGame(page, given);
  });
});
