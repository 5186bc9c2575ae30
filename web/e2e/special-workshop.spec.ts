import type { Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, expectNoSidewaysScroll, log, moveOn, stillPlaying } from './desk';
import { expect, expectAccessible, expose, pageOf, seedNewGames, test } from './fixtures';
import { pressedApart } from './pace';
import {
  box,
  clickOnTable,
  expectSound,
  exported,
  FANTASY,
  HOMINIDS,
  importFile,
  newHouseRules,
  newScenario,
  save,
  WOODEN,
} from './workshop';

const openList = (page: Page) => button(page, /^Special rules/).click();
const rule = (page: Page, title: string): Locator => page.getByRole('group', { name: title, exact: true });
const press = (within: Locator, name: string) => within.getByRole('button', { name, exact: true }).click();
const text = (page: Page): Locator => box(page, 'Text of the rule');
const verdict = (page: Page): Locator => page.getByRole('status', { name: 'What is wrong with it' });
const closeEditor = (page: Page) => press(page.getByRole('dialog'), 'Close');

/** Puts the cursor on a new line, after the one that has these words. */
async function lineAfter(page: Page, words: string): Promise<void> {
  const line = page.locator('.cm-line', { hasText: words });
  const { width = 0, height = 0 } = (await line.boundingBox()) ?? {};
  await line.click({ position: { x: width - 2, y: height - 4 } });
  await page.keyboard.press('Enter');
}

async function downloaded(page: Page): Promise<{ name: string; source: string }> {
  const waiting = page.waitForEvent('download');
  await button(page, 'Download as a Markdown file').click();
  const download = await waiting;
  return { name: download.suggestedFilename(), source: await readFile(await download.path(), 'utf8') };
}

/** Does something that starts a comparison, and gives the two battles once the lab has played them. */
async function compared(page: Page, deed: () => Promise<unknown>) {
  await expose(page, /\/lab\/runs$/);
  const asked = page.waitForRequest(
    (request) => request.url().endsWith('/lab/runs') && request.method() === 'POST',
  );
  await deed();
  const { battle, question } = (await asked).postDataJSON();
  await expect(page.getByRole('region', { name: 'Results' })).toHaveAttribute('data-run', 'done', {
    timeout: 200_000,
  });
  await expect(page.getByRole('img', { name: 'Plot: What the change does' })).toBeVisible();
  return [battle, question.other];
}

