import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, expectNoSidewaysScroll } from './desk';
import { expect, expectAccessible, test } from './fixtures';
import { box, clickOnTable, expectSound, exported, FANTASY, importFile, newScenario } from './workshop';

const scenario = (name: string, rules = '') =>
  Buffer.from(`game = "fantasy"
name = "${name}"
[rules]
${rules}
[rules.troops.bugbears]
name = "Bugbears"
rank = 2
[[sides]]
budget = 6
pieces = [{ troop = "bugbears", at = [10, 4], commander = "Grum", scrolls = ["fireball"] }]
[[sides]]
pieces = [{ troop = "levies", at = [10, 30], commander = "Aldo" }]
`);

async function shelve(page: Page, content: object): Promise<void> {
  await page.goto('/');
  expect((await page.request.post('/api/shelf', { data: { game: 'fantasy', ...content } })).ok()).toBe(true);
}

test('a scenario with a troop of its own takes saved house rules, and is compared without them', async ({
  page,
}) => {
  await shelve(page, { name: 'Short war', rules: { turn_limit: 2 } });
  await importFile(page, 'bugbears.toml', scenario('Bugbear raid'));
  await expectSound(page);
  await expect(button(page, 'Compare')).toHaveCount(0);

  await button(page, 'House rules (1)').click();
  await page.getByLabel('Add saved house rules').selectOption({ label: 'Short war' });
  await expect(box(page, 'Turn limit')).toHaveValue('2');
  await expectAccessible(page);
  await button(page, 'Compare').click();
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toHaveAttribute('data-run', 'done', { timeout: 120_000 });
  await expect(results).toContainText('Bugbear raid, with turn limit = 2');
});

test('a copied unit has no commander, and the points of its side are counted even over the budget', async ({
  page,
}) => {
  await importFile(page, 'bugbears.toml', scenario('Bugbear muster'));
  await expectSound(page);
  await clickOnTable(page, [10, 4]);
  await button(page, 'Copy').click();
  await expectSound(page);
  const toml = await exported(page);
  expect([/troop = "bugbears"/g, /Grum/g, /"fireball"/g].map((word) => toml.match(word)?.length)).toEqual([
    2, 1, 1,
  ]);

  await button(page, 'Sides').click();
  await expect(page.getByText('5 of 6 points: 4 on units, 0 on commanders and 1 on scrolls.')).toBeVisible();
  await box(page, 'Budget').fill('4');
  await expect(page.getByText('5 of 4 points')).toBeVisible();
});

test('each copy of a scenario has a name of its own, and none has its description', async ({ page }) => {
  for (const name of ['The ford (copy)', 'The ford (copy 2)']) {
    await newScenario(page, FANTASY, /^The ford/);
    await expect(box(page, 'Name of the file')).toHaveValue(name);
  }
  await button(page, 'Battle').click();
  await expect(box(page, 'Description')).toHaveValue('');
});

test('Set up gives the computer a saved army, with the troop type that it needs', async ({ page }) => {
  const pieces = [{ troop: 'bugbears', name: 'Gutgrinders', commander: 'Grum', at: [10, 4] }];
  await shelve(page, {
    army: { name: 'Bugbear band', pieces },
    rules: { troops: { bugbears: { name: 'Bugbears', rank: 2 } } },
  });
  await page.goto('/');
  await page.getByRole('article', { name: FANTASY }).getByRole('button', { name: 'Set up…' }).click();
  await page
    .getByRole('combobox', { name: /: Army/ })
    .last()
    .selectOption({ label: 'Bugbear band' });
  await button(page, 'Start the game').click();
  await expect(page.getByText('Gutgrinders').first()).toBeVisible();
});

test('the workshop prints a scenario as it stands, unsaved, and not while it has a flaw', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await importFile(page, 'bugbears.toml', scenario('Bugbear raid'));
  await expectSound(page);
  await expectNoSidewaysScroll(page);
  await box(page, 'Name of the file').fill('Second raid');
  await button(page, 'Print…').click();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Sheets, Letter').click(),
  ]);
  expect(download.suggestedFilename()).toBe('fantasy.pdf');
  const pdf = await readFile(await download.path(), 'latin1');
  expect(pdf).toMatch(/\/MediaBox \[0 0 612 792\]/);
  expect(pdf).toContain('Second raid');

  await button(page, 'Close').click();
  await button(page, 'Sides').click();
  await box(page, 'Budget').fill('1');
  await button(page, 'Print…').click();
  await expect(page.locator('[data-flaw]').first()).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
