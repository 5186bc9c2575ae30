import type { Page } from '@playwright/test';
import { expect, expectAccessible, PERSON, test } from './fixtures';

const hint = (page: Page) => page.getByRole('region', { name: 'Hint' });
const desk = (page: Page) => page.locator('main[data-state]');

/** Asks for a hint and takes it. Returns once the game has moved on. */
async function takeAHint(page: Page, look?: () => Promise<void>): Promise<void> {
  const entry = (await desk(page).getAttribute('data-entry')) ?? '';
  await page.getByRole('button', { name: 'Hint', exact: true }).click();
  await expect(hint(page)).toBeVisible();
  await look?.();
  await hint(page).getByRole('button', { name: 'Do it' }).click();
  await expect(desk(page)).not.toHaveAttribute('data-entry', entry);
  await expect(desk(page)).not.toHaveAttribute('data-state', 'busy');
}

test('a hint is shown on the table with its reason, and the review finds what decided the game', async ({
  page,
  begin,
}) => {
  const sides = [
    { name: 'Ours', pieces: [{ name: 'Ugg', at: [12, 8], rage: 3 }] },
    { name: 'Theirs', pieces: [{ name: 'Thok', at: [12, 16], wounds: 1 }] },
  ];
  await begin(
    { scenario: { game: 'hominids', table: { width: 24, depth: 24 }, rules: { turn_limit: 4 }, sides } },
    { seats: [PERSON, { kind: 'computer', player: 'beginner' }] },
  );
  await takeAHint(page, async () => {
    await expect(hint(page)).toContainText('Ugg: lob a rock at Thok');
    await expect(hint(page)).toContainText('hit 83%');
    await expect(page.locator('[data-suggestion="lob"] circle')).toHaveCount(2);
    await expectAccessible(page);
  });
  while ((await desk(page).getAttribute('data-state')) !== 'over') await takeAHint(page);

  await page.getByRole('button', { name: 'Luck or judgement?' }).click();
  await expect(page.getByRole('img', { name: /chance of winning for Ours/ })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Turning points' })).toContainText('Luck, turn');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Show me' }).first().click();
  await expect(page.getByRole('group', { name: 'Step through the game' })).toBeVisible();
});

test('a resignation with no die rolled is put down to neither luck nor choices', async ({ page, begin }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const sides = [
    { name: 'Ours', pieces: [{ at: [12, 2] }, { at: [16, 2] }] },
    { name: 'Theirs', pieces: [{ at: [12, 34] }, { at: [16, 34] }] },
  ];
  await begin({ scenario: { game: 'hominids', sides } });
  await takeAHint(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Resign…' }).click();
  await page.getByRole('button', { name: 'Resign', exact: true }).click();
  await page.getByRole('button', { name: 'Luck or judgement?' }).click();
  const review = page.getByRole('region', { name: 'Luck or judgement' });
  await expect(review).toContainText(/Ours resigned, with a chance of about \d+%\. Luck played no part/);
  await expect(review).not.toContainText(/won by|Luck gave/);
});

test('the computer answers a hinted move in Wooden Wars at the level of search', async ({ page, begin }) => {
  await begin(
    { scenario: 'wooden/family-game' },
    { seats: [PERSON, { kind: 'computer', player: 'search' }] },
  );
  await expect(desk(page)).toHaveAttribute('data-state', 'yours');
  await takeAHint(page);
});

test('the sheets for a real table are a PDF', async ({ page, begin }) => {
  await begin({ scenario: 'hominids/clash' });
  await page.getByRole('button', { name: 'Menu' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Sheets, A4').click()]);
  expect(download.suggestedFilename()).toBe('hominids-clash-turn-1.pdf');
  expect(await download.failure()).toBeNull();
});
