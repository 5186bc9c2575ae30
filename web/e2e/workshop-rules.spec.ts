import { button, expectNoSidewaysScroll, stillPlaying } from './desk';
import { expect, expectAccessible, pageOf, test } from './fixtures';
import {
  box,
  entry,
  expectSound,
  exported,
  FANTASY,
  HOMINIDS,
  importFile,
  newHouseRules,
  save,
} from './workshop';

test('a rule is changed in the form and compared, the plot is read, and an example game opens', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(fetched.filter((url) => /(Workshop|Bench)Page/.test(url))).toEqual([]);
  await page.getByRole('link', { name: 'Workshop' }).click();
  await page.getByRole('region', { name: HOMINIDS }).getByRole('button', { name: 'New house rules' }).click();

  await page.getByRole('searchbox').fill('last turn');
  await expect(box(page, 'Rush')).toHaveCount(0);
  await box(page, 'Turn limit').fill('2');
  await expect(button(page, 'Reset Turn limit to 30')).toBeVisible();
  await button(page, 'Rule H10').click();
  await expect(page.locator('[data-rule="H10"]')).toContainText(/turn_limit = 2\s+usually 30/);
  await page.keyboard.press('Escape');
  await button(page, 'Compare').click();

  await expect(page.getByRole('region', { name: 'Results' })).toHaveAttribute('data-run', 'done', {
    timeout: 120_000,
  });
  // Two turns settle few games, so the draws lie right of no change and the first side's wins left of it.
  const rows = page.getByRole('img', { name: 'Plot: What the change does' }).locator('.track');
  const left = async (row: number, mark: string) =>
    (await rows.nth(row).locator(mark).boundingBox())?.x ?? NaN;
  expect(await left(0, '.dot')).toBeLessThan((await left(0, '.reference')) - 50);
  expect(await left(2, '.dot')).toBeGreaterThan((await left(2, '.reference')) + 50);

  await page.getByRole('link', { name: 'A draw' }).click();
  await expect(page.getByRole('group', { name: 'Step through the game' })).toBeVisible();
  const game = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  expect(game.summary.outcome).toMatchObject({ winner: null, turns: 2 });
});

