import type { Page } from '@playwright/test';
import { button, entry, expectNoSidewaysScroll, log, moveOn, pixelAt } from './desk';
import { expect, expectAccessible } from './fixtures';
import { invite, players, takeSeat, test } from './friends';
import { skirmish } from './hominids';

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };

async function tap(page: Page, at: [number, number]) {
  const { x, y } = await pixelAt(page, at);
  await page.mouse.click(x, y);
}

async function resign(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Resign…').click();
  await button(page, 'Resign').click();
}

test('a host invites a friend on a phone, and they talk, point, play, resign and play again @host', async ({
  page,
  visit,
}) => {
  await page.goto('/');
  await page
    .getByRole('article', { name: 'War of the Hominids' })
    .getByRole('button', { name: 'Set up…' })
    .click();
  await page.getByLabel('Friends by link').check();
  await page.getByLabel('Your name').fill('Ann');
  await expectAccessible(page);
  await button(page, 'Start the game').click();

  await expect(page.getByRole('img', { name: 'QR code of the link for Player 2' })).toBeVisible();
  await expectAccessible(page);
  const friend = await visit(
    await page.getByRole('textbox', { name: 'Link for Player 2' }).inputValue(),
    PHONE,
  );
  await button(page, 'To the table').click();
  await friend.getByLabel('Your name').fill('<img src=x> Bo');
  await takeSeat(friend);
  await expect(players(page)).toContainText('<img src=x> Bo here');
  await expect(page).toHaveTitle(/^● Your move/);
  await expect(friend).not.toHaveTitle(/Your move/);

  await button(friend, 'Chat').click();
  await friend.getByLabel('Message').fill('<b>Good luck</b>');
  await button(friend, 'Send').click();
  await button(page, /Good luck/).click();
  await expect(log(page)).toContainText('<img src=x> Bo: <b>Good luck</b>');
  await button(page, 'Point at the table').click();
  await tap(page, [18, 5.5]);
  await expect(friend.getByText('Ann is pointing at the table')).toBeAttached();
  expect(await entry(page)).toBe(0);
  await expectNoSidewaysScroll(friend);
  await expectAccessible(friend);

  await moveOn(page, () => tap(page, [18, 5.5]));
  await expect.poll(() => entry(friend)).toBe(await entry(page));
  await resign(page);
  await expect(friend.getByRole('dialog')).toContainText('Victory!');
  await button(friend, 'Rematch, changing sides').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Agree' }).click();
  await expect(friend).toHaveTitle(/^● Your move/);
  await expect(players(page)).toContainText('Ann you');
  expect(await entry(page)).toBe(0);
});

test('a take-back past a die waits for the opponent, and the die stays in the tally @host', async ({
  page,
  visit,
}) => {
  const [first = '', second = ''] = await invite(page, skirmish(), [['Ann'], ['Bo']]);
  const [ann, bo] = [await takeSeat(await visit(first)), await takeSeat(await visit(second))];
  await moveOn(ann, () => tap(ann, [12, 10]));
  await tap(ann, [12, 10]);
  const before = await entry(ann);
  await button(ann, /^Lob at Thok/).click();
  await expect(log(bo)).toContainText('Ugg lobs at Thok');
  await expect.poll(() => entry(ann)).toBeGreaterThan(before);

  await button(ann, 'Ask to take back a move').click();
  await expect(bo).toHaveTitle(/^● Your answer/);
  await expect(bo.getByRole('alert')).toContainText('Ann asks to take back a move');
  await button(bo, 'Agree').click();
  await expect(log(ann)).toContainText('took back a move');
  await button(bo, 'Menu').click();
  await expect(bo.getByRole('link', { name: 'Save to a file' })).toHaveCount(0);
  await button(bo, 'The dice so far').click();
  await expect(bo.getByRole('dialog')).toContainText(/Ridge tribe: \d+ × D6/);
  await expectAccessible(bo);
});

test('a game saved to a file opens again from the home page', async ({ page, begin }) => {
  await begin(skirmish());
  await moveOn(page, () => tap(page, [12, 10]));
  const [address, told] = [page.url(), await log(page).innerText()];
  await button(page, 'Menu').click();
  const download = page.waitForEvent('download');
  await button(page, 'Save to a file').click();
  const file = await (await download).path();

  await page.goto('/');
  const chooser = page.getByLabel('Open a saved game…');
  await chooser.setInputFiles({
    name: 'new.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"format":9}'),
  });
  await expect(page.getByRole('alert')).toContainText('saved by a newer Sandtable');
  await chooser.setInputFiles(file);
  await expect(log(page)).toHaveText(told, { useInnerText: true });
  expect(page.url()).not.toBe(address);
});

test('a second tab of a seat follows the first, and a link that is replaced says so @host', async ({
  page,
  context,
}) => {
  const [link = ''] = await invite(page, skirmish(), [['Ann'], ['Bo']]);
  const second = await context.newPage();
  await Promise.all([page.goto(link), second.goto(link)]);
  await expect(button(second, 'Take the seat')).toBeVisible();
  await takeSeat(page);
  await moveOn(second, () => button(second, 'Enrage Ugg').click());
  await expect.poll(() => entry(page)).toBe(await entry(second));

  await page.request.post(`/api${new URL(link).pathname}/invitations`, { data: { player: 0 } });
  await expect(second.getByRole('alert')).toContainText('this link is not for that seat');
});
