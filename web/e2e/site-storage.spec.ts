import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { NewGame, Sitting, Summary } from '../src/wire/protocol';
import { button, entry, expectNoSidewaysScroll, log, moveOn, stillPlaying } from './desk';
import { DRILL, expect, expectAccessible, pageOf, PERSON, prepare, test as base } from './fixtures';
import { skirmish } from './hominids';
import { BINARY, Server } from './server';

/** Playwright's usual browser is a private one, whose files are in memory. Each that this opens has the same profile, on disk. */
const test = base.extend<{ openBrowser: () => Promise<BrowserContext> }>({
  openBrowser: async ({ server, launchOptions, contextOptions }, use, info) => {
    let context: BrowserContext | undefined;
    await use(async () => {
      const options = { ...launchOptions, ...contextOptions, serviceWorkers: 'block' } as const;
      context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
      await prepare(context, server);
      return context;
    });
    await context?.close();
  },
});

const read = async <Answer>(page: Page, route: string): Promise<Answer> => {
  const response = await page.request.get(`/api${route}`);
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
};

const start = async (page: Page, data: NewGame): Promise<string> =>
  `/games/${(await (await page.request.post('/api/games', { data })).json()).id}`;

const enrage = (page: Page) => button(page, 'Enrage Brak').click();
const listed = (page: Page) => page.getByRole('region', { name: /^(Games to resume|Finished games)$/ });
const backups = (page: Page) => page.getByRole('region', { name: 'Back up and restore' });
const choose = (page: Page, file: string) => page.getByLabel('Restore…').setInputFiles(file);

async function replace(page: Page) {
  await button(page, 'Replace').click();
  await expect(backups(page).getByRole('status')).toContainText('Restored.');
}

async function backUp(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
  return download.path();
}

function kill({ id }: { id: number }) {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It went with its parent.
  }
}

/** Runs in the page: has two computer players move as fast as moves are confirmed, and tells of each. */
async function moveWithoutPause([game, entry]: readonly [string, number]) {
  for (;;) {
    const answer = await window.siteWorker?.ask('POST', `${game}/advance`, JSON.stringify({ entry }));
    if (answer?.status !== 200) return console.log(`refused ${atob(answer?.base64 ?? '')}`);
    entry = JSON.parse(atob(answer.base64)).entry;
    console.log(`confirmed ${entry}`);
  }
}

