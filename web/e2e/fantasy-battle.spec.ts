import { button, expectNoSidewaysScroll, log, moveOn, pixelAt, stillPlaying, swipe, tabTo } from './desk';
import { builder, click, decide, fightToTheEnd, note, position, question, scrolls, unit } from './fantasy';
import { expect, expectAccessible, test } from './fixtures';

test('a player builds an army, casts in the enemy’s go, re-rolls a morale die and finishes', async ({
  page,
  begin,
}) => {
  await begin({ scenario: 'fantasy/pitched-battle' }, { seed: 1 });

  await button(page, 'An empty list').click();
  await expect(builder(page)).toContainText('The army has no units');
  for (const troop of ['Warband', 'Warband', 'Missile foot', 'Knights'])
    await button(page, new RegExp(`^Add ${troop},`)).click();
  await page.getByLabel('Name of the commander with unit 1').fill('Hild');
  await button(page, 'Commander with unit 3, Missile foot').click();
  for (let orders = 0; orders < 4; orders++) await button(page, 'Order one scroll more').click();
  await expect(builder(page)).toContainText('15 of 15 points');
  await expectAccessible(page);
  await moveOn(page, () => button(page, 'Take the field').click());

  const delivery = page.getByRole('region', { name: 'Scroll delivery' });
  await expect(delivery.getByText('sent for a scroll')).toHaveCount(4);
  await expectAccessible(page);

  let [cast, rerolled] = [false, false];
  while (!(cast && rerolled) && (await stillPlaying(page))) {
    const lit = scrolls(page).locator('[data-lit]').first();
    const theirGo = await page.locator('.moment').getByRole('heading', { name: 'Northmarch' }).isVisible();
    const die = button(page, /^Re-roll the/)
      .and(page.locator(':enabled'))
      .first();
    const testing = (await page.locator('[aria-current=step]').innerText()) === 'Morale';
    if (!cast && theirGo && (await lit.isVisible())) {
      await lit.click();
      const target = page
        .getByRole('region', { name: 'Scroll in hand' })
        .getByRole('button', { name: /cast/ })
        .first();
      await expect(target).toBeVisible();
      await expectAccessible(page);
      await moveOn(page, () => target.click());
      await expect(log(page)).toContainText('Hild cast');
      cast = true;
    } else if (!rerolled && testing && (await question(page)) === 'dice' && (await die.isVisible())) {
      await expect(die).toHaveAccessibleName(/% to hold/);
      await expectAccessible(page);
      await moveOn(page, () => die.click());
      await expect(log(page)).toContainText(/re-roll/);
      rerolled = true;
    } else await decide(page, click);
  }
  expect({ cast, rerolled }).toEqual({ cast: true, rerolled: true });
  await fightToTheEnd(page, click);
  await expectAccessible(page);
});