test('a rule is ticked, changed, edited, mended, played by gesture and compared', async ({ page }) => {
  test.slow();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await seedNewGames(page, 1);
  await newHouseRules(page, HOMINIDS);
  await openList(page);
  const cannibals = rule(page, 'Cannibals').first();
  await cannibals.getByRole('checkbox').check();
  await box(cannibals, 'Meal reach').fill('12');
  await box(cannibals, 'Bad meat').fill('0');
  await expect(cannibals).toContainText('a wounded hominid within 12″ of a dead enemy');
  await expectSound(page);
  await expectAccessible(page);
  expect(fetched.filter((url) => url.includes('RuleEditor'))).toEqual([]);

  await press(cannibals, 'Edit');
  await lineAfter(page, 'eater.wounds -= 1');
  await pressedApart(page, 50, () => page.keyboard.type('say "{eater} feels well fed."\neater.rgae += 1'));
  await expect(verdict(page)).toContainText(/Line 27: .*“rgae”.* Did you mean “rage”\?/);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('rgae');
  await expectAccessible(page);

  await press(verdict(page), 'Show me');
  await expect(text(page)).toBeFocused();
  await page.keyboard.type('ra');
  await page.getByRole('option', { name: /^rage ?hominid/ }).click();
  await expect(verdict(page)).toHaveText('No mistakes.');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  const { name, source } = await downloaded(page);
  expect(name).toBe('cannibals.md');
  expect(source).toContain('-= 1\n    say "{eater} feels well fed."\n    eater.rage += 1\n```');

  await press(page.getByRole('dialog'), 'Try it');
  await page.waitForURL(/\/games\//);
  expect(await stillPlaying(page)).toBe(true);
  await button(page, 'Eat').click();
  const corpse = page.locator('[data-fallen][data-halo]').first();
  await moveOn(page, () => corpse.click({ force: true }));
  await expect(log(page)).toContainText('feels well fed.');

  await page.goBack();
  await expect(text(page)).toContainText('feels well fed');
  const [without, withIt] = await compared(page, () => press(page.getByRole('dialog'), 'With and without'));
  expect(without.rules[0].rules.special).toEqual({});
  expect(withIt).toMatchObject({
    scenario: without.scenario,
    rules: [{ rules: { special: { cannibals: { source, meal_reach: 12, bad_meat: 0 } } } }],
  });
});

test('a broken text outlasts a reload and an untick, and a number lasts as long as its line', async ({
  page,
}) => {
  await newHouseRules(page, HOMINIDS);
  await openList(page);
  const mine = rule(page, 'Second chance').first();
  await mine.getByRole('checkbox').check();
  await box(mine, 'Rerolled').fill('3');
  await press(mine, 'Edit');
  const { source } = await downloaded(page);
  await text(page).fill(source.replaceAll('rerolled', 'unlucky'));
  await expect(box(mine, 'Unlucky')).toHaveValue('1');
  await expect(verdict(page)).toHaveText('No mistakes.');
  await text(page).fill(source.replace('second roll', 'last roll'));
  await expect(box(mine, 'Rerolled')).toHaveValue('3');

  await text(page).fill(source.replace('when lob_die', 'wen lob_die'));
  await expect(verdict(page)).toContainText('Did you mean “when”?');
  await page.reload();
  await press(page.getByRole('region', { name: 'State of the file' }), 'Show me');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('wen');
  await closeEditor(page);

  await mine.getByRole('checkbox').uncheck();
  await expectSound(page);
  await page.reload();
  await openList(page);
  await expect(mine).toContainText('Your text, kept in this browser');
  await mine.getByRole('checkbox').check();
  await expect(mine).toContainText('Did you mean “when”?');

  // The original takes its place, and it is kept until it is deleted.
  await rule(page, 'Second chance').last().getByRole('checkbox').check();
  await expect(mine.getByRole('checkbox')).not.toBeChecked();
  await expectSound(page);
  await press(mine, 'Delete your text of Second chance');
  await button(page, 'Delete it').click();
  await expect(rule(page, 'Second chance')).toHaveCount(1);
});

for (const game of [HOMINIDS, FANTASY, WOODEN])
  test(`a new rule for ${game} works as it stands, and is offered to other files`, async ({ page }) => {
    await newHouseRules(page, game);
    await openList(page);
    for (const name of ['Élan <b>', '']) {
      await box(page, 'Name of a new rule').fill(name);
      await button(page, 'New rule').click();
      await expect(text(page)).toContainText(`# ${name || 'My rule'}`);
      await expectSound(page);
      await closeEditor(page);
    }
    await save(page);

    await newHouseRules(page, game);
    await openList(page);
    await expect(rule(page, 'Élan <b>')).toContainText('From My house rules');
    await rule(page, 'Élan <b>').getByRole('checkbox').check();
    await press(rule(page, 'Élan <b>'), 'Try it');
    await page.waitForURL(/\/games\//);
    expect(await stillPlaying(page)).toBe(true);
  });

test('a scenario fields the troop that a rule adds, carries its text, and keeps the troop in a comparison', async ({
  page,
}) => {
  test.slow();
  await newScenario(page, FANTASY, /^Pitched/);
  await openList(page);
  await rule(page, 'Dragons').getByRole('checkbox').check();
  await button(page, /^House rules/).click();
  await expect(page.getByRole('region', { name: 'Troops' })).toContainText('Dragon');
  await button(page, 'Table').click();
  await button(page, /^Dragon/).click();
  await clickOnTable(page, [4, 12]);
  await expectSound(page);
  await save(page);
  const toml = await exported(page);
  expect(toml).toContain('troop = "dragon"');
  expect(toml).toContain('A dragon flies over any ground');

  await openList(page);
  const [without, withIt] = await compared(page, () => press(rule(page, 'Dragons'), 'With and without'));
  expect(without.scenario.rules).toMatchObject({ special: {}, troops: { dragon: { move: 18 } } });
  expect(Object.keys(withIt.scenario.rules.special)).toEqual(['dragons']);
});

test('on a phone, a Markdown file with a mistake is imported and mended, and is said to make no difference', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const source =
    '---\nfor: hominids\n---\n# Idle\n\nNothing much.\n\n```rules\nchange rush_distence by 0"\n```\n';
  await importFile(page, 'idle.md', Buffer.from(source.replaceAll('\n', '\r\n')));
  await press(rule(page, 'Idle'), 'Edit');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('rush_distence');
  await button(page, 'Reference').click();
  await page.getByRole('searchbox', { name: 'Search the reference' }).fill('rush dist');
  await expect(page.getByRole('term').first()).toHaveText('rush_distance (hominid)');
  await expectNoSidewaysScroll(page);
  await press(verdict(page), 'Show me');
  await expect(text(page)).toBeFocused();
  await page.keyboard.type('rush_distance');
  await expect(verdict(page)).toHaveText('No mistakes.');
  await press(page.getByRole('dialog'), 'Try it');
  await expect(page.getByRole('dialog', { name: 'Idle made no difference' })).toBeVisible({
    timeout: 60_000,
  });

  await importFile(page, 'idle.md', Buffer.from(source.replace('distence', 'distance')));
  await expect(button(page, 'Saved')).toBeVisible();
  await expect(rule(page, 'Idle').getByRole('checkbox', { checked: true })).toHaveCount(1);
});

test('special rules are ticked for a new game, a campaign and a comparison', async ({ page }) => {
  const ticks = page.locator('summary', { hasText: 'Special rules' });
  await page.goto('/');
  await page.getByRole('article', { name: HOMINIDS }).getByRole('button', { name: 'Set up…' }).click();
  await ticks.click();
  await page.getByRole('checkbox', { name: 'Fastball' }).check();
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  await page.waitForURL(/\/games\//);
  const book = await page.request.get(`/api${pageOf(page).pathname}/rulebook`);
  expect(await book.text()).toContain('Fastball');

  await page.goto('/campaigns');
  await ticks.click();
  await page.getByRole('checkbox', { name: 'Undead' }).check();
  await page.getByRole('form', { name: 'A new campaign' }).locator('.primary').click();
  await page.waitForURL(/\/campaigns\/\w+/);

  await page.goto('/lab');
  await page.getByRole('radio', { name: /^What does a change do/ }).check();
  await page.getByRole('radio', { name: /^A glance/ }).check();
  await ticks.last().click();
  await page.getByRole('checkbox', { name: 'Second chance' }).last().check();
  const [without, withIt] = await compared(page, () => button(page, 'Compare them').click());
  expect(withIt).toEqual({ ...without, rules: ['special/second-chance'] });
});

test('a position’s counters can be cleared, and an army can have a rule’s troop', async ({ page }) => {
  const position = `game = "hominids"
    sides = [{ pieces = [{ at = [3, 3] }] }, { pieces = [{ at = [9, 9] }] }]
    tokens.counters.cannibals.eaten = [0, 1]
    rules.special.cannibals = {}`;
  await importFile(page, 'position.toml', Buffer.from(position));
  await button(page, 'Battle').click();
  await button(page, 'Clear counters and marks').click();
  const toml = await exported(page);
  expect(toml).not.toContain('counters');
  expect(toml).toContain('Nobody is eaten twice');

  const army = 'game = "fantasy"\narmy.pieces = [{ troop = "knights", commander = "Ulf" }]';
  await importFile(page, 'army.toml', Buffer.from(army));
  await openList(page);
  await rule(page, 'Undead').getByRole('checkbox').check();
  await button(page, 'Army').click();
  await page.locator('summary', { hasText: 'Pieces' }).click();
  await page.getByRole('combobox', { name: 'Troop' }).selectOption({ label: 'Skeletons' });
  await expectSound(page);
  expect(await exported(page)).toContain('troop = "skeletons"');
});
