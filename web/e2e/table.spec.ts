import { button, drag, entry, log, moveOn, pixelAt, stillPlaying, swipe } from './desk';
import { DRILL, expect, expectAccessible, PERSON, test } from './fixtures';
import { asked, base, click, piece, skipToRush, skirmish } from './hominids';

// prettier-ignore
const WALL = { kind: 'rocks', outline: [[9, 13], [15, 13], [15, 14], [9, 14]] };

test('pointing at a target shows the exact odds', async ({ page, begin }) => {
  await begin(skirmish());
  await moveOn(page, () => button(page, 'Enrage Ugg').click());
  await click(piece(page, 'Brak'));
  const { x, y } = await base(piece(page, 'Grub'));
  await page.mouse.move(x, y);
  // Nine inches with no Rage: a 5 or a 6 hits, and 7 hits in 36 kill.
  await expect(page.locator('.callout')).toContainText(/Hit\s+33%\s+1\/3\s*Kill\s+6%\s+7\/108/);
  await expectAccessible(page);
});

test('a lob over rocks is refused at the rocks, with a link to the rule', async ({ page, begin }) => {
  await begin(skirmish({ terrain: [WALL] }));
  await moveOn(page, () => button(page, 'Enrage Ugg').click());
  const before = await entry(page);
  await click(piece(page, 'Ugg'));
  await click(piece(page, 'Thok'));
  const refusal = page.locator('.callout.refusal');
  await expect(refusal).toContainText(/rocks/i);
  await expectAccessible(page);

  await refusal.getByRole('button', { name: 'Rule H11' }).click();
  await expect(page.getByRole('heading', { name: /H11/ })).toBeInViewport();
  await expectAccessible(page);
  expect(await entry(page)).toBe(before);
});

test('a drag shows its length, and snaps to full reach and to contact', async ({ page, begin }) => {
  await begin(skirmish());
  await skipToRush(page);
  const note = page.locator('.callout');
  await expect(page.locator('[data-mark="reach"]')).toBeVisible();

  await drag(page, await base(piece(page, 'Ugg')), await pixelAt(page, [8, 10]), { drop: false });
  await expect(note).toContainText('4″ of 6″');
  const far = await pixelAt(page, [2, 10]);
  await page.mouse.move(far.x, far.y);
  await expect(note).toContainText('6″ of 6″, full reach');
  const near = await pixelAt(page, [12, 15.85]);
  await page.mouse.move(near.x, near.y);
  await expect(note).toContainText('into contact');
  await expect(note).toContainText('Win');
  await moveOn(page, () => page.mouse.up());
  expect((await base(piece(page, 'Ugg'))).y).toBeCloseTo((await pixelAt(page, [12, 16])).y, 0);
});

test('a scrap is picked, and its loser knocked by dragging', async ({ page, begin }) => {
  // Ugg cannot lose, and under these house rules every blow is a knock.
  const rows = ['enraged', 'struck', 'dead', 'discombobulated', 'crippled', 'brutality'];
  const damage = Object.fromEntries(rows.map((row) => [row, { kills: false, rage_die: 0, knock: 3 }]));
  const sides = [
    {
      pieces: [
        { name: 'Ugg', at: [12, 10], rage: 9 },
        { name: 'Brak', at: [30, 2] },
      ],
    },
    { pieces: [{ name: 'Thok', at: [13, 10] }] },
  ];
  await begin(skirmish({ sides, rules: { damage } }));
  await skipToRush(page);
  await moveOn(page, () => button(page, /^End rush/).click());
  await moveOn(page, () => click(piece(page, 'Thok')));
  await expect(log(page)).toContainText('Ugg scraps with Thok');
  expect(await asked(page)).toBe('knock');

  await drag(page, await base(piece(page, 'Thok')), await pixelAt(page, [20, 10]), { drop: false });
  await expect(page.locator('.callout')).toContainText('3″ of 3″, full reach');
  await moveOn(page, () => page.mouse.up());
  await expect(log(page)).toContainText(/knock.*3″/i);
});

