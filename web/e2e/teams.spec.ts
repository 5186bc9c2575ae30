import type { Page } from '@playwright/test';
import type { Piece } from '../src/wire/fantasy';
import type { Ingredients } from '../src/wire/protocol';
import { button, entry, expectNoSidewaysScroll, log, moveOn, pixelAt } from './desk';
import { position } from './fantasy';
import { expect, expectAccessible } from './fixtures';
import { invite, players, takeSeat, test } from './friends';
import { skirmish } from './hominids';

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
const DESK = { viewport: { width: 1280, height: 800 } };
const FAMILY = { scenario: 'wooden/family-game' };

const prompt = (page: Page) => page.locator('.prompt');
const listed = (page: Page, piece: string) =>
  page.getByRole('region', { name: 'Forces' }).getByRole('button', { name: new RegExp(`^${piece}`) });
const sling = (page: Page) => page.getByRole('application', { name: /^The toss/ });

const withTeam = test.extend<{ team: (battle: Ingredients) => Promise<[Page, Page]> }>({
  /** Seats Ann at a desk and Al on a phone, against someone who never comes. */
  team: ({ page, visit }, use) =>
    use(async (battle) => {
      const [first = '', second = ''] = await invite(page, battle, [['Ann', 'Al'], ['Bo']]);
      return [await takeSeat(await visit(first, DESK)), await takeSeat(await visit(second, PHONE))];
    }),
});

async function tap(page: Page, at: [number, number]) {
  const { x, y } = await pixelAt(page, at);
  await page.mouse.click(x, y);
}

async function endAnyway(page: Page, label: string) {
  await button(page, label).click();
  await button(page, `${label} anyway`).click();
}

withTeam(
  'each of a tribe is offered their own, and can think better of being ready @host',
  async ({ team }) => {
    const [ann, al] = await team(skirmish());
    await expect(button(al, /^Enrage /)).toHaveText(['Enrage Brak']);
    await expect(listed(al, 'Ugg')).toContainText('Ann');
    await tap(al, [12, 10]);
    await expect(listed(al, 'Ugg')).toHaveAttribute('aria-pressed', 'true');
    await moveOn(al, () => tap(al, [24, 10]));
    await expect(listed(al, 'Brak')).toHaveAttribute('aria-pressed', 'true');

    await button(ann, 'End lobs').click();
    await expect(ann.getByRole('dialog')).toContainText(/\?\s*Ugg can still lob/);
    await button(ann, 'End lobs anyway').click();
    await expect(prompt(ann)).toHaveText('You are ready. Waiting for Al.');
    await expect(ann.getByRole('dialog')).toHaveCount(0);
    await expectAccessible(ann);
    await button(ann, 'Not ready after all').click();
    await expect(button(ann, /^Lob at Thok/)).toBeVisible();
    await expect(ann.getByRole('dialog')).toHaveCount(0);

    await endAnyway(ann, 'End lobs');
    await button(al, 'Team').click();
    await al.getByLabel('Brak').selectOption({ label: 'Ann' });
    await expect(players(ann)).toContainText('Yours Ugg, Brak');
    await expect(prompt(al)).toHaveText('Waiting for Ann.');
    await endAnyway(ann, 'End lobs');
    await expect(button(ann, 'End rushes')).toBeVisible();
  },
);

withTeam('only the player of a horse is put behind it to aim @host', async ({ team }) => {
  const [ann, al] = await team(FAMILY);
  await expect(listed(al, 'Blue cannon')).toHaveAttribute('aria-pressed', 'true');
  await listed(al, 'Blue soldiers').click();
  await expect(al.getByRole('region', { name: 'Orders', exact: true })).toContainText('a team-mate’s unit');
  await expect(button(al, 'Take aim')).toHaveCount(0);

  await listed(ann, 'Blue riders').click();
  await expect(ann.getByRole('region', { name: 'Orders', exact: true })).toContainText('Blue riders:');
  const { pathname, searchParams } = new URL(ann.url());
  const action = { type: 'move', unit: 1, path: [[58, 26]], facing: 0, formation: 'line' };
  await ann.request.post(`/api${pathname}/actions`, {
    headers: { Authorization: `Bearer ${searchParams.get('key')}` },
    data: { seat: 0, entry: await entry(ann), action },
  });
  await expect(sling(ann)).toBeVisible();
  await expect(prompt(al)).toHaveText('Waiting for Ann.');
  await expect(sling(al)).toHaveCount(0);
  await expect(button(al, 'Hold fire')).toHaveCount(0);
});

withTeam('both players have their units set out for them at once @host', async ({ team }) => {
  const army = { pieces: [{ troop: 'infantry', figures: 6, count: 6 }] };
  const both = await team({ scenario: { game: 'wooden', sides: [army, army] } });
  for (const player of both) await expect(button(player, 'Set them all out for me')).toBeVisible();
  await Promise.all(both.map((player) => button(player, 'Set them all out for me').click()));
  for (const player of both) {
    await expect(prompt(player)).toHaveText('Red is deploying.');
    await expect(player.getByRole('alert')).toHaveCount(0);
  }
});

