import type { Locator, Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { labLink } from '../src/lab/link';
import type { FileLabel, SavedFile, Snapshot } from '../src/wire/protocol';
import { button } from './desk';
import { expect, expectAccessible, pageOf, PERSON } from './fixtures';
import { dialog, linkFrom, paste, receive, test, toOpener } from './sharing';

const MARKUP = '<img src=x onerror=alert(1)>';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const stored = async (page: Page, what: string) => (await page.request.get(`/api/${what}`)).json();

async function post(page: Page, route: string, data: unknown) {
  const response = await page.request.post(`/api${route}`, { data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

async function fileFrom(press: Locator): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const [download] = await Promise.all([press.page().waitForEvent('download'), press.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: await readFile(await download.path()),
  };
}

async function openFile(page: Page, file: Awaited<ReturnType<typeof fileFrom>>): Promise<void> {
  await toOpener(page);
  await page.getByLabel('Open a file…').setInputFiles(file);
}

/** The rules and sides of the game that has just been started. */
async function battleOf(page: Page) {
  await expect(page.locator('main[data-state]')).toBeVisible();
  return JSON.stringify(await stored(page, `${pageOf(page).pathname.slice(1)}/save`));
}

const rule = (title: string, prose: string) =>
  `---\nfor: fantasy\n---\n# ${title}\n\n${prose}\n\n\`\`\`rules\nnumber further = 3" from 0" to 12"\n\nchange move_distance by further if unit.hits = 0\n\`\`\`\n`;

test('a scenario is seen with nothing changed, kept once and never over another, and played', async ({
  page,
  friend,
}) => {
  const scenario = {
    game: 'hominids',
    name: MARKUP,
    text: `<b>Bold</b> ${MARKUP}`,
    sides: [{ name: MARKUP, pieces: [{ name: MARKUP, at: [10, 4] }] }, { pieces: [{ count: 3 }] }],
  };
  const { label }: SavedFile = await post(page, '/shelf', scenario);
  // As on a home network, where a page has no clipboard of its own.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await page.goto('/workshop');
  await button(page, `Share ${MARKUP}`).click();
  await expect(dialog(page)).toContainText('no server sees it');
  await expectAccessible(page);
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await toOpener(page);
  await page.getByLabel('Paste the link').press('ControlOrMeta+v');
  const link = await page.getByLabel('Paste the link').inputValue();

  const everything = async () => [
    ...(await Promise.all(['shelf', 'games', 'campaigns'].map((what) => stored(friend, what)))),
    await friend.evaluate(() => ({ ...localStorage })),
  ];
  const before = await everything();
  await receive(friend, link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect(friend.getByText(scenario.text)).toBeVisible();
  await expect(friend.getByRole('img', { name: /^The table/ })).toBeVisible();
  await expect(friend.getByRole('listitem')).toHaveText([MARKUP, '3 hominids']);
  await expect(friend.locator('main img')).toHaveCount(0);
  await expect(button(friend, 'Play')).toBeInViewport();
  await expectAccessible(friend);
  expect(await everything()).toEqual(before);

  await button(friend, 'Keep').dblclick();
  await expect(friend.getByText('It is now on your shelf')).toBeVisible();
  await friend.reload();
  await button(friend, 'Keep').click();
  await expect(friend.getByText('It is already on your shelf')).toBeVisible();

  // The bench shares what it shows, saved or not.
  await page.goto(`/workshop/bench?file=${label.id}`);
  await button(page, 'Battle').click();
  await page.getByRole('textbox', { name: 'Description' }).fill('Second thoughts');
  const { hash } = new URL(await linkFrom(button(page, 'Share')));
  await friend.evaluate((hash) => (location.hash = hash), hash);
  await expect(friend.getByText('Second thoughts')).toBeVisible();
  await button(friend, 'Keep').click();
  await expect(friend.getByText('It is now on your shelf')).toBeVisible();
  const shelved: FileLabel[] = await stored(friend, 'shelf');
  expect(shelved.map(({ name, text }) => [name, text]).sort()).toEqual([
    [`${MARKUP} (copy)`, 'Second thoughts'],
    [MARKUP, scenario.text],
  ]);

  await button(friend, 'Play').click();
  expect(await battleOf(friend)).toContain('Second thoughts');
});

test('house rules, one special rule and an army are shown, and are in force when played', async ({
  page,
  friend,
}) => {
  const fresh = {
    source: rule('Fresh legs', 'The unhurt move {further} further.\n\nhttps://example.org/prize'),
    further: 5,
  };
  const rules = { turn_limit: 7, special: { fresh } };
  const { label }: SavedFile = await post(page, '/shelf', { game: 'fantasy', name: 'Club night', rules });
  const pieces = [{ name: 'Household', troop: 'cavalry', commander: 'Duke Aldric' }, { troop: 'levies' }];
  await post(page, '/shelf', { game: 'fantasy', army: { name: 'The Duchy', pieces } });
  await page.goto('/workshop');
  const [houseRules, army] = [
    await linkFrom(button(page, 'Share Club night')),
    await linkFrom(button(page, 'Share The Duchy')),
  ];
  await page.goto(`/workshop/bench?file=${label.id}`);
  await button(page, /^Special rules/).click();
  const special = await linkFrom(button(page, 'Share Fresh legs'));

  async function play() {
    await button(friend, 'Play').click();
    await button(friend, 'Start the game').click();
    return battleOf(friend);
  }

  await receive(friend, houseRules);
  await expect(friend.getByRole('listitem')).toContainText([/Turn limit: 7\s+usually 15/]);
  expect(await play()).toContain('"turn_limit":7');

  await receive(friend, special);
  await expect(friend.getByText('Special rule · One Hour Fantasy')).toBeVisible();
  await expect(friend.getByText(/The unhurt move 5. further/)).toBeVisible();
  await expect(friend.getByRole('link', { name: /prize/ })).toHaveCount(0);
  const battle = await play();
  expect(battle).toContain('"further":5');
  expect(battle).not.toContain('"turn_limit":7');

  await paste(friend, `<${army}>.`);
  await expect(friend.getByRole('listitem')).toHaveText([/Household\s+Cavalry, with Duke Aldric/, 'Levies']);
  expect(await play()).toContain('Duke Aldric');
  expect(await stored(friend, 'shelf')).toEqual([]);
});

test('a campaign map is shared before a war and during one, kept as a file and fought over', async ({
  page,
  friend,
}) => {
  await page.goto('/campaigns');
  const original = await fileFrom(page.getByText('copy this campaign’s file'));
  const buffer = Buffer.from(original.buffer.toString().replace(/^name = .*/m, 'name = "Our marches"'));
  await page.getByLabel('Open a campaign or house-rule file…').setInputFiles({ ...original, buffer });
  await receive(friend, await linkFrom(button(page, 'Share this map…')));
  await expect(heading(friend, 'Our marches')).toBeVisible();
  await openFile(friend, await fileFrom(button(friend, 'Keep')));
  await expect(friend.getByText('Campaign map · One Hour Fantasy')).toBeVisible();

  const rules = Buffer.from('game = "fantasy"\nrules.turn_limit = 7');
  await page
    .getByLabel('Open a campaign or house-rule file…')
    .setInputFiles({ ...original, buffer: rules, name: 'short.toml' });
  await button(page, 'Begin the war').click();
  await receive(friend, await linkFrom(button(page, 'Share the map…')));
  await expect(friend.getByRole('listitem')).toContainText([/Turn limit: 7/]);
  await button(friend, 'Play').click();
  await expect(heading(friend, 'Our marches')).toBeVisible();
  expect(await stored(friend, 'campaigns')).toEqual([]);
  await button(friend, 'Begin the war').click();
  await expect(friend.getByText('Battle 1 of 7')).toBeVisible();
  await expect(heading(friend, 'Our marches')).toBeVisible();
});

test('a game has no link until it is over, and is then watched from its link or its file', async ({
  page,
  friend,
  begin,
}) => {
  await begin({ scenario: 'hominids/clash' });
  await button(page, 'Menu').click();
  await expect(button(page, 'Resign…')).toBeVisible();
  await expect(button(page, 'Share…')).toHaveCount(0);
  await button(page, 'Resign…').click();
  await button(page, 'Resign').click();
  const link = await linkFrom(button(page, 'Share…'));
  await receive(friend, link);
  await expect(friend.getByText('Finished game · War of the Hominids')).toBeVisible();
  expect(await stored(friend, 'games')).toEqual([]);
  await button(friend, 'Watch').dblclick();
  await expect(friend.getByRole('group', { name: 'Step through the game' })).toBeVisible();
  await receive(friend, link);
  await button(friend, 'Watch').click();
  await expect(friend.getByRole('group', { name: 'Step through the game' })).toBeVisible();
  expect(await stored(friend, 'games')).toMatchObject([{ outcome: { winner: 1 } }]);

  const data = {
    battle: { scenario: 'fantasy/pitched-battle', set: { mapless: true } },
    seats: [PERSON, PERSON],
  };
  await page.goto(`/games/${(await post(page, '/games', data)).id}`);
  await button(page, 'Menu').click();
  await button(page, 'Concede the battle…').click();
  await expect(button(page, 'Share…')).toHaveCount(0);
  await button(page, 'Southmarch concedes').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Share…').click();
  await openFile(friend, await fileFrom(button(page, 'Download the file')));
  await expect(friend.locator('main[data-asked=over]')).toBeVisible();
});

test('a position that holds an ambush has no link, and an ambush that was designed is not drawn', async ({
  page,
  friend,
  begin,
}) => {
  const sides = [
    { pieces: [{ at: [10, 2] }] },
    { pieces: [{ at: [10, 22], hidden: true }, { at: [20, 22] }] },
  ];
  const scenario = { game: 'hominids', name: 'Lying in wait', sides };
  await post(page, '/shelf', scenario);
  await begin({ scenario }, { seats: [PERSON, PERSON] });
  const position: Snapshot = await stored(page, `${pageOf(page).pathname.slice(1)}/position`);
  await post(page, '/shelf', { ...position.scenario, name: 'Half way' });
  // A phone has a share sheet.
  await page.addInitScript(() => {
    navigator.share = async (sent) => void sessionStorage.setItem('sent', sent?.url ?? '');
  });
  await page.goto('/workshop');
  await button(page, 'Share Half way').click();
  await expect(dialog(page)).toContainText('a link never carries those');
  await expect(dialog(page).getByLabel('The link')).toHaveCount(0);
  await button(page, 'Done').click();

  await button(page, 'Share Lying in wait').click();
  await button(page, 'Send…').click();
  await receive(friend, await page.evaluate(() => sessionStorage['sent']));
  await expect(friend.getByRole('listitem')).toHaveCount(3);
  await expect(
    friend.getByRole('img', { name: /^The table/ }).locator('g[opacity][transform*=rotate]'),
  ).toHaveCount(2);
});

test('too much for a link becomes a file, and a link that is cut or swollen is refused', async ({
  page,
  friend,
}) => {
  /** Words that cannot be compressed much. */
  const noise = (seed: string, words: number) =>
    Array.from({ length: words }, (_, i) =>
      createHash('sha1')
        .update(seed + i)
        .digest('hex'),
    ).join(' ');
  const rules = (name: string, count: number, words: number) => {
    const rows = [...'abcdefgh'.slice(0, count)].map((key) => [
      key,
      { source: rule(`Rule ${key}`, `Short.\n\n${noise(key, words)}`) },
    ]);
    return post(page, '/shelf', { game: 'fantasy', name, rules: { special: Object.fromEntries(rows) } });
  };
  await rules('Long', 2, 50);
  await rules('Huge', 8, 300);
  await page.goto('/workshop');
  await button(page, 'Share Long').click();
  await expect(dialog(page)).toContainText('some chat programs cut long links');
  const link = await dialog(page).getByLabel('The link').inputValue();
  await button(page, 'Done').click();

  await receive(friend, link.slice(0, 2000));
  await expect(friend.getByRole('alert')).toContainText('cut short');
  const swollen = deflateSync(`{"file":"${' '.repeat(5 << 20)}"}`).toString('base64url');
  await friend.goto(`/shared#${swollen}v1`);
  await expect(friend.getByRole('alert')).toContainText('unpacks to more than the limit');

  await button(page, 'Share Huge').click();
  await expect(dialog(page)).toContainText('too much for a link');
  await expect(button(page, 'Copy')).toHaveCount(0);
  await friend.getByLabel('Open a file…').setInputFiles(await fileFrom(button(page, 'Download the file')));
  await button(friend, 'Keep').click();
  await expect(friend.getByText('It is now on your shelf')).toBeVisible();
  expect(await stored(friend, 'shelf')).toMatchObject([{ name: 'Huge' }]);
});

test('the installed program links to the site that it is told of, and so does its lab report @site', async ({
  page,
  server,
  other,
  browser,
}, info) => {
  await other.start();
  const owner = await browser.newPage({ baseURL: other.url });
  await owner.goto(other.ownersLink);
  await post(owner, '/shelf', { game: 'hominids', name: 'Short days', rules: { turn_limit: 5 } });
  await owner.goto('/workshop');
  await button(owner, 'Share Short days').click();
  await expect(dialog(owner)).toContainText('--site URL');
  await expect(button(owner, 'Download the file')).toBeVisible();

  await other.stop();
  other.site = server.url;
  await other.start();
  await owner.reload();
  const link = await linkFrom(button(owner, 'Share Short days'));
  const scenario = {
    game: 'hominids',
    name: 'Odds against',
    sides: [{ pieces: [{ count: 3 }] }, { pieces: [{ count: 2 }] }],
  };
  await owner.goto(labLink({ battle: { scenario } }));
  await expect(owner.getByRole('region', { name: 'Results' })).toHaveAttribute('data-run', 'done', {
    timeout: 120_000,
  });
  const [download] = await Promise.all([
    owner.waitForEvent('download'),
    button(owner, 'Save the report').click(),
  ]);
  await download.saveAs(info.outputPath('report.html'));
  await other.stop();
  await owner.goto(pathToFileURL(info.outputPath('report.html')).href);
  const example = await owner.locator('.findings a[href*="/shared#"]').first().getAttribute('href');
  await owner.close();

  // A first visit says what Sandtable is before the module has come.
  let see = () => {};
  const isSeen = new Promise<void>((seen) => (see = seen));
  await page.context().route('**/*.bin', (route) => isSeen.then(() => route.fallback()));
  await page.goto(link);
  await expect(heading(page, 'A friend has sent you something to play')).toBeVisible();
  see();
  await expect(heading(page, 'Short days')).toBeVisible();

  await page.goto(example ?? '');
  await expect(heading(page, 'Odds against')).toBeVisible();
  await button(page, 'Watch').click();
  await expect(page.getByRole('group', { name: 'Step through the game' })).toBeVisible();
});
