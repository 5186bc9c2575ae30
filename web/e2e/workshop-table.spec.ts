import { button, drag, expectNoSidewaysScroll, pixelAt, stillPlaying, swipe } from './desk';
import { expect, expectAccessible, pageOf, test } from './fixtures';
import {
  box,
  clickOnTable,
  dragOnTable,
  expectSound,
  exported,
  FANTASY,
  HOMINIDS,
  importFile,
  newScenario,
  save,
  WOODEN,
} from './workshop';

const DUEL = Buffer.from(`game = "hominids"
[[sides]]
pieces = [{ name = "Ugg", at = [12, 6] }, { name = "Brak", at = [18, 6] }]
[[sides]]
pieces = [{ count = 3 }]
`);

test('a scenario is laid out by dragging, comes back the same from its file, and is played', async ({
  page,
}) => {
  await importFile(page, 'duel.toml', DUEL);
  await expectSound(page);
  const { x, y } = await pixelAt(page, [28, 18]);
  await button(page, 'Rocks').hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.move(x, y);
  await page.mouse.up();
  await dragOnTable(page, [29.75, 18], [33, 18]);

  await dragOnTable(page, [12, 6], [28, 18]);
  await expect(page.locator('.callout')).toContainText(/Ugg.*rocks/i);
  await expect(page.locator('[data-path="sides.0.pieces.0.at"] [data-flaw]')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await dragOnTable(page, [12, 6], [10, 12.5]);
  await box(page, 'Rage').fill('2');
  await expectSound(page);

  const toml = await exported(page);
  expect(toml).toContain('{ name = "Ugg", at = [10, 12.5], rage = 2 }');
  expect(toml).toMatch(/kind = "rocks"\noutline = \[\[33, 18\], /);
  await importFile(page, 'again.toml', Buffer.from(toml));
  expect(await exported(page)).toBe(toml);
  await button(page, 'Play').click();
  await stillPlaying(page);
  const { now } = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  expect(now.scene.pieces[0]).toMatchObject({ name: 'Ugg', at: [10, 12.5], rage: 2 });
});

test('the keyboard alone moves a piece, and lays and reshapes a wood', async ({ page }) => {
  const keys = async (...presses: string[]) => {
    for (const key of presses) await page.keyboard.press(key);
  };
  await importFile(page, 'duel.toml', DUEL);
  await page.getByRole('application').focus();
  await keys('n', 'Enter', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter');
  await keys('n', 'Enter', 'Enter', 'ArrowUp', 'Escape', 'Escape');
  await button(page, 'Woods').focus();
  await keys('Enter', ...Array<string>(8).fill('ArrowUp'), 'Enter');
  await keys('n', 'n', 'n', 'n', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  const toml = await exported(page);
  expect(toml).toContain('{ name = "Ugg", at = [11, 8] },\n  { name = "Brak", at = [18, 6] }');
  expect(toml).toMatch(/kind = "woods"\noutline = \[\[23, 15\], /);
});

test('a Fantasy unit is turned by its knob and mirrored, and the saved scenario is on the new-game screen', async ({
  page,
}) => {
  await newScenario(page, FANTASY, /^Pitched battle/);
  await box(page, 'Name of the file').fill('Two knights');
  await button(page, 'Knights').click();
  await clickOnTable(page, [10, 4]);
  const knob = await page.locator('[data-knob=Facing] circle').boundingBox();
  await drag(page, { x: (knob?.x ?? 0) + 11, y: (knob?.y ?? 0) + 11 }, await pixelAt(page, [15, 9]));
  await button(page, 'Mirror').click();
  await button(page, 'Add').click();
  await button(page, 'Objective').click();
  await clickOnTable(page, [18, 18]);
  await expectSound(page);
  await expectAccessible(page);
  const toml = await exported(page);
  expect(toml).toMatch(
    /"knights", at = \[10, 4\].*facing = 45 [^]*"knights", at = \[26, 32\].*facing = 225 /,
  );
  expect(toml).toContain('[[objectives]]\nname = "The objective"\nat = [18, 18]');
  await save(page);

  await page.goto('/');
  await page.getByRole('article', { name: FANTASY }).getByRole('button', { name: 'Set up…' }).click();
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption({ label: 'Two knights' });
  await button(page, 'Start the game').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Two knights');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger moves a flag and builds a wall in Wooden Wars', async ({ page }) => {
    await newScenario(page, WOODEN, /^Capture the flag/);
    await button(page, 'Wall').tap();
    const { x, y } = await pixelAt(page, [60, 50]);
    await page.touchscreen.tap(x, y);
    await box(page, 'High').fill('2');
    await swipe(page, [await pixelAt(page, [60, 12]), await pixelAt(page, [20, 12])]);
    await expectSound(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    const toml = await exported(page);
    expect(toml).toContain('flag = [20, 12]');
    expect(toml).toMatch(/\[\[blocks\]\]\nat = \[(59\.5|60|60\.5), (49\.5|50|50\.5)\]\nlong = 4\nhigh = 2/);
  });

  test('a built-in scenario is playtested in one tap', async ({ page }) => {
    await newScenario(page, HOMINIDS, /^Clash/);
    await button(page, 'Playtest').tap();
    await expect(page.getByRole('region', { name: 'Results' })).toContainText(
      'The first side (Ridge tribe) wins',
    );
  });
});
