import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, drag, entry, expectNoSidewaysScroll, log, moveOn, pixelAt, swipe } from './desk';
import { position, unit } from './fantasy';
import { expect, expectAccessible, pageOf, PERSON } from './fixtures';
import { invite, takeSeat, test } from './friends';
import { piece, skirmish } from './hominids';

const takeOut = (page: Page) => button(page, 'Umpire’s hand').click();
const panel = (page: Page) => page.getByRole('form', { name: 'Umpire’s hand' });
const choose = (page: Page, label: string) => panel(page).getByLabel('Piece').selectOption({ label });
const press = (page: Page, name: string) => moveOn(page, () => button(page, name).click());

async function scene(page: Page) {
  const sitting = await page.request.get(`/api${pageOf(page).pathname}`);
  return (await sitting.json()).now.scene;
}

test('the umpire drags a hominid, is refused, and fells and restores another by keyboard', async ({
  page,
  begin,
}) => {
  await begin(skirmish());
  await takeOut(page);
  await moveOn(page, async () => drag(page, await pixelAt(page, [24, 20]), await pixelAt(page, [24, 11.2])));
  await expect(log(page)).toContainText(/The umpire moves Grub to 11″ from Ridge tribe/);

  await panel(page).getByLabel('Measure from your edge').selectOption('From the far edge');
  const offset = panel(page).getByLabel('From the far edge, in');
  await offset.fill('2 ft');
  await expect(page.getByRole('alert')).toContainText('“2 ft” is not a length');
  await offset.clear();
  await offset.pressSequentially('66.04 cm');
  await offset.blur();
  await expect(offset).toHaveValue('26');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText('Brak');
  await button(page, 'Cancel').click();
  await expectAccessible(page);

  await page.getByRole('application').focus();
  for (const key of ['Escape', 'n', 'Enter', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await moveOn(page, () => page.keyboard.press('Enter'));
  await panel(page).getByLabel('Rage', { exact: true }).fill('3');
  await moveOn(page, () => page.keyboard.press('Enter'));
  await press(page, 'Take off the table');
  await expect(piece(page, 'Ugg')).toHaveCount(0);
  await press(page, 'Put back');
  await page.reload();
  await expect(piece(page, 'Ugg')).toHaveCount(1);
  expect((await scene(page)).pieces[0]).toMatchObject({ at: [10, 10], status: 'standing' });
  await expect(log(page)).toContainText("sets Ugg's Rage to 3");
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the umpire puts a Fantasy unit into contact, turns it, and changes hits and points', async ({
    page,
    begin,
  }) => {
    await begin(
      position(
        [{ troop: 'knights', name: 'Riders', at: [18, 8], facing: 0, commander: 'Aldric' }],
        [{ troop: 'levies', name: 'Peasants', at: [18, 24], facing: 180 }],
      ),
    );
    await takeOut(page);
    await moveOn(page, async () =>
      swipe(page, [await pixelAt(page, [18, 8]), await pixelAt(page, [18, 22.3])]),
    );
    expect((await scene(page)).pieces[0].in_melee).toBe(true);
    await press(page, 'Undo');
    await expect(log(page)).toContainText("The umpire's change was taken back");

    await button(page, 'Turn 15° right').tap();
    await panel(page).getByLabel('Points', { exact: true }).fill('9');
    await button(page, 'Hits: one more').tap();
    await button(page, 'Hits: one more').tap();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await button(page, 'Apply').tap();
    await expect(log(page)).toContainText('turned 15° right');
    expect((await scene(page)).pieces[0]).toMatchObject({
      at: [18, 8],
      facing: 15,
      hits: 2,
      commander: { points: 9 },
    });
    await button(page, 'Back to the game').tap();
    await expect(unit(page, 'Riders')).toHaveAttribute('data-ready');
  });
});

