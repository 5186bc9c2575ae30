import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import type { Piece, Scene } from '../src/wire/fantasy';
import { aheadOfPreviews, button, drag, log, moveOn, pixelAt } from './desk';
import { builder, note, position, question, scrolls, unit } from './fantasy';
import { expect, expectAccessible, pageOf, test } from './fixtures';

async function poseOf(page: Page, name: string) {
  const response = await page.request.get(`/api${pageOf(page).pathname}?seat=0`);
  const scene: Scene = (await response.json()).now.scene;
  const { at, facing } = scene.pieces.find((unit) => unit.name === name) ?? {};
  return [...(at ?? []).map(Math.round), facing && Math.round(facing)];
}

async function clickAt(page: Page, at: [number, number]) {
  const { x, y } = await pixelAt(page, at);
  await page.mouse.click(x, y);
}

const RESERVE: Piece = { name: 'Reserve', troop: 'levies', at: [32, 3] };
const FAR_OFF: Piece = { name: 'Foe', troop: 'levies', at: [4, 33] };

test('an army is saved as TOML and loaded again, and a bad one is refused with the sum', async ({
  page,
  begin,
}) => {
  await begin({ scenario: 'fantasy/pitched-battle' });
  await page.getByLabel("The army's name").fill('Ødegård’s "own"');
  await expect(button(page, 'Export as a TOML file')).toBeEnabled();
  const saving = page.waitForEvent('download');
  await button(page, 'Export as a TOML file').click();
  const path = await (await saving).path();
  expect(await readFile(path, 'utf8')).toMatch(/\[army\][^]*troop = "/);

  const units = builder(page)
    .getByRole('list', { name: 'Units' })
    .getByRole('button', { name: /^Dismiss/ });
  const before = await units.count();
  await button(page, 'An empty list').click();
  await page.getByLabel('A file…').setInputFiles(path);
  await expect(units).toHaveCount(before);
  await expect(page.getByLabel("The army's name")).toHaveValue('Ødegård’s "own"');

  await button(page, /^Add Giant/).click();
  await expect(builder(page)).toContainText(/= \d+ points, which is \d+ over its budget of 15/);
  await expect(button(page, 'Rule F2')).toBeVisible();
  await expect(button(page, 'Take the field')).toBeDisabled();

  const buffer = Buffer.from('game = "fantasy"\n[army]\npieces = [{ troop = "knigts" }]\n');
  await page.getByLabel('A file…').setInputFiles({ name: 'typo.toml', mimeType: 'text/plain', buffer });
  await expect(builder(page).getByRole('alert')).toContainText('knights');
  await expect(units).toHaveCount(before + 1);
});

test('an army that is saved in one battle is on the shelf in the next', async ({ page, begin }) => {
  await begin({ scenario: 'fantasy/pitched-battle' });
  await page.getByLabel("The army's name").fill('Old Guard');
  await button(page, 'Save').click();
  await expect(button(page, 'Old Guard')).toBeVisible();
  await expect(button(page, 'Saved')).toBeDisabled();

  await begin({ scenario: 'fantasy/the-ford' });
  await button(page, 'An empty list').click();
  await button(page, 'Old Guard').click();
  await expect(page.getByLabel("The army's name")).toHaveValue('Old Guard');
  await expect(button(page, 'Take the field')).toBeEnabled();

  await page.goto('/workshop');
  await page.getByRole('link', { name: 'Old Guard' }).click();
  await expect(page.getByLabel('Name of the file')).toHaveValue('Old Guard');
});

test('units are dragged out of the offered line, and kept inside the zone', async ({ page, begin }) => {
  await begin(
    position(
      [
        { name: 'Horse', troop: 'cavalry' },
        { name: 'Foot', troop: 'levies' },
      ],
      [FAR_OFF],
    ),
  );
  const box = await unit(page, 'Horse').boundingBox();
  if (!box) throw new Error('Horse is not on the table');
  await drag(page, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, await pixelAt(page, [5, 14]));
  await expect.poll(() => poseOf(page, 'Horse')).toEqual([5, 5, 0]);
  await moveOn(page, () => button(page, 'Finish deploying').click());
  expect(await question(page)).toBe('move');
});

test('a move is planned, pivoted by its knob and confirmed', async ({ page, begin }) => {
  await begin(position([{ name: 'Horse', troop: 'cavalry', at: [18, 4] }, RESERVE], [FAR_OFF]));
  await drag(page, await pixelAt(page, [18, 4]), await pixelAt(page, [18, 30]));
  await expect(note(page)).toContainText(/12. of 12., full reach/);

  const knob = await page.locator('[data-knob]').boundingBox();
  if (!knob) throw new Error('There is no knob');
  await drag(
    page,
    { x: knob.x + knob.width / 2, y: knob.y + knob.height / 2 },
    await pixelAt(page, [28, 16]),
  );
  await moveOn(page, () => button(page, 'Move').click());
  expect(await poseOf(page, 'Horse')).toEqual([18, 16, 90]);
});

test('the keyboard moves and pivots on the table itself', async ({ page, begin }) => {
  await begin(position([{ name: 'Horse', troop: 'cavalry', at: [18, 4] }, RESERVE], [FAR_OFF]));
  await page.getByRole('application').focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(button(page, 'Move')).toBeVisible();
  for (const key of [']', ']']) await page.keyboard.press(key);
  await moveOn(page, () => page.keyboard.press('Enter'));
  expect(await poseOf(page, 'Horse')).toEqual([18, 8, 30]);
});

test('keys that outrun the server pivot the move that was planned, not an earlier one', async ({
  page,
  begin,
}) => {
  await begin(position([{ name: 'Horse', troop: 'cavalry', at: [18, 4] }, RESERVE], [FAR_OFF]));
  await page.getByRole('application').focus();
  for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(note(page)).toContainText(/2. of 12./);
  await moveOn(page, () =>
    aheadOfPreviews(page, async () => {
      for (const key of ['ArrowUp', 'ArrowUp', 'Enter', ']', ']', 'Enter']) await page.keyboard.press(key);
    }),
  );
  expect(await poseOf(page, 'Horse')).toEqual([18, 8, 30]);
});

test('a river refuses a move where it begins, and links to the rule', async ({ page, begin }) => {
  const terrain = [
    {
      kind: 'river',
      outline: [
        [0, 10],
        [36, 10],
        [36, 13],
        [0, 13],
      ],
    },
  ];
  await begin(position([{ troop: 'cavalry', at: [18, 4] }], [FAR_OFF], { terrain }));
  await clickAt(page, [18, 15]);
  await expect(note(page)).toContainText(/river/i);
  await note(page).getByRole('button', { name: 'Rule F8' }).click();
  await expect(page.getByRole('dialog')).toContainText('Terrain');
});

test('pointing at an enemy shows the charge and its exact odds, and a click makes it', async ({
  page,
  begin,
}) => {
  await begin(
    position(
      [{ troop: 'knights', at: [18, 8] }],
      [{ name: 'Foe', troop: 'levies', at: [18, 18], facing: 90 }],
    ),
  );
  const { x, y } = await pixelAt(page, [18, 18]);
  await page.mouse.move(x, y);
  await expect(note(page)).toContainText('right flank of Foe');
  await expect(note(page)).toContainText('11.0 hits on average');
  await expect(page.locator('[data-ghost]')).toHaveCount(1);
  await expectAccessible(page);
  await moveOn(page, () => page.mouse.click(x, y));
  await expect(log(page)).toContainText('into the right flank of Foe');
});

test('the whole line advances at the pace of the slowest', async ({ page, begin }) => {
  await begin(position([{ name: 'Horse', troop: 'cavalry', at: [18, 3] }, RESERVE], [FAR_OFF]));
  await button(page, 'Advance the whole line').click();
  await expect(log(page)).toContainText('Horse moved 6');
  await expect(log(page)).toContainText('Reserve moved 6');
});

test('a swap takes a friend, a partner and their facings', async ({ page, begin }) => {
  const wizard: Piece = {
    name: 'Guard',
    troop: 'levies',
    commander: 'Meg',
    scrolls: ['swap', 'ward'],
    at: [24, 3],
  };
  await begin(position([wizard, RESERVE], [FAR_OFF], { rules: { swap_fails: 0 } }));
  await expect(scrolls(page).locator('[data-lit]')).toHaveText([/Swap/]);
  await scrolls(page).getByRole('button', { name: /Swap/ }).click();
  await clickAt(page, [24, 3]);
  await expect(unit(page, 'Reserve')).toHaveAttribute('data-halo', 'spell');
  await clickAt(page, [32, 3]);
  await button(page, 'Pivot Guard 45° left').click();
  await moveOn(page, () => button(page, 'Cast Swap').click());
  expect(await poseOf(page, 'Guard')).toEqual([32, 3, 315]);
});

test('the morale order shows each chance to hold, and standing orders stop the asking', async ({
  page,
  begin,
}) => {
  const shaken = { must_test: true, hits: 11 };
  const ours: Piece[] = [
    { name: 'Guard', troop: 'men_at_arms', commander: 'Meg', points: 2, at: [18, 10], ...shaken },
    { name: 'Mob', troop: 'levies', at: [23, 10], ...shaken },
    RESERVE,
  ];
  await begin(position(ours, [FAR_OFF], { start: { go: 1, phase: 'morale' } }));
  const order = page.getByRole('list', { name: 'Morale' }).getByRole('listitem');
  await expect(order).toHaveText([/Mob.*holds 38%/s, /Guard.*holds 50%/s]);
  await expectAccessible(page);

  await button(page, 'When to ask me').click();
  await expectAccessible(page);
  await page.getByLabel('At morale tests').selectOption('never');
  await expect(log(page)).toContainText('Mob tested morale');
  await page.reload();
  await button(page, 'When to ask me').click();
  await expect(page.getByLabel('At morale tests')).toHaveValue('never');
});
