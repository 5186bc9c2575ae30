import type { Page } from '@playwright/test';
import { button, expectNoSidewaysScroll } from './desk';
import { click, fightToTheEnd } from './fantasy';
import { expect, expectAccessible, expose, test } from './fixtures';
import { look } from './onlooker';
import { pressDeliberately } from './pace';

const council = (page: Page) => page.getByRole('region', { name: 'Council of war' });
const chronicle = (page: Page) => page.getByRole('region', { name: 'Chronicle' });
const link = (page: Page, name: string) => page.getByRole('link', { name });

/** Starts the shipped campaign from its page, with seeded dice and the given house rules. */
async function declareWar(page: Page, rules: string, choose = async () => {}): Promise<void> {
  await expose(page, /^\/campaigns$/);
  await page.route('**/api/campaigns', (route) => {
    const sent = route.request().method() === 'POST' ? route.request().postDataJSON() : null;
    return route.fallback(sent?.friend === null ? { postData: { ...sent, seed: 1 } } : {});
  });
  await page.goto('/');
  await link(page, 'Campaign').click();
  await expect(page.getByRole('img', { name: 'Map of The War of the Two Crowns' })).toBeVisible();
  const buffer = Buffer.from(`game = "fantasy"\n[rules]\n${rules}`);
  await page
    .getByLabel('Open a campaign or house-rule file…')
    .setInputFiles({ name: 'ours.toml', mimeType: 'text/plain', buffer });
  await expect(page.getByText('House rules: ours.toml')).toBeVisible();
  await choose();
  await button(page, 'Begin the war').click();
  await expect(council(page)).toBeVisible();
}

