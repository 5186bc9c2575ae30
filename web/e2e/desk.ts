import { expect, type Locator, type Page } from '@playwright/test';
import { expose } from './worker';

export interface Pixel {
  x: number;
  y: number;
}

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

export const log = (page: Page): Locator => page.getByRole('log');

export const entry = async (page: Page): Promise<number> =>
  Number(await page.locator('main[data-entry]').getAttribute('data-entry'));

/** What the page wants, once it wants anything. */
export async function wanted(page: Page): Promise<string> {
  const state = await page.waitForFunction(() => {
    const state = document.querySelector('main')?.dataset['state'];
    return state !== 'busy' && state;
  });
  return `${await state.jsonValue()}`;
}

/** Waits until the player has something to do, and says whether the game is still on. */
export const stillPlaying = async (page: Page): Promise<boolean> => (await wanted(page)) === 'yours';

/** Does something, and waits for the game to move on and come to rest. */
export async function moveOn(page: Page, deed: () => Promise<unknown>): Promise<void> {
  const before = await entry(page);
  await deed();
  await page.waitForFunction((before) => {
    const { entry, state } = document.querySelector('main')?.dataset ?? {};
    return Number(entry) > before && state !== 'busy';
  }, before);
}

/** Where a point of a flat table is on the screen. */
export function pixelAt(page: Page, [x, y]: readonly [number, number]): Promise<Pixel> {
  return page.locator('[data-inches]').evaluate(
    (inches: SVGGElement, point) => {
      const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(inches.getScreenCTM() ?? undefined);
      return { x, y };
    },
    { x, y },
  );
}

export async function drag(page: Page, from: Pixel, to: Pixel, { drop = true } = {}): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  if (drop) await page.mouse.up();
}

/** Drags one finger, or several at once, each from its first pixel to its second. */
export async function swipe(page: Page, ...fingers: [Pixel, Pixel][]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    await screen.send('Input.dispatchTouchEvent', { type: share ? 'touchMove' : 'touchStart', touchPoints });
  }
  // Lifted on the move, it would be a fling, and Chromium spends the next tap on stopping one.
  await page.waitForTimeout(200);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await screen.detach();
}

/** Presses Tab until the focus is on something. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}`);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** Holds back the server's answers to previews until a deed is done, as a slow link would. */
export async function aheadOfPreviews(page: Page, deed: () => Promise<unknown>): Promise<void> {
  let release = () => {};
  const done = new Promise<void>((resolve) => (release = resolve));
  await expose(page, /\/preview$/);
  await page.route('**/preview', (route) => done.then(() => route.fallback()));
  await deed();
  release();
}
