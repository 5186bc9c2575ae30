import type { Locator, Page } from '@playwright/test';
import { button, drag, expectNoSidewaysScroll, log, moveOn, stillPlaying, type Pixel } from './desk';
import { expect, expectAccessible, PERSON } from './fixtures';
import { look } from './onlooker';
import { linkFrom, PHONE, receive, test } from './sharing';

const verdict = (page: Page) => page.getByRole('status', { name: 'What is wrong with it' });

async function middleOf(thing: Locator): Promise<Pixel> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await thing.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

async function tap(piece: Locator): Promise<void> {
  const { x, y } = await middleOf(piece);
  await piece.page().mouse.click(x, y);
}

async function beginFrom(page: Page, starter: RegExp): Promise<void> {
  await page.goto('/workshop');
  await button(page, 'New game').click();
  await page.getByRole('button', { name: starter }).click();
  await expect(verdict(page)).toContainText('No mistakes');
}

/** Types in place of the whole text, with one thing changed. */
async function retype(page: Page, was: string, now: string): Promise<void> {
  const { game_file: text } = await (await page.request.get('/api/starters/apes')).json();
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text.replace(was, now));
}

async function aPicture(page: Page) {
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 60 } });
  return { name: 'mine.png', mimeType: 'image/png', buffer };
}

/** One order, by pointing at the table wherever it can be. */
async function giveAnOrder(page: Page): Promise<void> {
  const [choice, target, ready] = ['halo=spell', 'target', 'selected][data-ready'].map((mark) =>
    page.locator(`[data-piece][data-${mark}]`).first(),
  ) as [Locator, Locator, Locator];
  const decline = button(page, 'Decline');
  await expect(choice.or(decline).or(page.locator('[data-ask] button')).first()).toBeVisible();
  if (await choice.count()) return tap(choice);
  if (await decline.count()) return decline.click();
  await expect(page.locator('[data-ask] button').nth(1)).toBeVisible();
  if (await target.count()) return tap(target);
  const from = await middleOf(ready);
  await drag(page, from, { x: from.x, y: from.y - 60 });
}

test('a game is made from a starter, changed, painted, played, playtested and shared', async ({
  page,
  friend,
}) => {
  test.slow();
  await beginFrom(page, /^Apes/);
  await retype(page, 'turn_limit = 30', 'turn_limt 2');
  await expect(verdict(page)).toContainText(/Line \d+:/);
  await retype(page, 'turn_limit = 30', 'turn_limit = 2');
  await expect(verdict(page)).toContainText('No mistakes');
  await button(page, 'Pictures').click();
  await page.getByLabel('Choose a picture…').setInputFiles(await aPicture(page));
  await expect(page.getByRole('img', { name: 'Hominid' })).toBeVisible();
  await button(page, 'Done').click();
  await expectAccessible(page);

  await button(page, 'Play').dblclick();
  await expect(page.getByRole('progressbar', { name: 'Practice' })).toBeVisible();
  await expect(page.getByText('Turn 1/2')).toBeVisible({ timeout: 300_000 });
  await expect(page.locator('[data-inches] image')).toHaveCount(10);
  while (await stillPlaying(page)) await moveOn(page, () => giveAnOrder(page));
  await expect(log(page)).toContainText('Ugg: Rush');
  expect(await (await page.request.get('/api/games')).json()).toHaveLength(1);

  await page.goto('/workshop');
  await page.getByRole('link', { name: 'Apes' }).click();
  const link = await linkFrom(button(page, 'Share'));
  await button(page, 'Playtest').click();
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toHaveAttribute('data-run', 'done', { timeout: 200_000 });
  await expect(results).toContainText('Ridge tribe');

  await receive(friend, link);
  await expect(friend.getByText(/After turn 2, the one with more/)).toBeVisible();
  await button(friend, 'Keep').click();
  await expect(friend.getByText('has its own box')).toBeVisible();
  await friend.goto('/');
  await expect(friend.getByRole('article', { name: 'Apes' }).locator('image').first()).toBeVisible();
  await expectNoSidewaysScroll(friend);
});

test('two people at one screen each seal a bid unseen, without waiting for the computer to learn', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await beginFrom(page, /^Apes/);
  const auction = 'for each side\n    seal side.bid\n  for each side\n    reveal side.bid';
  await retype(page, 'each turn\n', `secret bid from 0 to 3 on side\neach turn\n  ${auction}\n`);
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();
  await page.goto('/');
  await page.getByRole('article', { name: 'Apes' }).getByRole('button', { name: 'Set up…' }).click();
  await page.getByText('Two at one screen').click();
  await button(page, 'Start the game').click();
  await button(page, 'Start now').click();
  for (const bid of ['2', '3']) {
    await expect(log(page)).not.toContainText('revealed');
    await expect(button(page, bid)).toBeHidden();
    await look(page.getByRole('button', { name: 'Choose in secret' }).first());
    await moveOn(page, () => button(page, bid).click());
  }
  await expect(log(page)).toContainText('Ridge tribe: bid revealed as 2.');
});

test('on a phone, two people buy armies of regiments and draw them up', async ({ page, begin }) => {
  await page.setViewportSize(PHONE);
  await begin({ scenario: 'regiments/pitched-battle' }, { seats: [PERSON, PERSON] });
  for (const kind of [/^Knights/, /^Archers/]) {
    await moveOn(page, () => page.locator('[data-ask=muster]').getByRole('button', { name: kind }).click());
    await expectNoSidewaysScroll(page);
    await page.keyboard.press('e');
    await moveOn(page, () => page.getByRole('dialog').getByRole('button').last().click());
  }
  for (const side of [0, 1]) {
    await moveOn(page, () => button(page, 'Draw them up').click());
    await expect(page.locator(`[data-piece][data-side="${side}"]`)).toHaveCount(1);
  }
  await expect(page.getByText('Turn 1/8')).toBeVisible();
  await expectAccessible(page);
});

test('a scenario for a game of one’s own is laid out on the table, and saved beside it', async ({ page }) => {
  await beginFrom(page, /^Powder and Plunder/);
  await page.goto('/workshop');
  await page
    .getByRole('region', { name: 'Powder and Plunder' })
    .getByRole('button', { name: 'New scenario' })
    .click();
  await page.getByRole('button', { name: /^The village/ }).click();
  await expect(page.getByRole('button', { name: 'Rubble' })).toBeVisible();
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();
  await page.goto('/workshop');
  await button(page, 'Delete Powder and Plunder').click();
  await button(page, 'Delete it').click();
  await expect(page.getByText(/cannot be deleted while the shelf has 1 file/)).toBeVisible();
});

test('a built-in game takes pictures of figures and of the table', async ({ page }) => {
  await page.goto('/workshop');
  await page
    .getByRole('region', { name: 'War of the Hominids' })
    .getByRole('button', { name: 'New house rules' })
    .click();
  await button(page, 'Pictures').click();
  for (const subject of ['Hominid, second side', 'The table']) {
    await page.getByLabel('What the picture is of').selectOption({ label: subject });
    await page.getByLabel('Choose a picture…').setInputFiles(await aPicture(page));
    await expect(page.getByRole('img', { name: subject })).toBeVisible();
  }
  await page
    .getByLabel('Choose a picture…')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('no') });
  await expect(page.getByText(/not a PNG, JPEG or WebP/)).toBeVisible();
  await button(page, 'Done').click();
  await button(page, 'Play').click();
  await expect(page.locator('[data-inches] image')).toHaveCount(5);
  await expect(page.locator('img.portrait')).toHaveCount(5);
  await expect(page.locator('img.layer')).toBeVisible();
});
