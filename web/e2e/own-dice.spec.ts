import type { Page } from '@playwright/test';
import type { Piece } from '../src/wire/fantasy';
import { button, expectNoSidewaysScroll, log, moveOn, wanted } from './desk';
import { position } from './fantasy';
import { DRILL, expect, expectAccessible, PERSON, test } from './fixtures';
import { skirmish } from './hominids';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const pad = (page: Page) => page.getByRole('group', { name: 'Dice pad' });
const card = (page: Page) => page.getByRole('region', { name: 'On your table' });
const type = (page: Page, face: number) => moveOn(page, () => button(page, `Rolled ${face}`).tap());

/** The faces in the lines of the log that stand. */
const facesInLog = (page: Page): Promise<number[]> =>
  log(page)
    .locator('p:not(.undone) [aria-label*="showing"]')
    .evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel?.split(' ').at(-1))));

test('a whole hominid game is played with typed dice, and the log shows just those faces', async ({
  page,
}) => {
  const scenario = `game = "hominids"
name = "Face to face"
[[sides]]
name = "Ridge tribe"
pieces = [{ name = "Ugg", at = [18, 14] }]
[[sides]]
name = "River tribe"
pieces = [{ name = "Thok", at = [18, 19] }]
`;
  await page.goto('/');
  await button(page, /^Set up/)
    .first()
    .tap();
  await page
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'duel.toml', mimeType: 'application/toml', buffer: Buffer.from(scenario) });
  await expect(page.getByRole('combobox').first()).toHaveValue('duel.toml');
  await page.getByLabel('Own dice, real table').check();
  await expectAccessible(page);
  await button(page, 'Start the game').tap();
  await expect(card(page)).toContainText('Set out your table');
  await button(page, 'Done').tap();

  // Both sides miss, and from then on the faces go round.
  const [script, typed, rollers] = [[1, 1, 5, 2, 3, 4, 1, 4, 6, 3, 4], [] as number[], new Set<string>()];
  for (let state; (state = await wanted(page)) !== 'over';) {
    if (state === 'order') await button(page, 'Done').tap();
    else if (state === 'die') {
      if (!typed.length) {
        await expect(pad(page)).toContainText(/D6.*Ridge tribe.*the lob.*Ugg.*lob at Thok: it hits on 2\+/s);
        expect((await button(page, 'Rolled 1').boundingBox())?.height).toBeGreaterThan(56);
        await expect(button(page, 'Roll the rest')).toBeInViewport({ ratio: 1 });
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }
      const faces = Number(await pad(page).getAttribute('data-faces'));
      const face = Math.min(script[typed.length % script.length] ?? 1, faces);
      rollers.add(await pad(page).locator('.whose bdi').innerText());
      await type(page, face);
      typed.push(face);
    } else {
      const ask = await page.locator('[data-ask]').getAttribute('data-ask');
      const attacks = ask === 'enrage' || ask === 'lob' || ask === 'scrap';
      const next = page.locator(attacks ? '[data-ask] button' : '.controls .main').first();
      await moveOn(page, () => next.tap());
    }
  }

  await expect(page.getByRole('dialog')).toContainText(/Victory|Defeat/);
  expect([typed.length > 5, rollers.size]).toEqual([true, 2]);
  expect(await facesInLog(page)).toEqual(typed);

  // Even the die that ended it can be typed again.
  await moveOn(page, () => page.getByRole('dialog').getByRole('button', { name: 'Undo' }).tap());
  await expect(card(page)).toContainText(/Stand \w+ up again/);
  while ((await wanted(page)) === 'order') await button(page, 'Done').tap();
  await type(page, typed.at(-1) ?? 0);
  await expect(page.getByRole('dialog')).toContainText(/Victory|Defeat/);
  await expectNoSidewaysScroll(page);
  await button(page, 'Close').tap();
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(page.getByRole('link', { name: /Face to face/ })).toContainText('Own dice');
});

test('a die is typed on the keyboard, taken back, and left to the program', async ({ page, begin }) => {
  await begin(skirmish(), { own_dice: true, seats: [PERSON, PERSON] });
  await page.keyboard.press('d');
  await moveOn(page, () => button(page, 'Enrage Ugg').tap());
  await moveOn(page, () => button(page, /^Lob at Thok/).tap());

  await page.keyboard.press('7');
  await moveOn(page, () => page.keyboard.press('6'));
  await moveOn(page, () => page.keyboard.press('2'));
  await expect(pad(page)).toContainText('die 2 of 2');
  await moveOn(page, () => page.keyboard.press('Backspace'));
  await expect(pad(page)).toContainText('die 1 of 2');
  await expect(log(page)).toContainText('A typed die was taken back');

  // A reload finds the same die waiting, and the table still set out.
  await page.reload();
  await type(page, 3);
  await moveOn(page, () => button(page, 'Roll for me').tap());
  expect((await facesInLog(page)).slice(0, 2)).toEqual([6, 3]);
  await expect(log(page)).toContainText('Damage to Thok');
});

test('the computer’s orders are measured in the player’s unit, and outlast a reload', async ({
  page,
  begin,
}) => {
  await page.addInitScript(() =>
    localStorage.setItem('sandtable.settings', JSON.stringify({ scale: { unit: 'cm', perInch: 2 } })),
  );
  const riders = (x: number): Piece => ({ troop: 'knights', name: `Riders ${x}`, at: [x, 3], facing: 0 });
  await begin(position([riders(10), riders(26)], [{ troop: 'levies', at: [18, 33], facing: 180 }]), {
    own_dice: true,
    seats: [DRILL, PERSON],
  });
  await expect(card(page)).toContainText(
    'Riders 10 (Knights): 6 cm from the far edge and 20 cm from the right, facing you',
  );
  await button(page, 'Done').tap();

  const order =
    /Riders \d+: (wheel \d*[05]° (left|right), )?advance \d+\scm.*ends \d+\scm from the far edge/s;
  await expect(card(page)).toContainText('1 of 2');
  await expect(card(page)).toContainText(order);
  await expect(page.locator('[data-chalk=order]')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Done').tap();
  await page.reload();
  await expect(card(page)).toContainText('2 of 2');

  await button(page, 'Show all as a list').tap();
  await expect(card(page).getByRole('checkbox').first()).toBeChecked();
  await expectAccessible(page);
  await card(page).getByRole('checkbox').last().tap();
  expect(await wanted(page)).toBe('yours');
});

const wizardly = (name: string, y: number, facing: number) => ({
  name,
  scroll_orders: 1,
  pieces: [{ troop: 'levies', at: [18, y], facing, commander: `${name}’s captain` }],
});
const DELIVERY = {
  scenario: { game: 'fantasy', sides: [wizardly('Duchy', 4, 0), wizardly('Horde', 32, 180)] },
};

test('the computer’s secret dice are never asked for', async ({ page, begin }) => {
  await begin(DELIVERY, { own_dice: true, seats: [DRILL, PERSON] });
  await button(page, 'Done').tap();
  await type(page, 4);
  await expect(log(page)).toContainText('Duchy’s captain took a scroll.');
  await expect(pad(page)).toContainText(/Horde.*a scroll order/s);
  expect(await facesInLog(page)).toEqual([4]);
});