test('a battle plays on a small table with small bases, under the names that a file gives', async ({
  page,
  begin,
}) => {
  const rules = {
    base_width: 1.6,
    base_depth: 0.8,
    troops: { knights: { name: 'Wolf riders' } },
    spells: { jinx: { name: 'Evil eye' } },
  };
  const enemy = { name: 'Them', pieces: [{ troop: 'levies', count: 2 }] };
  const scenario = { game: 'fantasy', table: { width: 24, depth: 24 }, rules };
  await begin({ scenario: { ...scenario, sides: [{ name: 'Us', budget: 10 }, enemy] } });

  await builder(page).getByText('The spells that might come').click();
  await expect(builder(page)).toContainText('Evil eye');
  await expect(builder(page)).not.toContainText(/Knights|Jinx/);
  await button(page, 'An empty list').click();
  for (let units = 0; units < 3; units++) await button(page, /^Add Wolf riders/).click();
  await expect(builder(page)).toContainText('9 of 10 points');
  while (!(await log(page).innerText()).includes('Turn 1')) await decide(page, click);

  const [origin, across] = [await pixelAt(page, [0, 0]), await pixelAt(page, [1, 0])];
  const base = await unit(page, 'Wolf riders 1')
    .locator('rect')
    .first()
    .evaluate((rect) => rect.getBoundingClientRect().toJSON());
  expect(base.width / (across.x - origin.x)).toBeCloseTo(1.6, 1);
  expect(base.height / (across.x - origin.x)).toBeCloseTo(0.8, 1);
  await fightToTheEnd(page, click);
  await expect(log(page)).toContainText(/Wolf riders \d struck/);

  const witch = {
    name: 'Coven',
    troop: 'levies',
    commander: 'Meg',
    scrolls: ['jinx'],
    at: [12, 11] as [number, number],
  };
  const wolves = { troop: 'knights', at: [12, 11.8] as [number, number] };
  await begin(position([witch], [wolves], { ...scenario, start: { go: 1, phase: 'melee' } }));
  await scrolls(page)
    .getByRole('button', { name: /Evil eye/ })
    .click();
  await moveOn(page, () => button(page, 'Meg: cast Evil eye on Wolf riders').click());
  await expect(log(page)).toContainText('Meg cast Evil eye on Wolf riders');
});

const SHORT = {
  scenario: {
    game: 'fantasy',
    table: { width: 24, depth: 24 },
    rules: { turn_limit: 3 },
    sides: [
      { name: 'Us', budget: 6 },
      { name: 'Them', budget: 6 },
    ],
  },
};

test('the keyboard is enough for a whole battle', async ({ page, begin }) => {
  await begin(SHORT);
  await fightToTheEnd(page, async (target) => {
    await tabTo(page, target);
    await page.keyboard.press('Enter');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger is enough for a whole battle', async ({ page, begin }) => {
    await begin(SHORT);
    await expect(builder(page)).toContainText('of 6 points');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await fightToTheEnd(page, (target) => target.tap());
    await expectNoSidewaysScroll(page);
  });

  test('a swipe plans a move, and a target takes two taps', async ({ page, begin }) => {
    const ours = [
      { name: 'Foot', troop: 'levies', at: [8, 6] },
      { name: 'Bows', troop: 'missile_foot', at: [22, 10] },
    ] as const;
    await begin(
      position(
        ours.map((piece) => ({ ...piece, at: [...piece.at] })),
        [{ name: 'Foe', troop: 'ogres', at: [22, 21] }],
      ),
    );
    await swipe(page, [await pixelAt(page, [8, 6]), await pixelAt(page, [8, 16])]);
    await expect(note(page)).toContainText('full reach');
    await expectAccessible(page);
    await moveOn(page, () => button(page, 'Move').tap());
    await expect(log(page)).toContainText('Foot moved 6');

    await moveOn(page, () => button(page, 'End movement').tap());
    await expect(unit(page, 'Foe')).toHaveAttribute('data-halo', 'target');
    const { x, y } = await pixelAt(page, [22, 21]);
    await page.touchscreen.tap(x, y);
    await expect(note(page)).toContainText('hits on average');
    await expect(log(page)).not.toContainText('shot');
    await moveOn(page, () => page.touchscreen.tap(x, y));
    await expect(log(page)).toContainText('Bows shot');
  });
});

test.describe('with animation', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a charge, a strike and a rout are acted out', async ({ page, begin }) => {
    await begin(
      position([{ troop: 'knights', at: [18, 10] }], [{ troop: 'levies', at: [18, 18], hits: 17 }]),
    );
    const captioned = page.waitForFunction(() =>
      document.querySelector('.callout')?.textContent.includes('routs!'),
    );
    await moveOn(page, () => button(page, /^Charge the front/).click());
    await Promise.all([captioned, fightToTheEnd(page, click)]);
    await expect(page.getByRole('dialog')).toContainText('Victory for Us');
    await expect(unit(page, 'Levies')).toHaveCount(0);
  });
});
