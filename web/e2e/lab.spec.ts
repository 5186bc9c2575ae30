import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { labLink } from '../src/lab/link';
import { expect, expectAccessible, isSite, pageOf, test, turnTo } from './fixtures';
import { skirmish } from './hominids';

const results = (page: Page) => page.getByRole('region', { name: 'Results' });
const finished = (page: Page) =>
  expect(results(page)).toHaveAttribute('data-run', 'done', { timeout: 120_000 });

async function expectToFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test('a rule is changed in the form and compared, and a game that shows it opens in the replay', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  await page.getByRole('radio', { name: 'What does a change do?' }).check();
  await page.getByLabel('Rule to change').selectOption('turn_limit');
  await page.getByLabel('New value of Turn limit').fill('2');
  await page.getByRole('radio', { name: 'A glance' }).check();
  await page.getByRole('button', { name: 'Compare them' }).click();
  await finished(page);
  await expect(results(page)).toContainText(
    '100 games each way, with the computer player drill on both sides',
  );
  await expect(page.getByRole('heading', { name: 'More games are drawn' })).toBeVisible();

  // Two turns settle few games, so in the plot the draws lie right of no change, and the wins left of it.
  const rows = page.getByRole('img', { name: 'Plot: What the change does' }).locator('.track');
  const beyondZero = async (row: number) => {
    const left = async (mark: string) => (await rows.nth(row).locator(mark).boundingBox())?.x ?? NaN;
    return (await left('.dot')) - (await left('.reference'));
  };
  expect(await beyondZero(0)).toBeLessThan(-50);
  expect(await beyondZero(2)).toBeGreaterThan(50);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'A draw' }).click();
  await expect(page.getByRole('group', { name: 'Step through the game' })).toBeVisible();
  await page.getByRole('button', { name: 'Step forward' }).click();
  const game = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  expect(game.summary.outcome).toMatchObject({ winner: null, turns: 2 });

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'More games are drawn' })).toBeVisible();
  await expect(page.getByLabel('New value of Turn limit')).toHaveValue('2');
});

test('a battle handed to the lab is playtested on a phone, and its report stands alone @both', async ({
  page,
  browser,
}, info) => {
  const name = '<img src=x onerror=alert(1)>';
  const scenario = {
    game: 'hominids',
    sides: [{ name, pieces: [{ count: 4 }] }, { pieces: [{ count: 2 }] }],
  };
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(labLink({ battle: { scenario } }));
  if (isSite()) await page.getByRole('button', { name: 'Playtest it' }).click();
  await finished(page);
  await expect(page.getByRole('heading', { name: `It heavily favours ${name}` })).toBeVisible();
  await expect(results(page).locator('img')).toHaveCount(0);
  for (const plot of [
    'Ways of winning',
    'How long a game lasts',
    'Who leads',
    'Where they fell',
    'How often each rule fired',
  ]) {
    await expect(page.getByRole('img', { name: `Plot: ${plot}` })).toBeVisible();
  }
  await expectToFit(page);
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the report' }).click();
  const file = info.outputPath('report.html');
  await (await download).saveAs(file);
  expect(await readFile(file, 'utf8')).not.toMatch(/<script|<link|<img/);
  const alone = await browser.newPage({ javaScriptEnabled: false, offline: true });
  await alone.goto(pathToFileURL(file).href);
  expect(await alone.locator('.findings').textContent()).toBe(await page.locator('.findings').textContent());
  await alone.close();
});

