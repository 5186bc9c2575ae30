import type { Page } from '@playwright/test';
import { button, log, moveOn, stillPlaying } from './desk';
import { expect, expectAccessible, pageOf, seedNewGames, test } from './fixtures';
import { piece } from './hominids';
import { box, expectSound, HOMINIDS, newHouseRules, save } from './workshop';

async function setUp(page: Page, seed: number) {
  await seedNewGames(page, seed);
  await page.goto('/');
  await page.getByRole('article', { name: HOMINIDS }).getByRole('button', { name: 'Set up…' }).click();
}

const choose = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name }).selectOption({ label });

/** Gives the first order on the list: an attack if there is one, and otherwise a move. */
async function giveAnOrder(page: Page) {
  await moveOn(page, () => page.locator('[data-ask]').getByRole('button').first().click());
}

test('a Bedlam game with dinosaurs is chosen on the new-game screen, and played to its result', async ({
  page,
}) => {
  await setUp(page, 2);
  await choose(page, 'Scenario', 'Stumbled upon');
  // A short game, in which a dinosaur is sure to come.
  const rules = 'game = "hominids"\n[rules]\nturn_limit = 2\narrives_on = 1\n';
  await page
    .getByLabel('Open a scenario or house-rule file')
    .setInputFiles({ name: 'short.toml', mimeType: 'text/plain', buffer: Buffer.from(rules) });
  await expect(button(page, 'Remove short.toml')).toBeVisible();
  await choose(page, 'Era', 'Before mankind');
  await choose(page, 'Activation', 'Bedlam');
  await choose(page, 'Ridge tribe: Faction', 'Yetis');
  await choose(page, 'River tribe: Faction', 'Skunk Apes');
  await button(page, 'Start the game').click();

  await stillPlaying(page);
  await expect(page.getByRole('region', { name: 'Forces' })).toContainText(/Yetis.*Skunk Apes/);
  await expect(page.getByRole('list', { name: 'Phases' })).toContainText(/Call \d+\/12/);
  await expectAccessible(page);
  let sawTheDinosaur = false;
  while (await stillPlaying(page)) {
    // Only the hominid whose number came up can be given an order.
    expect(await page.locator('[data-ready]').count()).toBeLessThanOrEqual(1);
    sawTheDinosaur ||= (await piece(page, 'Dinosaur 1').count()) === 1;
    await giveAnOrder(page);
  }

  expect(sawTheDinosaur).toBe(true);
  await expect(page.getByRole('dialog', { name: /Victory!|Defeat|A draw/ })).toContainText(/after 2 turns/i);
  await page.keyboard.press('Escape');
  await expect(log(page).getByRole('img', { name: /D12 showing/ })).toHaveCount(24);
  await expect(log(page)).toContainText(/Dinosaur 1 scraps/);
});

test('a new creature is made in the form, and arrives in its era', async ({ page }) => {
  await newHouseRules(page, HOMINIDS);
  await box(page, 'Name of the file').fill('Big cats');
  await box(page, 'Arrives on').fill('1');
  const creatures = page.getByRole('region', { name: 'Creatures' });
  await box(creatures, 'Name of a new row').fill('Sabretooth');
  await creatures.getByLabel('Start the new row from').selectOption('dinosaur');
  await button(page, 'Add to creatures').click();
  await creatures.getByRole('combobox', { name: 'Era' }).selectOption('none');
  await box(creatures, 'Base').fill('1.5');
  await expectSound(page);
  await save(page);

  await setUp(page, 1);
  await choose(page, 'House rules', 'Big cats');
  await expect(button(page, 'Remove Big cats')).toBeVisible();
  await button(page, 'Start the game').click();
  while ((await stillPlaying(page)) && !(await piece(page, 'Sabretooth 1').count())) await giveAnOrder(page);
  const game = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  expect(game.now.scene.pieces.at(-1)).toMatchObject({ name: 'Sabretooth 1', side: null, base: 1.5 });
});
