import type { Page } from '@playwright/test';
import { button, entry, log } from './desk';
import { expect } from './fixtures';
import { invite, players, takeSeat, test } from './friends';

const army = (name: string, y: number, facing: number, scrolls: string[]) => ({
  name,
  pieces: [
    { troop: 'men_at_arms', at: [14, y], facing, commander: `${name}'s captain`, scrolls, hits: 2 },
    { troop: 'levies', at: [22, y], facing },
  ],
});

/** Both pairs of units start in melee, so that merely going on fights the battle. */
const BATTLE = {
  game: 'fantasy',
  rules: { turn_limit: 3 },
  sides: [army('Duchy', 17, 0, ['soothe', 'arrow_storm']), army('Horde', 19, 180, ['swiftness', 'fireball'])],
};
const SCROLLS = [/soothe|arrow.storm/i, /swiftness|fireball/i] as const;

/** Collects every message that a page gets from the game's routes and its WebSocket. */
function tapTheLine(page: Page) {
  const heard: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().includes('/api/games/')) heard.push(response.text().catch(() => ''));
  });
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(`${payload}`))),
  );
  return async () => (await Promise.all(heard)).filter(Boolean);
}

/** Every word in some messages, but for the spell table, which is the same whoever holds what. */
function wordsIn(messages: string[], tables: Set<string>): string {
  const words = new Set<string>();
  for (const message of messages) {
    JSON.stringify(JSON.parse(message), (key, value) => {
      if (key === 'spells') tables.add(JSON.stringify(value));
      if (typeof value === 'string') words.add(value);
      return key === 'spells' ? undefined : value;
    });
  }
  return [...words].join('\n');
}

const state = (page: Page) => page.locator('main').getAttribute('data-state');

/** Has whichever of the players is to decide go on, with the main button. Returns false once the game is over. */
async function goOn(...pages: Page[]): Promise<boolean> {
  let states: (string | null)[] = [];
  await expect
    .poll(async () => (states = await Promise.all(pages.map(state))).some((state) => state !== 'busy'), {
      intervals: [30],
    })
    .toBe(true);
  const page = pages[states.indexOf('yours')];
  if (!page) return false;
  const before = await entry(page);
  await page.locator('.controls .main').click();
  if (await button(page, /anyway$/).count()) await button(page, /anyway$/).click();
  await expect.poll(() => entry(page), { intervals: [30] }).toBeGreaterThan(before);
  return true;
}

test('two play Fantasy while a third watches, one drops out and returns, and no unread scroll is named @host', async ({
  page: owner,
  visit,
}) => {
  const links = await invite(owner, { scenario: BATTLE }, [['Ann'], ['Bo']]);
  const [ann, bo, watcher] = [
    await visit('about:blank'),
    await visit('about:blank'),
    await visit('about:blank'),
  ];
  const lines = [ann, bo, watcher].map(tapTheLine);
  for (const [place, page] of [ann, bo, watcher].entries()) await page.goto(links[place] ?? '');
  await takeSeat(ann);
  await takeSeat(bo);
  await expect(players(watcher)).toContainText(/Ann here.*Bo here.*1 watching/s);

  while ((await state(ann)) !== 'yours') await goOn(ann, bo);
  await bo.context().setOffline(true);
  await expect(bo.getByText('Connection lost')).toBeVisible();
  await expect(players(ann)).toContainText('Bo away');
  const missed = await entry(bo);
  await goOn(ann);
  await expect.poll(() => entry(watcher)).toBeGreaterThan(missed);
  expect(await entry(bo)).toBe(missed);

  await bo.context().setOffline(false);
  await expect(players(ann)).toContainText('Bo here');
  await expect.poll(() => entry(bo)).toBe(await entry(ann));
  await bo.reload();
  await expect(players(bo)).toContainText('Bo you');
  for (let moves = 0; moves < 300 && (await goOn(ann, bo)); moves++);
  for (const page of [ann, bo, watcher])
    await expect(page.locator('main')).toHaveAttribute('data-state', 'over');
  await expect(log(watcher)).toContainText(/men.at.arms/i);

  const tables = new Set<string>();
  const [annHeard, boHeard, watcherHeard] = await Promise.all(
    lines.map(async (line) => wordsIn(await line(), tables)),
  );
  expect(tables.size).toBe(1);
  expect(annHeard).toMatch(SCROLLS[0]);
  expect(boHeard).toMatch(SCROLLS[1]);
  expect(annHeard).not.toMatch(SCROLLS[1]);
  expect(boHeard).not.toMatch(SCROLLS[0]);
  for (const scrolls of SCROLLS) expect(watcherHeard).not.toMatch(scrolls);

  const host = await visit(links[1] ?? '');
  await expect(players(host)).toContainText('was taken with this link in another browser');
});