test('a fourth faction is made, saved, and chosen on the new-game screen', async ({ page }) => {
  await newHouseRules(page, HOMINIDS);
  await box(page, 'Name of the file').fill('Orang <b>Pendek</b>');
  const factions = page.getByRole('region', { name: 'Factions' });
  await box(factions, 'Name of a new row').fill('Little folk');
  await factions.getByLabel('Start the new row from').selectOption('skunk_apes');
  await button(page, 'Add to factions').click();
  await factions.getByRole('radio', { name: 'Yeti' }).check();
  await box(factions, 'Lob').fill('+2');
  await expectSound(page);
  await expectAccessible(page);
  expect(await exported(page)).toMatch(
    /^factions\.little_folk = \{ name = "Little folk", .*drawing = "yeti", .*wins_ties = true.*lob = 2/m,
  );
  await save(page);

  await page.goto('/');
  await page.getByRole('article', { name: HOMINIDS }).getByRole('button', { name: 'Set up…' }).click();
  await page.getByRole('combobox', { name: 'House rules' }).selectOption({ label: 'Orang <b>Pendek</b>' });
  await page.getByRole('combobox', { name: 'Ridge tribe: Faction' }).selectOption({ label: 'Little folk' });
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  await stillPlaying(page);
  const game = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  expect(game.now.scene.pieces[0].drawing).toBe('yeti');
});

test('a new troop type is made, saved, and taken into a game from the new-game screen', async ({ page }) => {
  await newHouseRules(page, FANTASY);
  await box(page, 'Name of the file').fill('With <b>trolls</b>');
  const troops = page.getByRole('region', { name: 'Troops' });
  await box(troops, 'Name of a new row').fill('Cave trolls');
  await troops.getByLabel('Start the new row from').selectOption('ogres');
  await button(page, 'Add to troops').click();
  await troops.getByRole('radio', { name: 'Giant' }).check();
  await box(troops, 'Move').fill('7,5');
  await expectSound(page);
  await expectAccessible(page);
  await save(page);

  await page.goto('/');
  await page.getByRole('article', { name: FANTASY }).getByRole('button', { name: 'Set up…' }).click();
  await page.getByRole('combobox', { name: 'House rules' }).selectOption({ label: 'With <b>trolls</b>' });
  await expect(button(page, 'Remove With <b>trolls</b>')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  await stillPlaying(page);
  const game = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  expect(game.now.scene.troops.at(-1)).toMatchObject({
    name: 'Cave trolls',
    drawing: 'giant',
    move: 7.5,
    rank: 4,
  });
});

test('on a phone, a flaw is shown at its cell, and neither it nor a reload nor a dead server loses a thing @host', async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await newHouseRules(page, FANTASY);
  await page.locator('summary', { hasText: 'Knights' }).click();
  await box(page, 'Rank').fill('4');
  await box(page, 'Melee').fill('two dice');
  await expect(entry(page, 'rules.troops.knights.melee').locator('[data-flaw]')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Show me').click();
  await expect(box(page, 'Melee')).toBeFocused();
  await expect(box(page, 'Melee')).toHaveValue('two dice');
  await box(page, 'Melee').fill('2d6 + 1');
  await expectSound(page);

  await server.stop();
  await button(page, 'Save').click();
  await expect(page.getByRole('status')).toContainText('not answering');
  await server.start();
  await save(page);
  expect(await exported(page)).toContain('troops.knights = { rank = 4, melee = "2D6+1" }');
  await button(page, 'Reset Knights').click();
  expect(await exported(page)).not.toContain('[rules]');
});

test('a second tab cannot overwrite the first, and keeps its work as a copy', async ({ page, context }) => {
  await newHouseRules(page, HOMINIDS);
  await save(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await box(other, 'Turn limit').fill('12');
  await box(page, 'Turn limit').fill('20');
  await save(page);
  await button(other, 'Save').click();
  await button(other, 'Save as a copy').click();
  await expect(button(other, 'Saved')).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  await expect(box(page, 'Turn limit')).toHaveValue('20');
  await expect(box(other, 'Turn limit')).toHaveValue('12');

  await page.goto('/workshop');
  await button(page, 'Delete My house rules').first().click();
  await expectAccessible(page);
  await button(page, 'Delete it').click();
  await expect(page.getByRole('link', { name: 'My house rules' })).toHaveCount(1);
  await expectAccessible(page);
});

test('files saved as Notepad saves them import as the clean ones do, and a slip names its line', async ({
  page,
}) => {
  const pairs = [
    [
      'game = "fantasy"\n[rules]\ntroops.men_at_arms.melee = "D6+2"\nturn_limit = 6\n',
      'Game = "Fantasy"\n[Rules]\ntroops."Men at arms".melee = "d6 + 2"\nturn-limit = 6.0\n',
    ],
    [
      'game = "fantasy"\n[army]\nname = "北の軍"\npieces = [{ troop = "men_at_arms", commander = "Ünal" }]\n',
      'game = "fantasy"\n[Army]\nname = "北の軍"\npieces = [{ troop = "Men-at-arms", commander = "Ünal" }]\n',
    ],
    [
      'game = "fantasy"\n[[sides]]\nbudget = 9\n[[sides]]\npieces = [{ troop = "missile_foot", at = [6, 30], commander = "Ünal" }]\n',
      'game = "fantasy"\n[[Sides]]\nbudget = 9.0\n[[Sides]]\npieces = [{ Troop = "Missile Foot", at = [6.0, 30], commander = "Ünal" }]\n',
    ],
  ] as const;
  for (const [clean, typed] of pairs) {
    await importFile(page, 'mine.toml', Buffer.from(clean));
    const wanted = await exported(page);
    await importFile(
      page,
      'mine.toml.txt',
      Buffer.from(`\ufeff${typed.replaceAll('\n', '\r\n')}`, 'utf16le'),
    );
    expect(await exported(page)).toBe(wanted);
  }
  await importFile(page, 'slip.toml', Buffer.from('game = "hominids"\n[rules]\nturn_limt = 7\n'));
  await expect(page.getByRole('alert')).toContainText(/slip\.toml:3.*turn_limit/s);
});