test('the umpire fells and stands a wooden soldier, moves a unit and gives out coins', async ({
  page,
  begin,
}) => {
  await page.addInitScript(() => localStorage.setItem('sandtable.plan', 'yes'));
  await begin({ scenario: 'wooden/family-game' }, { seats: [PERSON, PERSON] });
  const before = await scene(page);
  const { id, name, standing, at } = before.pieces.find(
    ({ troop }: { troop: string }) => troop === 'infantry',
  );
  await takeOut(page);
  await choose(page, name);
  await press(page, 'Fell a soldier');
  expect((await scene(page)).pieces[id].standing).toBe(standing - 1);
  await press(page, 'Stand a soldier up');
  await expectAccessible(page);

  const [x, y] = at;
  await moveOn(page, async () => drag(page, await pixelAt(page, [x, y]), await pixelAt(page, [x, y + 12])));
  await choose(page, `${before.sides[1].name}: coins`);
  await panel(page).getByLabel('Coins', { exact: true }).fill('7');
  await press(page, 'Apply');
  const after = await scene(page);
  expect(after.pieces[id]).toMatchObject({
    standing,
    at: [expect.closeTo(x, 0), expect.closeTo(y + 12, 0)],
  });
  expect(after.sides[1].coins).toBe(7);
});

test('in a linked game the opponent sees what is proposed, and must agree to it @host', async ({
  page,
  visit,
}) => {
  const [first = '', second = '', gallery = ''] = await invite(page, skirmish(), [['Ann'], ['Bob']]);
  const [ann, bob] = [await takeSeat(await visit(first)), await takeSeat(await visit(second))];
  await takeOut(bob);
  await drag(bob, await pixelAt(bob, [12, 17]), await pixelAt(bob, [16, 14]));
  await expect(ann.getByRole('alert')).toContainText(/Bob asks for a change.*moves Thok to 14″/s);
  await expect(ann.locator('[data-chalk=proposed]')).toBeVisible();
  await expectAccessible(ann);
  await button(ann, 'Decline').click();
  await expect(bob.locator('[data-chalk=proposed]')).toHaveCount(0);
  expect(await entry(bob)).toBe(0);

  await button(bob, 'Wounds: one more').click();
  await button(bob, 'Propose it').click();
  await button(ann, 'Agree').click();
  for (const player of [ann, bob]) await expect(log(player)).toContainText("sets Thok's wounds to 1");
  await expect(log(ann)).not.toContainText('moves Thok');

  await page.goto(gallery);
  await expect(button(page, 'Ruler')).toBeVisible();
  await expect(button(page, 'Umpire’s hand')).toHaveCount(0);
});

test('a position that is stepped to is saved as a scenario, and a new game starts from it', async ({
  page,
  begin,
}) => {
  await begin(skirmish());
  await takeOut(page);
  await choose(page, 'Thok');
  await button(page, 'Rage: one more').click();
  await press(page, 'Apply');
  const { pieces } = await scene(page);
  for (const name of ['Thok', 'Grub']) {
    await choose(page, name);
    await press(page, 'Take off the table');
  }
  await button(page, 'Step through').click();
  await button(page, 'Step forward').click();
  await expect(page.locator('main')).toHaveAttribute('data-entry', '1');

  await button(page, 'Save as a scenario…').click();
  await page.getByLabel('Name').fill('Thok’s <b>stand</b>');
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(await readFile(await file.path(), 'utf8')).toMatch(/name = "Thok’s <b>stand<\/b>".*rage = 1/s);
  await button(page, 'Keep in the workshop').click();
  await page.getByRole('link', { name: 'Open in the workshop' }).click();
  await expect(page).toHaveURL(/workshop\/bench/);

  await page.goto('/');
  await button(page, /^Set up/)
    .first()
    .click();
  await page.getByRole('combobox').first().selectOption({ label: 'Thok’s <b>stand</b>' });
  await button(page, 'Start the game').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thok’s <b>stand</b>');
  expect((await scene(page)).pieces).toEqual(pieces);
});
