import type { Locator, Page } from '@playwright/test';
import type { Sitting } from '../src/wire/protocol';
import type { Scene } from '../src/wire/wooden';
import {
  aheadOfPreviews,
  button,
  drag,
  expectNoSidewaysScroll,
  log,
  moveOn,
  pixelAt,
  stillPlaying,
  swipe,
  type Pixel,
} from './desk';
import { expect, expectAccessible, pageOf, test } from './fixtures';

const PRACTICE = { scenario: 'wooden/target-practice' };
const FAMILY = { scenario: 'wooden/family-game' };

const floor = (page: Page) => page.locator('canvas[data-lying]');
const tag = (page: Page, unit: string) => page.locator(`[data-piece="${unit}"]`);
const sling = (page: Page) => page.getByRole('application', { name: /^The toss/ });

async function middleOf(locator: Locator): Promise<Pixel> {
  const { x = NaN, y = NaN, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

const by = ({ x, y }: Pixel, dx: number, dy: number): Pixel => ({ x: x + dx, y: y + dy });

/** The floor as the server has it. */
async function sceneOf(page: Page): Promise<Scene> {
  const { now }: Sitting = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  return now.scene as Scene;
}

const fallenIn = ({ figures }: Scene) =>
  figures.filter(({ status }) => status === 'fallen').map(({ id }) => id);

const withoutWebGl = (page: Page) =>
  page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options?: unknown) {
        return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
      },
    });
  });

/** Two companies within a charge of each other, with a Commander behind the first. */
const AT_CLOSE_QUARTERS = {
  scenario: {
    game: 'wooden',
    table: { width: 60, depth: 60 },
    sides: [
      {
        name: 'Blue',
        pieces: [
          { name: 'Grenadiers', troop: 'infantry', at: [30, 20], facing: 0 },
          { name: 'Marshal', troop: 'commander', at: [42, 16], facing: 0 },
        ],
      },
      {
        name: 'Red',
        passive: true,
        pieces: [{ name: 'Guards', troop: 'infantry', at: [30, 34], facing: 180 }],
      },
    ],
  },
};

test('a unit is dragged, a ball is tossed by gesture, and those whom the server felled lie down', async ({
  page,
  begin,
}) => {
  await begin(PRACTICE, { seed: 2 });
  await expect(floor(page)).toHaveAttribute('data-lying', '');

  const company = await middleOf(tag(page, 'Second company'));
  await drag(page, company, by(company, 0, -150));
  await expect(page.locator('.callout')).toHaveText('13″');
  await moveOn(page, () => button(page, 'March').click());
  expect((await sceneOf(page)).pieces[1]?.at?.[1]).toBeGreaterThan(34);

  await button(page, 'Take aim').click();
  await expect(page.locator('[data-mark=bounce]')).toBeVisible();
  await expectAccessible(page);
  const ball = await middleOf(sling(page));
  await moveOn(page, () => drag(page, ball, by(ball, 0, 140)));

  const fallen = fallenIn(await sceneOf(page));
  expect(fallen.length).toBeGreaterThan(0);
  await expect(floor(page)).toHaveAttribute('data-lying', fallen.join(' '));

  // The replay stands them up, and knocks the same ones down again.
  await page.locator('[data-replay]').click();
  await expect(floor(page)).toHaveAttribute('data-lying', '');
  await button(page, 'Stop the slow motion').click();
  await expect(floor(page)).toHaveAttribute('data-lying', fallen.join(' '));
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test('the Family game is finished by touch', async ({ page, begin }) => {
    // Without a graphics card, every view of a whole game is drawn in software.
    test.slow();
    await begin(FAMILY);
    await expect(floor(page)).toBeVisible();
    const soldiers = await middleOf(tag(page, 'Blue soldiers'));
    await swipe(page, [soldiers, by(soldiers, 0, -40)]);
    await moveOn(page, () => button(page, 'March').tap());

    while (await stillPlaying(page)) {
      await expect(button(page, 'Stay')).toBeVisible();
      if (await button(page, 'Take aim').isHidden()) {
        await moveOn(page, () => button(page, 'Stay').tap());
        continue;
      }
      await button(page, 'Take aim').tap();
      const ball = await middleOf(sling(page));
      await moveOn(page, () => swipe(page, [ball, by(ball, 0, 120)]));
    }
    await expect(page.getByRole('dialog')).toContainText(/win|draw/i);
    const [blue, red] = (await sceneOf(page)).sides;
    expect(blue.standing + red.standing).toBeLessThan(blue.strength + red.strength);
    await expectNoSidewaysScroll(page);
  });
});