test('every confirmed move outlives 30 deaths of the page at random moments @site', async ({
  openBrowser,
}) => {
  test.setTimeout(360_000);
  let seed = 17;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  let context = await openBrowser();
  let page = await context.newPage();
  const battle = { scenario: 'fantasy/pitched-battle' };
  const newGame = () => start(page, { battle, seats: [DRILL, DRILL], seed: 1 });
  const first = await newGame();
  let [game, moves] = [first, 0];
  let stored = await read<Sitting>(page, game);

  for (let death = 1; death <= 30; death++) {
    if (stored.summary.outcome) stored = await read(page, (game = await newGame()));
    let confirmed = stored.now.entry;
    page.on('console', (message) => {
      const [word, entry] = message.text().split(' ');
      if (word === 'confirmed') [confirmed, moves] = [Number(entry), moves + 1];
    });
    const [tab, browser] = [
      await context.newCDPSession(page),
      await context.browser()?.newBrowserCDPSession(),
    ];
    const processes = (await browser?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
    const enough = moves + 1 + Math.floor(random() * 6);
    const under = page.waitForEvent(
      'console',
      (message) => moves >= enough || /^refused/.test(message.text()),
    );
    page.evaluate(moveWithoutPause, [game, confirmed] as const).catch(() => 'It was killed.');
    const wasRefused = (await under).text().startsWith('refused');
    await new Promise((wake) => setTimeout(wake, random() * 50));

    if (death % 10 === 0) {
      const closed = context.waitForEvent('close');
      processes.forEach(kill);
      await closed;
      context = await openBrowser();
    } else {
      if (death % 2)
        await Promise.all([page.waitForEvent('crash'), void tab.send('Page.crash').catch(() => null)]);
      await page.close();
    }

    page = await context.newPage();
    const before = stored;
    stored = await read(page, game);
    expect(stored.now.entry, `after death ${death}`).toBeGreaterThanOrEqual(confirmed);
    expect(wasRefused && !stored.summary.outcome, 'refused before the end').toBe(false);
    expect(stored.log.slice(0, before.log.length)).toEqual(before.log);
  }
  test.info().annotations.push({ type: 'moves confirmed', description: `${moves}` });

  // The game is the one that the same seed gives undisturbed, and the database passes SQLite's own check.
  const [battered, calm] = [await read<Sitting>(page, first), await newGame()];
  await page.evaluate(moveWithoutPause, [calm, (await read<Sitting>(page, calm)).now.entry] as const);
  expect((await read<Sitting>(page, calm)).log.slice(0, battered.log.length)).toEqual(battered.log);
  const data = await (await page.request.get('/api/backup')).body();
  expect((await page.request.post('/api/backup/contents', { data })).status()).toBe(200);
});

test('two tabs follow one game, and the moves of both are kept @site', async ({ page, context, begin }) => {
  await begin(skirmish());
  const other = await context.newPage();
  await other.goto(page.url());
  await stillPlaying(other);

  await moveOn(other, () => moveOn(page, () => enrage(page)));
  await button(other, /^End lob/).click();
  await moveOn(page, () => moveOn(other, () => button(other, /anyway$/).click()));
  const [reached, told] = [await entry(other), await log(other).innerText()];
  await other.close();

  await expect(button(page, /^End rush/)).toBeVisible();
  await page.reload();
  await stillPlaying(page);
  expect([await entry(page), await log(page).innerText()]).toEqual([reached, told]);
});

test('a restore in one tab shows in a game that is open in another @site', async ({
  page,
  context,
  begin,
}) => {
  await begin(skirmish());
  await stillPlaying(page);
  const [before, other] = [await entry(page), await context.newPage()];
  await other.goto('/storage');
  const file = await backUp(other);
  await moveOn(page, () => enrage(page));
  await choose(other, file);
  await replace(other);
  await expect(page.locator('main')).toHaveAttribute('data-entry', `${before}`);
  await moveOn(page, () => enrage(page));
});

test('the browser is asked for its promise once there is a game to keep @site', async ({ page }) => {
  // A browser that is being tested promises nothing.
  await page.addInitScript(() => {
    let isPromised = false;
    navigator.storage.persist = async () => (isPromised = true);
    navigator.storage.persisted = async () => isPromised;
  });
  const where = page.getByRole('region', { name: 'Where they are' });
  await page.goto('/storage');
  await expect(where).toContainText('has not promised');
  await page.getByRole('link', { name: 'Sandtable' }).click();
  await button(page, 'Play War of the Hominids').click();
  await stillPlaying(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(listed(page)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('has not promised');
  await page.getByRole('link', { name: 'Keeping your games safe' }).click();
  await expect(where).toContainText('The browser has promised');
});

test('a full quota refuses a move, which can be made once there is room @site', async ({
  openBrowser,
  server,
}) => {
  const page = await (await openBrowser()).newPage();
  await page.goto(await start(page, { battle: skirmish(), seats: [PERSON, DRILL], seed: 1 }));
  await stillPlaying(page);
  const before = await entry(page);
  const [browser, { origin }] = [await page.context().newCDPSession(page), new URL(server.url)];
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  // A file that is open has some room set aside for it.
  await page.reload();
  await enrage(page);
  await expect(page.getByRole('alert')).toContainText(/full|room|space/);
  expect(await entry(page)).toBe(before);
  expect((await read<Sitting>(page, pageOf(page).pathname)).now.entry).toBe(before);

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await moveOn(page, () => enrage(page));
  await page.reload();
  await expect(button(page, /^End lob/)).toBeVisible();
});

test('a worker that dies during a move says so, and play goes on @site', async ({ page, begin }) => {
  await begin(skirmish());
  await stillPlaying(page);
  const before = await entry(page);
  await page.workers()[0]?.evaluate(() => {
    const obey = onmessage;
    onmessage = function (event) {
      if (event.data.route?.endsWith('/actions')) throw new WebAssembly.RuntimeError('unreachable');
      obey?.call(this, event);
    };
  });
  await enrage(page);
  await expect(page.getByRole('alert')).toContainText('had to start again');
  await stillPlaying(page);
  expect(await entry(page)).toBe(before);
  await moveOn(page, () => enrage(page));
  await page.reload();
  await expect(button(page, /^End lob/)).toBeVisible();
});

test('a private window warns on every page, plays, and backs up @site', async ({ page }) => {
  // This is how Firefox refuses in one.
  const refusal = `navigator.storage.getDirectory = async () => { throw new DOMException('', 'SecurityError'); };`;
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: refusal + (await response.text()) });
  });
  const warning = page.getByRole('complementary', { name: 'Warning' });
  await page.goto('/');
  await expect(warning).toContainText('This window keeps no games');
  await button(page, 'Play War of the Hominids').click();
  await stillPlaying(page);
  await moveOn(page, () =>
    button(page, /^Enrage /)
      .first()
      .click(),
  );
  await expect(warning).toBeInViewport({ ratio: 1 });
  await expect(button(page, /^End /)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await warning.getByRole('link').click();
  await expect(page.getByRole('main')).toContainText(/Nothing is kept in this window.*holds\s+1 game/s);
  const file = await backUp(page);
  await page.unrouteAll();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept().then(() => dialog.type()));
  await page.reload();
  expect(await asked).toBe('beforeunload');
  await choose(page, file);
  await replace(page);
  await expect(page.getByRole('main')).toContainText('It holds 1 game');
  await expect(warning).toHaveCount(0);
});