withTeam(
  'each player of a Fantasy army deploys and advances their own part of the line @host',
  async ({ team }) => {
    const levies = (name: string) => ({ name, troop: 'levies' });
    const theirs = [{ ...levies('Foe'), at: [18, 33] as [number, number], facing: 180 }];
    const ours = [
      { ...levies('One'), commander: 'Meg', scrolls: ['luck'] },
      ...['Two', 'Three', 'Four'].map(levies),
    ];
    const [ann, al] = await team(position(ours, theirs));
    await moveOn(ann, () => button(ann, 'Deploy as shown').click());
    await expect(log(al).getByText(/One|Two|Three|Four/)).toHaveText(['One', 'Two']);
    await expect.poll(() => entry(al)).toBe(await entry(ann));
    await moveOn(al, () => button(al, 'Deploy as shown').click());
    for (const player of [ann, al]) await button(player, 'Finish deploying').click();

    for (const player of [ann, al]) await expect(button(player, 'Advance the whole line')).toBeVisible();
    await Promise.all([ann, al].map((player) => button(player, 'Advance the whole line').click()));
    await expect(log(al).getByText(/moved 6″/)).toHaveCount(4);
    for (const player of [ann, al]) await expect(player.getByRole('alert')).toHaveCount(0);
  },
);

withTeam('a move that is being planned outlasts a team-mate’s move @host', async ({ team }) => {
  const levies = (name: string, x: number, y = 4): Piece => ({
    name,
    troop: 'levies',
    at: [x, y],
    facing: y > 18 ? 180 : 0,
  });
  const ours = [levies('One', 6), levies('Two', 14), levies('Three', 22), levies('Four', 30)];
  const [ann, al] = await team(position(ours, [levies('Foe', 18, 33)]));
  await tap(ann, [14, 4]);
  await tap(ann, [14, 9]);
  await expect(button(ann, 'Move')).toBeVisible();
  await moveOn(ann, () => button(al, 'Stand fast').click());
  await moveOn(ann, () => button(ann, 'Move').click());
  await expect(log(ann)).toContainText('Two moved 5″');
});

withTeam('a mate takes over from a first player who has gone, who can come back @host', async ({ team }) => {
  const [ann, al] = await team(skirmish());
  const address = ann.url();
  await expect(button(al, 'Take over from Ann')).toHaveCount(0);
  await ann.goto('about:blank');
  await button(al, 'Take over from Ann').click();
  await expect(button(al, /^Enrage /)).toHaveText(['Enrage Ugg', 'Enrage Brak']);
  await expectNoSidewaysScroll(al);

  await ann.goto(address);
  await expect(players(ann)).toContainText('Al has your pieces');
  await button(ann, 'Take them back').click();
  await expect(button(al, /^Enrage /)).toHaveText(['Enrage Brak']);

  await ann.goto('about:blank');
  await button(al, 'Menu').click();
  await button(al, 'Resign…').click();
  await button(al, 'Resign').click();
  await button(al, 'Resign without them').click();
  await expect(al.getByRole('dialog')).toContainText('Ridge tribe resigned');
});

test('named children share a screen, each with a hand and help of their own', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('/');
  await page
    .getByRole('article', { name: /Wooden Wars/ })
    .getByRole('button', { name: /^Set up/ })
    .click();
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption({ label: 'Family game' });
  await page.getByRole('radio', { name: 'Two at one screen' }).check();
  await button(page, 'Name the players, or share a side…').click();
  await button(page, '+ Add a team-mate').first().click();
  await page.getByLabel('Blue: player 1').fill('Mia');
  await page.getByLabel('Blue: player 2').fill('Tom');
  await page.getByLabel('Red: player 1').fill('Dad');
  await button(page, 'Start the game').click();
  await expect(players(page).getByRole('listitem')).toContainText(['Mia to play', 'Tom to play', 'Dad']);
  await expect(listed(page, 'Blue cannon')).toContainText('Tom');

  await button(page, 'Help with the aim…').click();
  const setting = (name: string, option: string) =>
    page.getByRole('region', { name, exact: true }).getByRole('radio', { name: option });
  await moveOn(page, () => setting('Tom', 'Marksman').click());
  await moveOn(page, () => setting('Tom', 'None').click());
  await expect(setting('Tom', 'Marksman')).toBeChecked();
  await expect(setting('Mia', 'Practised')).toBeChecked();
  await expect(setting('Mia', 'Range')).toBeChecked();
  await button(page, 'Done').click();

  await button(page, 'Take aim').click();
  await expect(page.getByText('Mia: drag back')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveCount(1);
  await button(page, 'Back').click();
  await button(page, 'End turn').click();
  await expect(page.getByRole('dialog')).toContainText('Mia and Tom still have units to play');
  await button(page, 'Go back').click();
  await button(page, 'Who has what').click();
  await moveOn(page, () =>
    page.getByRole('dialog').getByLabel('Blue soldiers').selectOption({ label: 'Tom' }),
  );
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Take aim').click();
  await expect(page.getByText('Tom: drag back')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveCount(4);
  await expectNoSidewaysScroll(page);
});