test('a piece that has moved says why it cannot move again', async ({ page, begin }) => {
  await begin(skirmish());
  await skipToRush(page);
  await moveOn(page, async () => drag(page, await base(piece(page, 'Ugg')), await pixelAt(page, [8, 10])));
  const before = await entry(page);
  await drag(page, await base(piece(page, 'Ugg')), await pixelAt(page, [5, 10]));
  await expect(page.locator('.callout.refusal').getByRole('button', { name: 'Rule H5' })).toBeVisible();
  expect(await entry(page)).toBe(before);
});

test('Escape puts a dragged piece back', async ({ page, begin }) => {
  await begin(skirmish());
  await skipToRush(page);
  const home = await base(piece(page, 'Ugg'));
  await drag(page, home, await pixelAt(page, [8, 10]), { drop: false });
  await expect(page.locator('.callout')).toContainText('4″');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await moveOn(page, async () => drag(page, await base(piece(page, 'Brak')), await pixelAt(page, [26, 10])));
  expect(await base(piece(page, 'Ugg'))).toEqual(home);
});

test('hominids are deployed by hand, or all at once', async ({ page, begin }) => {
  const sides = ['Ridge', 'River'].map((name) => ({ name, pieces: [{ count: 3 }] }));
  await begin(skirmish({ sides }));
  await stillPlaying(page);
  await expectAccessible(page);
  const spot = await pixelAt(page, [5, 3]);
  await moveOn(page, () => page.mouse.click(spot.x, spot.y));
  expect((await base(page.locator('[data-piece]'))).x).toBeCloseTo(spot.x, -0.5);
  await moveOn(page, () => button(page, 'Line them up for me').click());
  await expect(page.locator('[data-piece]')).toHaveCount(6);
  expect(await asked(page)).toBe('enrage');
});

test('the second side sees its own edge nearest', async ({ page, begin }) => {
  await begin({ scenario: 'hominids/clash' }, { seats: [DRILL, PERSON] });
  expect((await pixelAt(page, [18, 36])).y).toBeGreaterThan((await pixelAt(page, [18, 0])).y);
});

test('one setting rescales the ruler, the log and the rulebook, and is remembered', async ({
  page,
  begin,
}) => {
  await begin(skirmish());
  await moveOn(page, () => button(page, 'Enrage Brak').click());
  await moveOn(page, () => button(page, /^Lob at Thok/).click());
  await expect(log(page)).toContainText('6″');

  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Centimetres' }).check();
  await page.getByLabel('An inch in the rules is').fill('2');
  await expectAccessible(page);
  await page.reload();
  await expect(log(page)).toContainText('12 cm');

  await button(page, 'Ruler').click();
  await drag(page, await pixelAt(page, [2, 2]), await pixelAt(page, [5, 6]));
  await expect(page.locator('.callout')).toHaveText(/^(9\.9|10|10\.1)\scm$/);
  await button(page, 'Rulebook').click();
  await expect(page.locator('[data-rule="H5"]')).toContainText('12 cm');
  await expect(page.getByRole('dialog')).not.toContainText('″');
});

test.describe('with a finger', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('two fingers zoom and one pans', async ({ page, begin }) => {
    await begin({ scenario: 'hominids/clash' });
    await button(page, 'Whole table').tap();
    const middle = await pixelAt(page, [18, 18]);
    const inch = async () => (await pixelAt(page, [19, 18])).x - (await pixelAt(page, [18, 18])).x;
    const beside = (by: number) => ({ x: middle.x + by, y: middle.y });
    const before = await inch();
    await swipe(page, [beside(-40), beside(-80)], [beside(40), beside(80)]);
    await expect.poll(async () => (await inch()) / before).toBeCloseTo(2, 1);
    const { x } = await pixelAt(page, [18, 18]);
    await swipe(page, [middle, beside(60)]);
    await expect.poll(async () => (await pixelAt(page, [18, 18])).x - x).toBeCloseTo(60, -1);
  });
});