test('a backup goes to the installed program and back, and a restore can be undone @site', async ({
  page,
  begin,
  playwright,
}, info) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await begin(skirmish({ name: 'From the site' }));
  await moveOn(page, () => enrage(page));
  const game = pageOf(page).pathname;
  const played = await read<Sitting>(page, game);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('main')).toContainText('This browser has not promised to keep your games.');
  await page.getByRole('link', { name: 'Keeping your games safe' }).click();
  await expect(page.getByRole('main')).toContainText(/It holds 1 game.*takes up [\d.]+ MB/s);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const [data, file] = [info.outputPath('data'), info.outputPath('installed.db')];
  execFileSync(BINARY, ['restore', await backUp(page), '--data', data]);
  const installed = new Server(data);
  await installed.start();
  try {
    const owner = await playwright.request.newContext({ baseURL: installed.url });
    await owner.get(installed.ownersLink);
    expect(await (await owner.get(`/api${game}`)).json()).toEqual(played);
    await owner.post('/api/games', {
      data: { battle: skirmish({ name: 'From the program' }), seats: [PERSON, DRILL] },
    });
    execFileSync(BINARY, ['backup', file, '--data', data]);
  } finally {
    await installed.stop();
  }

  const cutShort = info.outputPath('cut-short.db');
  await writeFile(cutShort, (await readFile(file)).subarray(0, 9000));
  for (const noBackup of [cutShort, import.meta.filename]) {
    await page.reload();
    await choose(page, noBackup);
    await expect(page.getByRole('alert')).toContainText('nothing was changed');
  }
  await choose(page, file);
  await expect(page.getByRole('row', { name: 'Games 1 2' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Leave it as it is').click();
  expect(await read(page, '/games')).toEqual([played.summary]);

  await choose(page, file);
  await replace(page);
  const names = async () => (await read<Summary[]>(page, '/games')).map(({ name }) => name).sort();
  expect(await names()).toEqual(['From the program', 'From the site']);
  expect(await read(page, game)).toEqual(played);

  await expect(backups(page)).toContainText('The last restore replaced 1 game');
  await button(page, 'Put back…').click();
  await replace(page);
  expect(await names()).toEqual(['From the site']);
});

/** Runs in a page that has no worker: writes over part of the database, in the file that holds it. */
async function overwrite([at, bytes]: readonly [number, number[]]) {
  const HEADER = 4096;
  async function search(folder: FileSystemDirectoryHandle) {
    for await (const handle of folder.values()) {
      if (handle.kind === 'directory') await search(handle);
      else if (/^\/?sandtable\.db\0/.test(await (await handle.getFile()).slice(0, 20).text())) {
        const writer = await handle.createWritable({ keepExistingData: true });
        await writer.write({ type: 'write', position: HEADER + at, data: new Uint8Array(bytes) });
        await writer.close();
      }
    }
  }
  await search(await navigator.storage.getDirectory());
}

test('a newer or damaged database leads to Restore, which migrates an old one @site', async ({
  page,
  begin,
  server,
}) => {
  const released = resolve(import.meta.dirname, '../../crates/sandtable/tests/fixtures/0.1.0/campaign.db');
  const VERSION_AT = 60;
  expect((await readFile(released)).readUInt32BE(VERSION_AT)).toBe(3);
  await begin(skirmish());
  for (const [at, why] of [
    [VERSION_AT, /newer/],
    [0, /damaged/],
  ] as const) {
    await page.goto(`${server.url}favicon.svg`);
    // The last page's worker may hold the file a moment longer.
    await expect(() => page.evaluate(overwrite, [at, [0, 0, 3, 0]] as [number, number[]])).toPass();
    await page.goto('/');
    await expect(page.getByRole('heading', { name: 'Your games cannot be opened' })).toBeVisible();
    await expect(page.getByRole('alert')).toContainText(why);
    await choose(page, released);
    await replace(page);
  }

  await page.getByRole('link', { name: 'Sandtable' }).click();
  await expect(listed(page).first()).toBeVisible();
  await page.getByRole('region', { name: 'Campaigns to resume' }).getByRole('link').first().click();
  await expect(button(page, 'Rules')).toBeVisible();
  expect((await (await page.request.get('/api/backup')).body()).readUInt32BE(VERSION_AT)).toBeGreaterThan(3);
});

test('play by link says what it needs, in place of its forms @site', async ({ page }) => {
  const notice = page.getByRole('region', { name: 'Playing by link' });
  await page.goto('/');
  await button(page, 'Set up…').first().click();
  await page.getByLabel('Friends by link').check();
  await expect(notice).toContainText('sandtable serve');
  await expect(button(page, 'Start the game')).toBeDisabled();
  await page.getByLabel('Two at one screen').check();
  await expect(button(page, 'Start the game')).toBeEnabled();

  await page.goto('/campaigns');
  await page.getByLabel('A friend by link').check();
  await expect(notice).toContainText('sandtable serve');
  await expect(button(page, 'Begin the war')).toBeDisabled();
});
