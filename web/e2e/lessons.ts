import { expect, type Locator, type Page } from '@playwright/test';
import { button, drag, stillPlaying } from './desk';

export const card = (page: Page): Locator => page.getByRole('region', { name: 'Lesson' });

export async function enrol(page: Page, title: string): Promise<void> {
  await page.goto('/');
  await page.getByRole('article', { name: title }).getByRole('button', { name: 'Learn to play' }).click();
  await expect(card(page)).toBeVisible();
}

/** Waits until the card is about the table as it stands, and says what kind of card it is. */
export async function cardAtRest(page: Page): Promise<string | null> {
  await stillPlaying(page);
  await expect(page.locator('[data-card]')).toHaveAttribute('aria-busy', 'false');
  return page.locator('[data-card]').getAttribute('data-card');
}

/** The entry, the card's words, any note on the table and the pointer's place. Doing as told changes one of them. */
const stateOf = (page: Page) =>
  page.evaluate(() => {
    const [main, ring] = [document.querySelector('main'), document.querySelector('[data-pointer]')];
    const words = [...document.querySelectorAll('[data-card], [data-ghost]')].map(
      ({ innerHTML }) => innerHTML,
    );
    return [main?.dataset['entry'], ...words, ring?.outerHTML].join();
  });

/** Does one thing as a newcomer would, who knows nothing but the card and where it points. */
export async function obey(page: Page, byTouch: boolean): Promise<void> {
  const isNote = (await cardAtRest(page)) === 'note';
  const pointer = page.locator('[data-pointer]');
  if (!isNote) await expect(pointer).toBeVisible();
  // The pointer must have caught up with the table.
  let [before, earlier] = [await stateOf(page), ''];
  while (!isNote && before !== earlier) {
    await page.waitForTimeout(150);
    [before, earlier] = [await stateOf(page), before];
  }
  const box = await (isNote ? button(page, 'Next') : pointer).boundingBox();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [NaN, NaN];
  if ((await card(page).innerText()).includes('Drag back')) await drag(page, { x, y }, { x, y: y + 80 });
  else if (byTouch) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
  await expect.poll(() => stateOf(page), { intervals: [30] }).not.toBe(before);
}