/** Attacks if it is this screen's to, and musters. */
async function takeTheField(page: Page): Promise<void> {
  const attacks = (await council(page).getAttribute('data-stage')) === 'attack';
  if (attacks)
    await page
      .getByRole('button', { name: /open to attack$/ })
      .first()
      .press('Enter');
  await button(page, attacks ? /^Attack / : 'Muster the army').click();
  await button(page, 'Buy for me').click();
  await button(page, 'March').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('two campaign battles are played, with a restart of the server between them', async ({
  page,
  server,
}) => {
  await declareWar(page, 'turn_limit = 3\nveteran_wins = 1', () => expectAccessible(page));
  await page.getByRole('button', { name: /^Otter Fen, held by Skarrow/ }).click();
  await expectAccessible(page);
  await button(page, 'Attack Otter Fen').click();

  await button(page, /^Add Giant/).click();
  await expect(page.getByRole('alert')).toContainText('its budget is 15');
  await button(page, /^Add Levies/).click();
  await page.getByLabel('Name of unit 7').fill('<b>Our Lads</b>');
  await page.getByLabel('Commander of The Poachers').selectOption('appoint');
  await expect(page.getByRole('status')).toContainText('0 points left');
  await expectAccessible(page);
  await button(page, 'March').click();
  await button(page, 'Play the battle').click();
  await fightToTheEnd(page, click);
  await link(page, 'On with the campaign').click();
  await expect(chronicle(page)).toContainText('raised <b>Our Lads</b>, appointed Marshal Corvin');
  await expect(chronicle(page)).toContainText('It was fought for 3 turns');
  const before = await page.getByRole('main').innerText();

  await server.stop();
  await server.start();
  await page.goto('/');
  await link(page, 'The War of the Two Crowns').click();
  await expect.poll(() => page.getByRole('main').innerText()).toBe(before);

  await takeTheField(page);
  await button(page, 'Play the battle').click();
  await expect(page.locator('main[data-state]')).toContainText('<b>Our Lads</b>');
  await fightToTheEnd(page, click);
  await link(page, 'On with the campaign').click();
  await expect(page.getByText('Battle 3 of 7')).toBeVisible();
  await expect(chronicle(page).getByRole('link', { name: /^See / })).toHaveCount(2);

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const [file, told, address] = [
    await (await download).path(),
    await chronicle(page).innerText(),
    page.url(),
  ];
  await page.goto('/campaigns');
  await page.getByLabel('Open a saved campaign…').setInputFiles(file);
  await expect.poll(() => chronicle(page).innerText()).toBe(told);
  expect(page.url()).not.toBe(address);
});

test('a friend by link musters, and sees the result that the host enters @host', async ({
  page,
  browser,
}) => {
  await declareWar(page, 'returns_on = 7', () => page.getByLabel('A friend by link').check());
  const friend = await (await browser.newContext()).newPage();
  await pressDeliberately(friend.context());
  await friend.goto(await page.getByLabel('Link for Skarrow').inputValue());
  await button(page, 'Close').click();
  await takeTheField(page);
  await expect(button(friend, 'Muster the army')).toBeVisible();
  await takeTheField(friend);
  await expect(button(friend, 'Play the battle')).toBeVisible();
  await expect(button(friend, /^Enter a result/)).toBeHidden();

  await button(page, /^Enter a result/).click();
  await page.getByRole('radio', { name: 'Aldermark' }).check();
  await page.getByRole('checkbox', { name: 'The Wolfcoats' }).check();
  await expectAccessible(page);
  await button(page, 'Write it in the chronicle').click();
  await expect(chronicle(friend)).toContainText(/The Wolfcoats routed, rolled\s+and never returned/);
  await expect(friend.getByText('Roll of honour: 1 unit')).toBeVisible();
  await friend.context().close();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a campaign battle goes through the tracker', async ({ page }) => {
    const tracker = page.locator('main[data-asked]');
    const unit = (name: string) => page.locator('[data-piece]', { hasText: name });
    const tap = async (...names: (string | RegExp)[]) => {
      for (const name of names) {
        await button(page, name).tap();
        await expect(tracker).toHaveAttribute('aria-busy', 'false');
      }
    };
    const roll = (...faces: number[]) => tap(...faces.map((face) => `Rolled ${face}`));

    await declareWar(page, 'turn_limit = 2\nreturns_on = 7');
    await expectNoSidewaysScroll(page);
    await button(page, 'Crow Stones').tap();
    await button(page, 'Attack Crow Stones').tap();
    await button(page, 'Order one scroll more').tap();
    await button(page, 'March').tap();
    await button(page, /^Track it on a real table/).tap();

    // Our order brings a frenzy, and theirs nothing.
    await roll(3);
    await look(button(page, 'Roll in secret'));
    await roll(1, 3);
    await tap('Give to Queen Isaude');
    while (await page.getByText('Will the wizards deliver?').isVisible()) await roll(1);
    await roll(1);
    await expect(page.getByRole('log')).not.toContainText('Frenzy');
    await tap('End movement', 'End shooting');

    await look(button(page, 'Scrolls of Aldermark'));
    await tap(/^Frenzy/, /^Knights of the Bough/);
    await unit('Knights of the Bough').tap();
    await unit('The Wolfcoats').tap();
    await tap('Flank or rear');
    await expect(page.getByText('D6+2 under Frenzy, doubled for flank or rear')).toBeVisible();
    await expectAccessible(page);
    await tap('Strike');
    await roll(2);
    await tap(/^Re-roll/);
    await roll(5);
    await expect(unit('The Wolfcoats')).toContainText('24');
    await tap('Undo');
    await roll(4);
    await expect(unit('The Wolfcoats')).toContainText('20');

    await tap('End melee');
    await roll(6, 6, 6);
    await expect(page.getByText(/Which friends were within 6″ of\s+The Wolfcoats/)).toBeVisible();
    await unit('Peat Cutters').tap();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await tap('Those were near');
    await expect(unit('Peat Cutters')).toContainText('1');
    await expect(unit('Fell Runners')).not.toContainText('hits');

    await page.reload();
    await expect(unit('The Wolfcoats')).toContainText('Lost');
    while ((await tracker.getAttribute('data-asked')) !== 'over')
      await tap(/^(Roll for me|End the go|Done rallying)$/);
    await link(page, 'On with the campaign').tap();
    await expect(chronicle(page)).toContainText(
      'It was fought on a real table for 2 turns. Victory for Aldermark',
    );
    await expect(chronicle(page)).toContainText('The Wolfcoats routed');
    await expect(council(page)).toContainText('Aldermark: choose a province to attack');
  });
});

test('a tracked battle starts from the new-game screen, with armies of the players’ choosing', async ({
  page,
}) => {
  await page.goto('/');
  await page
    .getByRole('article', { name: 'One Hour Fantasy' })
    .getByRole('button', { name: 'Set up…' })
    .click();
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption('fantasy/the-ford');
  await page.getByLabel('Tracker, no map').check();
  await button(page, 'Start the game').click();
  for (const side of ['Southbank', 'Northbank']) {
    await expect(page.getByRole('region', { name: 'What is being asked' })).toContainText(
      `${side}: Choose an army`,
    );
    await button(page, 'Open the army builder').click();
    await expect(button(page, 'Take the field')).toBeEnabled();
    await button(page, 'Take the field').click();
  }
  await page.locator('[data-piece="100"]').click();
  await button(page, 'Hits: one more').click();
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(page.getByRole('log')).toContainText(/The umpire left .* with 1 hit/);

  await button(page, 'Menu').click();
  await page.getByLabel('Offer every re-roll').click();
  await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false');
  await page.reload();
  await button(page, 'Menu').click();
  await expect(page.getByLabel('Offer every re-roll')).toBeChecked();
});