test.describe('without WebGL', () => {
  test.beforeEach(({ page }) => withoutWebGl(page));

  test('the plan and the keyboard are enough for a whole game', async ({ page, begin }) => {
    await begin({ ...FAMILY, set: { turn_limit: 2 } });
    await expect(page.locator('[data-wooden=plan]')).toBeVisible();
    await expect(button(page, 'Take aim')).toBeVisible();
    await page.getByRole('application', { name: 'Table' }).focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter'])
      await page.keyboard.press(key);
    await expect(button(page, 'March')).toBeEnabled();
    await moveOn(page, () => page.keyboard.press('Enter'));
    expect((await sceneOf(page)).pieces[0]?.at).toEqual([36, 24]);

    while (await stillPlaying(page)) {
      await expect(button(page, 'Stay')).toBeVisible();
      if (await button(page, 'Take aim').isHidden()) {
        await moveOn(page, () => button(page, 'Stay').press('Enter'));
        continue;
      }
      await page.keyboard.press('t');
      await expect(sling(page)).toBeFocused();
      await moveOn(page, () => page.keyboard.press('Enter'));
    }
    await expect(page.getByRole('dialog')).toContainText(/win|draw/i);
  });

  test('keys that outrun the server wheel the move that was set down', async ({ page, begin }) => {
    await begin(FAMILY);
    await expect(button(page, 'Take aim')).toBeVisible();
    await page.getByRole('application', { name: 'Table' }).focus();
    await moveOn(page, () =>
      aheadOfPreviews(page, async () => {
        for (const key of [...Array<string>(6).fill('ArrowUp'), 'Enter', 'w', 'w', 'g'])
          await page.keyboard.press(key);
      }),
    );
    expect((await sceneOf(page)).pieces[0]).toMatchObject({ at: [36, 24], facing: 30 });
  });

  test('a foul is foreseen, called and shown, and nobody falls', async ({ page, begin }) => {
    await begin(AT_CLOSE_QUARTERS);
    await button(page, 'Help with the aim…').click();
    await moveOn(page, () => page.getByRole('radio', { name: 'Marksman' }).click());
    await page.keyboard.press('Escape');
    expect((await sceneOf(page)).sides[0].hand).toBe('marksman');

    await button(page, 'Take aim').click();
    await page.getByRole('slider', { name: 'Loft' }).fill('0');
    await page.getByRole('slider', { name: 'Strength' }).fill('6');
    await expect(page.locator('.callout')).toContainText('A foul');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await button(page, 'Toss as set').click();
    await expect(page.locator('[data-verdict=fault]')).toContainText('Foul!');
    await expect(page.locator('.callout')).toContainText('before any bounce');
    await stillPlaying(page);
    await expect(page.locator('[data-fallen]')).toHaveCount(0);
  });

  test('on a phone, a charge shows its odds, and a coin makes good its losses', async ({ page, begin }) => {
    await page.setViewportSize({ width: 390, height: 780 });
    await begin(AT_CLOSE_QUARTERS, { seed: 3 });
    await expect(page.locator('[data-wooden=plan]')).toBeVisible();
    await expect(button(page, 'Take aim')).toBeVisible();
    const guards = await pixelAt(page, [30, 35]);
    await page.mouse.click(guards.x, guards.y);
    await expect(page.locator('.callout')).toContainText(/% to win.*11\s+dice at 4\+/s);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await moveOn(page, () => button(page, 'Charge!').click());
    await expect(page.locator('[data-fallen]')).toHaveCount(fallenIn(await sceneOf(page)).length);

    await expect(button(page, 'Stay')).toBeVisible();
    const behind = await pixelAt(page, [40, 26]);
    await page.mouse.click(behind.x, behind.y);
    await moveOn(page, () => button(page, 'March').click());
    await moveOn(page, () => page.getByRole('button', { name: /^Spend a coin/ }).click());
    expect((await sceneOf(page)).sides[0].coins).toBe(3);
    await expect(log(page)).toContainText('coin');
  });
});