test('a link from outside stores and starts nothing until it is asked to @site', async ({ page }) => {
  const listed = async (route: string) => (await page.request.get(`/api${route}`)).json();
  await page.goto(labLink({ battle: skirmish({ rules: { turn_limit: 2 } }) }));
  const start = page.getByRole('button', { name: 'Playtest it' });
  await page.getByRole('radio', { name: 'A glance' }).check();
  expect(await listed('/lab/runs')).toEqual([]);
  await start.click();
  await finished(page);

  const example = await results(page).locator('.examples a').first().getAttribute('href');
  await page.goto(new URL(example ?? '', page.url()).href.replace('#', '=&fbclid=x#'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A game from a lab report');
  expect(await listed('/games')).toEqual([]);
  await page.getByRole('button', { name: 'Watch it' }).click();
  await expect(page.getByRole('group', { name: 'Step through the game' })).toBeVisible();
  expect(await listed('/games')).toHaveLength(1);
});

test('a long run shows its findings so far, and keeps them when it is stopped', async ({ page }) => {
  await page.goto('/');
  const data = { battle: { scenario: 'hominids/clash' }, question: { type: 'playtest' }, games: 100_000_000 };
  const { id } = await (await page.request.post('/api/lab/runs', { data })).json();
  await turnTo(page, `/lab?run=${id}`);
  await expect(page.getByRole('progressbar', { name: 'Games played' })).toBeVisible();
  await expect(results(page)).toContainText('The first side (Ridge tribe) wins');
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(results(page)).toHaveAttribute('data-run', 'stopped');
  await expect(page.getByRole('img', { name: 'Plot: Who wins' })).toBeVisible();
});

test('one button asks whether skill matters', async ({ page }) => {
  await page.goto('/lab');
  await page.getByRole('radio', { name: 'A glance' }).check();
  await page.getByRole('button', { name: 'Does skill matter?' }).click();
  await expect(page.getByRole('heading', { name: 'Skill matters a great deal' })).toBeVisible({
    timeout: 120_000,
  });
  await expect(page.getByRole('img', { name: 'Plot: Ratings' })).toContainText('search:100');
});

test('a sweep of the number of figures is plotted, and a value out of range is refused', async ({ page }) => {
  await page.goto('/lab');
  await page.getByRole('radio', { name: 'Which value is right?' }).check();
  await page.getByRole('radio', { name: 'A glance' }).check();
  await page.getByLabel('What to vary').selectOption('sides.1.figures');
  await page.getByLabel('Values to try').fill('2, 500');
  await page.getByRole('button', { name: 'Try each value' }).click();
  await expect(page.getByRole('alert')).toContainText('from 1 to 100');
  await page.getByLabel('Values to try').fill('2, 5, 9');
  await page.getByRole('button', { name: 'Try each value' }).click();
  await finished(page);
  await expect(
    page.getByRole('heading', {
      name: 'Too few games to say which is fair: the nearest so far is figures of River tribe = 5',
    }),
  ).toBeVisible();
});

test('the calculator gives exact odds with plots, and follows house rules saved by Notepad', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/odds');
  const answers = page.getByRole('status');
  await expect(answers).toContainText('exactly 1/3');
  await expect(page.getByRole('img', { name: /^Plot/ }).first()).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);

  const buffer = Buffer.from('\ufeffgame = "hominids"\r\n[rules]\r\nlob_fumble = 5\r\n', 'utf16le');
  await page
    .getByLabel('Open a scenario or house rules')
    .setInputFiles({ name: 'butter.toml', mimeType: 'text/plain', buffer });
  await expect(answers).toContainText('exactly 1/6');

  await page.getByRole('radio', { name: 'Scrap' }).check();
  await page.getByRole('slider', { name: "The attacker's Rage" }).fill('1');
  await expect(answers).toContainText('exactly 21/31');
  await page.getByRole('slider', { name: "The target's wounds" }).fill('3');
  await expect(answers).toContainText('dead');

  await page.getByRole('radio', { name: 'One Hour Fantasy' }).check();
  await page.getByRole('radio', { name: 'Melee' }).check();
  await page.getByRole('combobox').first().selectOption('knights');
  await expect(answers).toContainText('exactly 11/2');
  await expectToFit(page);
});

test('scenarios and house rules from the shelf are offered in the picker', async ({ page }) => {
  const sides = [{ pieces: [{ count: 2 }] }, { pieces: [{ count: 2 }] }];
  await page.request.post('/api/shelf', { data: { game: 'hominids', name: 'Two a side', sides } });
  await page.request.post('/api/shelf', {
    data: { game: 'hominids', name: 'Brisk', rules: { turn_limit: 2 } },
  });
  await page.goto('/lab');
  const picker = page.getByRole('combobox').first();
  await picker.selectOption({ label: 'Two a side (War of the Hominids)' });
  await expect(picker.locator(':checked')).toHaveText('Two a side');
  await picker.selectOption({ label: 'Brisk (War of the Hominids)' });
  await expect(page.getByRole('button', { name: 'Remove Brisk' })).toBeVisible();
  await expect(picker.locator(':checked')).toHaveText('Two a side');
});
