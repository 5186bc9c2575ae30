import { button, drag, entry, log, moveOn, pixelAt, stillPlaying } from './desk';
import { DRILL, expect, expectAccessible, PERSON, test } from './fixtures';
import { asked, base, piece, skipToRush, skirmish } from './hominids';

test('ending a phase with an attack unused asks first', async ({ page, begin }) => {
  await begin(skirmish());
  await moveOn(page, () => button(page, 'Enrage Ugg').click());
  await button(page, /^End lob/).click();
  await expectAccessible(page);
  await button(page, 'Go back').click();
  expect(await asked(page)).toBe('lob');
});

test('undo takes back a move, and the log keeps it struck through', async ({ page, begin }) => {
  await begin(skirmish());
  await skipToRush(page);
  const home = await base(piece(page, 'Ugg'));
  await moveOn(page, async () => drag(page, home, await pixelAt(page, [8, 10])));
  expect(await base(piece(page, 'Ugg'))).not.toEqual(home);
  await moveOn(page, () => button(page, 'Undo').click());
  expect(await base(piece(page, 'Ugg'))).toEqual(home);
  await expect(log(page).locator('.undone')).toContainText(['Ugg']);

  const told = await log(page).innerHTML();
  await page.reload();
  await stillPlaying(page);
  expect(await log(page).innerHTML()).toBe(told);
});

test('neither a reload nor a restart of the server loses anything @host', async ({ page, begin, server }) => {
  await begin(skirmish());
  await skipToRush(page);
  await moveOn(page, async () => drag(page, await base(piece(page, 'Ugg')), await pixelAt(page, [8, 10])));
  const [told, stood] = [await log(page).innerText(), await base(piece(page, 'Ugg'))];

  await server.stop();
  await expect(page.getByText('Connection lost')).toBeVisible();
  await server.start();
  await expect(page.getByText('Connection lost')).toBeHidden();
  await page.reload();
  await stillPlaying(page);
  expect([await log(page).innerText(), await base(piece(page, 'Ugg'))]).toEqual([told, stood]);

  await server.stop();
  await server.start();
  await moveOn(page, () => button(page, /^End rush/).click());
  expect((await log(page).innerText()).length).toBeGreaterThan(told.length);
});

test('a watched game can be paused, stepped through when over, and played on', async ({ page, begin }) => {
  await begin(skirmish({ rules: { turn_limit: 2 } }), { seats: [DRILL, DRILL] });
  await button(page, 'Pause').click();
  await expectAccessible(page);
  const paused = await entry(page);
  await button(page, 'One decision').click();
  await expect.poll(() => entry(page)).toBeGreaterThan(paused);
  await button(page, 'Resume').click();

  await button(page, 'Step through').click({ timeout: 90_000 });
  await expect.poll(() => entry(page)).toBe(0);
  await expect(log(page)).not.toContainText('Rage');
  expect(await base(piece(page, 'Ugg'))).toEqual(await pixelAt(page, [12, 10]));
  await button(page, 'Step forward').click();
  await expect(log(page)).toContainText('Rage');
  await expectAccessible(page);

  const finished = page.url();
  await button(page, 'Play on from here').click();
  await page.getByRole('radio', { name: 'Against the computer' }).check();
  await expectAccessible(page);
  await button(page, 'Play on').click();
  await page.waitForURL((url) => url.href !== finished);
  expect(await asked(page)).toBe('lob');
  await expect(log(page)).toContainText('Rage');
});

test('two at one screen take turns, and nobody looks away where there are no secrets', async ({
  page,
  begin,
}) => {
  await begin(skirmish(), { seats: [PERSON, PERSON] });
  await skipToRush(page);
  await moveOn(page, () => button(page, /^End rush/).click());
  await moveOn(page, () => button(page, 'Enrage Thok').click());
  await expect(log(page)).toContainText('Thok');
});

test.describe('with animation', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the computer’s go is acted out, and can be hurried', async ({ page, begin }) => {
    await page.addInitScript(() => localStorage.setItem('sandtable.settings', '{"pace":"slow"}'));
    await begin(skirmish(), { seats: [PERSON, DRILL] });
    await skipToRush(page);
    await button(page, /^End rush/).click();
    const hurry = button(page, 'Hurry the animation');
    await expect(page.locator('.moment').getByRole('heading')).toContainText('River tribe');
    await hurry.click();
    await stillPlaying(page);
    await expect(hurry).toHaveAttribute('aria-disabled', 'true');
    await expect(log(page)).toContainText(/(Thok|Grub) lobs/);
  });
});
