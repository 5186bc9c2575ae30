import type { Page } from '@playwright/test';
import type { Piece, Scene } from '../src/wire/fantasy';
import type { Ingredients, Sitting, Still } from '../src/wire/protocol';
import { button, drag, expectNoSidewaysScroll, log, moveOn, pixelAt, stillPlaying, wanted } from './desk';
import { carryOn, click, decide, fightToTheEnd, position, question, scrolls } from './fantasy';
import { expect, expectAccessible, expose, pageOf, PERSON, test } from './fixtures';
import { piece } from './hominids';
import { handOf, look, lookAway, speak, watch } from './onlooker';
import { pressedApart } from './pace';

const seats = [PERSON, PERSON] as [typeof PERSON, typeof PERSON];

const SPELLS = 'swap swiftness fireball arrow_storm frenzy soothe luck confusion jinx ward'.split(' ');
/** Gives each spell a name that nothing else on a page could have. */
const spells = Object.fromEntries(SPELLS.map((key) => [key, { name: `Rune_${key}` }]));
const RUNES = [
  { pattern: 'Rune_(frenzy|luck)', side: 'Us' },
  { pattern: 'Rune_(confusion|ward)', side: 'Them' },
];

/** Meg's levies are a charge away from Tom's. */
const skirmish = (rest: Record<string, unknown> = {}): Ingredients =>
  position(
    [{ name: 'Ours', troop: 'levies', commander: 'Meg', scrolls: ['frenzy', 'luck'], at: [18, 14] }],
    [{ name: 'Theirs', troop: 'levies', commander: 'Tom', scrolls: ['confusion', 'ward'], at: [18, 19] }],
    { rules: { spells, turn_limit: 2 }, ...rest },
  );

function pitchedBattle(orders: number, rules = {}): Ingredients {
  const troops = ['skirmishers', 'men_at_arms', 'men_at_arms', 'warband', 'knights', 'missile_foot'];
  const army = (name: string, y: number, commander: string) => ({
    name,
    scroll_orders: orders,
    pieces: troops.map((troop, i): Piece => ({
      troop,
      at: [5.5 + 5 * i, y],
      commander: i === 2 ? commander : undefined,
    })),
  });
  return {
    scenario: {
      game: 'fantasy',
      rules: { spells, ...rules },
      sides: [army('Us', 4, 'Meg'), army('Them', 32, 'Tom')],
    },
  };
}

/** Reads the first lit scroll of the open hand at its first target. */
async function readAScroll(page: Page): Promise<void> {
  const lit = scrolls(page).locator('[data-lit]').first();
  const name = await lit.locator('b').innerText();
  await lit.click();
  const target = page.getByRole('region', { name: 'Scroll in hand' }).getByRole('button').first();
  await expect(target).toBeVisible();
  await speak(page, name);
  await moveOn(page, () => target.click());
}

/** Charges with the selected unit, or takes its first other move. */
async function manoeuvre(page: Page): Promise<void> {
  const orders = page.getByRole('region', { name: 'Selected unit' });
  if (!(await orders.isVisible())) return decide(page, click);
  await expect(orders).toHaveAttribute('aria-busy', 'false');
  const [charge, moves] = [
    orders.getByRole('button', { name: /^Charge/ }).first(),
    orders.locator('details'),
  ];
  if (await charge.isVisible()) return moveOn(page, () => charge.click());
  if (!(await moves.isVisible())) return moveOn(page, () => carryOn(page, click));
  if ((await moves.getAttribute('open')) === null) await moves.locator('summary').click();
  await moveOn(page, () => moves.getByRole('button').first().click());
}

/** The side, if any, that can read a scroll now. Players remember what they hold, so they need no look to know. */
async function reader(page: Page): Promise<string | undefined> {
  for (const [seat, name] of ['Us', 'Them'].entries()) {
    if (!(await handOf(page, name).filter({ hasText: 'Read a scroll' }).isVisible())) continue;
    const address = `/api${pageOf(page).pathname}?seat=${seat}&shared=true`;
    const { now, moments = [] }: Sitting = await (await page.request.get(address)).json();
    const cardsIn = ({ scene }: Still) =>
      (scene as Scene).pieces.flatMap(({ commander }) => commander?.scrolls ?? []);
    const lit = [now, ...moments].flatMap(cardsIn).filter(({ targets }) => targets.length);
    if (lit.length && lit.every(({ spell }) => spell !== 'swap')) return name;
  }
}

/**
 * Both sides close with the enemy, and attack whatever they can. Scrolls are kept until the armies meet, and then one
 * is read in each go. Returns how many hands were opened.
 */
async function fight(page: Page): Promise<number> {
  const readIn = new Set<string>();
  let opened = 0;
  while (await stillPlaying(page)) {
    const [asked, go] = [await question(page), await page.locator('.moment .line').innerText()];
    const side = asked === 'move' || readIn.has(go) ? undefined : await reader(page);
    if (asked === 'hand_out') {
      await look(button(page, /Open the scrolls$/));
      opened++;
      while (await button(page, 'Put away').isVisible())
        await moveOn(page, () =>
          button(page, /^Give to/)
            .first()
            .click(),
        );
    } else if (side) {
      readIn.add(go);
      await look(handOf(page, side));
      opened++;
      await readAScroll(page);
    } else if (asked === 'move') await manoeuvre(page);
    else await decide(page, click);
  }
  return opened;
}

test('a battle with four scroll orders a side shows no private word, and takes few more clicks', async ({
  page,
  begin,
}) => {
  test.slow();
  const seen = await watch(page, { pattern: 'Rune_\\w+' }, { pattern: 'The seal was broken' });
  await begin(pitchedBattle(4), { seats });
  const opened = await fight(page);
  const { clicks, lookAways } = seen;
  expect(await page.evaluate(() => window.spoken.length)).toBeGreaterThan(2);
  await button(page, 'Step through').click();
  for (let step = 0; step < 12; step++) await button(page, 'Step forward').click();
  expect(seen.leaks).toEqual([]);
  expect(seen.shown).toBeGreaterThan(0);
  expect(lookAways).toBe(opened);

  // Orders that all fail use up as many dice as the delivery did, so the battle has the same luck.
  const { log: told }: Sitting = await (await page.request.get(`/api${pageOf(page).pathname}`)).json();
  const delivered = told.filter(({ text }) => JSON.stringify(text).includes('took a scroll')).length;
  await begin(pitchedBattle(4 + delivered, { delivery_fails: 6 }), { seats });
  seen.clicks = 0;
  expect(await fight(page)).toBe(0);
  console.log(`${clicks} clicks against ${seen.clicks}; ${lookAways} look-aways for ${opened} hands opened`);
  expect(clicks).toBeLessThanOrEqual(1.5 * seen.clicks);
});

test('no double press gets through a look-away, and a hint, an undo and a reload show nothing', async ({
  page,
  begin,
}) => {
  const seen = await watch(page, ...RUNES);
  await begin(skirmish(), { seats });
  await handOf(page, 'Us').focus();
  for (const key of ['Enter', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect(button(page, 'Show me')).toBeEnabled();
  for (const key of ['Enter', 'Enter', 'e']) await page.keyboard.press(key);
  await expect(button(page, 'Show me')).toBeEnabled();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await pressedApart(page, 200, () => handOf(page, 'Them').dblclick());
  await button(page, 'Not now').click();
  expect(seen).toMatchObject({ shown: 0, lookAways: 2 });

  await carryOn(page, (target) => moveOn(page, () => target.click()));
  await look(button(page, 'Hint'));
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await expect(scrolls(page)).toContainText('Rune_frenzy');
  await expectAccessible(page);
  await button(page, 'Put away').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toBeHidden();

  await look(handOf(page, 'Us'));
  await moveOn(page, () => button(page, /^Undo/).click());
  await expect(scrolls(page)).toBeHidden();
  await look(handOf(page, 'Them'));
  await page.reload();
  await expect(handOf(page, 'Them')).toBeVisible();
  expect(seen.leaks).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test.describe('with animation', () => {
    test.use({ contextOptions: { reducedMotion: 'no-preference' } });

    test('a chance to react is a button beside the next decision', async ({ page, begin }) => {
      const seen = await watch(page, ...RUNES);
      await begin(skirmish(), { seats });
      await decide(page, click);
      await moveOn(page, () => button(page, /^Charge the front/).click());
      await expect(page.getByRole('status').first()).toContainText(/Them:.*A strike by/s);

      await look(handOf(page, 'Them'));
      await expect(scrolls(page).locator('[data-lit]')).toHaveText([/Rune_ward/]);
      await button(page, 'After Ours moved').click();
      await expect(scrolls(page).locator('[data-lit]')).toHaveText([/Rune_confusion/]);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
      await expect(scrolls(page)).toBeInViewport({ ratio: 1 });
      await readAScroll(page);
      await expect(log(page)).toContainText(/Them spoke up in time.*Tom cast Rune_confusion/s);
      await expect(handOf(page, 'Them')).toBeVisible();
      expect(seen).toMatchObject({ leaks: [], lookAways: 1 });
    });
  });

  const army = (name: string, y: number, commander: string) => ({
    name,
    scroll_orders: 1,
    pieces: [{ troop: 'levies', at: [18, y], commander }],
  });
  const delivery = (mapless: boolean): Ingredients => ({
    scenario: {
      game: 'fantasy',
      mapless,
      rules: { spells },
      sides: [army('Us', 4, 'Meg'), army('Them', 32, 'Tom')],
    },
  });
  /** With a 1 and a 3 we get a frenzy. */
  const DELIVERED = [
    { pattern: 'Rune_frenzy', side: 'Us' },
    { pattern: 'Rune_(?!frenzy)\\w+', side: 'Them' },
    { pattern: 'The seal was broken' },
  ];
  const pad = (page: Page) => page.getByRole('group', { name: 'Dice pad' });

  test('with own dice, a secret die is typed only while the other looks away', async ({ page, begin }) => {
    const seen = await watch(page, ...DELIVERED);
    const type = (face: number) => moveOn(page, () => button(page, `Rolled ${face}`).tap());
    await begin(delivery(false), { seats, own_dice: true });
    await button(page, 'Done').tap();
    await type(4);
    await expect(pad(page)).toBeHidden();
    await page.keyboard.press('6');
    await expectAccessible(page);
    await look(handOf(page, 'Us'));
    await expect(pad(page)).toContainText(/Us.*secret.*die 1 of/s);
    await type(1);
    await type(3);
    await expect(log(page)).toContainText('Rune_frenzy');
    await moveOn(page, () => button(page, 'Give to Meg').tap());

    await type(4);
    await moveOn(page, () => button(page, 'Roll the rest').tap());
    await look(handOf(page, 'Them'));
    await moveOn(page, () => button(page, 'Give to Tom').tap());
    await expect(pad(page)).toContainText('command points');
    expect(seen).toMatchObject({ leaks: [], lookAways: 2 });
  });

  test('so it is in the tracker, where a scroll stays secret until it is read', async ({ page }) => {
    const seen = await watch(page, ...DELIVERED);
    const data = { battle: delivery(true), seats, own_dice: true, seed: 1 };
    await page.goto(`/games/${(await (await page.request.post('/api/games', { data })).json()).id}`);
    const tap = async (...names: (string | RegExp)[]) => {
      for (const name of names) {
        await button(page, name).tap();
        await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false');
      }
    };
    await tap('Rolled 4');
    await expect(pad(page)).toBeHidden();
    await look(button(page, 'Roll in secret'));
    await tap('Rolled 1', 'Rolled 3', 'Give to Meg', 'Rolled 1', 'Rolled 1', 'End movement', 'End shooting');

    await look(button(page, 'Scrolls of Us'));
    await tap(/^Rune_frenzy/);
    await expect(page.getByRole('group', { name: 'Secrets on show' })).toContainText('For Us only');
    await tap('Put away');
    await expect(button(page, 'End melee')).toBeVisible();
    expect(seen).toMatchObject({ leaks: [], lookAways: 2 });
  });
});

test('scrolls that a campaign keeps are face down in its result, its review and its war room', async ({
  page,
}) => {
  const seen = await watch(page, ...RUNES);
  const realm = (name: string, capital: string, commander: string, scrolls: string[]) => ({
    name,
    capital,
    provinces: [`${capital} Down`],
    budget: 6,
    treasury: 0,
    units: [{ troop: 'men_at_arms', commander, scrolls }],
  });
  const province = (name: string, y: number, links: string[]) => ({ name, at: [0, y], income: 0, links });
  const scenario = {
    game: 'fantasy',
    name: 'A short war',
    rules: { spells, turn_limit: 1 },
    realms: [
      realm('Us', 'South', 'Meg', ['frenzy', 'luck']),
      realm('Them', 'North', 'Tom', ['confusion', 'ward']),
    ],
    provinces: [
      province('South', 0, ['South Down']),
      province('South Down', 1, ['North Down']),
      province('North Down', 2, ['North']),
      province('North', 3, []),
    ],
  };
  const war = await page.request.post('/api/campaigns', { data: { campaign: { scenario }, seats, seed: 1 } });
  expect(war.ok(), await war.text()).toBe(true);
  await page.goto(`/campaigns/${(await war.json()).id}`);
  async function march() {
    await page.getByRole('group', { name: 'Provinces in reach' }).getByRole('button').first().click();
    await button(page, /^Attack /).click();
    for (let realms = 0; realms < 2; realms++) {
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      await button(page, 'March').click();
    }
  }

  await march();
  await button(page, 'Play the battle').click();
  await fightToTheEnd(page, click);
  // So short a battle has no mistake of its own.
  await expose(page, /\/review$/);
  await page.route('**/review', async (route) => {
    const review = await (await page.request.get(route.request().url())).json();
    const cause = { type: 'choice', side: 0, chosen: ['End melee'], better: ['Read Rune_frenzy'] };
    const point = { entry: 1, from: 0, turn: 1, swing: -0.2, cause };
    await route.fulfill({ json: { ...review, turning_points: [point] } });
  });
  await button(page, 'Luck or judgement?').click();
  await look(button(page, 'What was better?'));
  await expect(page.getByRole('dialog', { name: 'For Us only' })).toContainText('Rune_frenzy');
  await button(page, 'Put away').click();
  await page.getByRole('link', { name: 'On with the campaign' }).click();

  await look(page.getByRole('region', { name: 'Them' }).getByRole('button', { name: 'See the scrolls' }));
  await expect(page.getByRole('dialog')).toContainText('Rune_confusion, Rune_ward');
  await button(page, 'Put away').click();
  expect(seen).toMatchObject({ leaks: [], lookAways: 2 });

  await march();
  await button(page, /^Enter a result/).click();
  await look(button(page, /^Meg keeps 2 scrolls/));
  await button(page, 'Remove Rune_luck').click();
  await expectAccessible(page);
  await button(page, 'Put away').click();
  await expect(button(page, /^Meg keeps 1 scroll/)).toBeVisible();
  await page.getByRole('radio', { name: 'A draw' }).check();
  await button(page, 'Write it in the chronicle').click();
  await look(page.getByRole('region', { name: 'Us' }).getByRole('button', { name: 'See the scrolls' }));
  await expect(page.getByRole('dialog')).toContainText(/Rune_frenzy(?!, )/);
  expect(seen).toMatchObject({ leaks: [], lookAways: 4 });
});

test('ambushers hide and move while the other looks away, and are on no shared frame', async ({
  page,
  begin,
}) => {
  const seen = await watch(page, { pattern: 'data-piece="(Thok|Grub|Yarl|Nub)"', side: 'River tribe' });
  await begin({ scenario: 'hominids/ambush' }, { seats });
  await look(handOf(page, 'River tribe'));
  await moveOn(page, () => button(page, 'Line them up for me').click());
  await expect(piece(page, 'Thok')).toHaveCount(0);

  const endPhase = () => moveOn(page, () => carryOn(page, click));
  await moveOn(page, () => button(page, 'Enrage Ugg').click());
  await endPhase();
  await moveOn(page, () => button(page, 'Enrage Thok').click());
  await endPhase();
  await expect(handOf(page, 'River tribe')).toContainText('Move unseen');
  await expect(button(page, 'End rushes')).toBeEnabled();

  await look(handOf(page, 'River tribe'));
  const before = await pixelAt(page, [0, 0]);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await drag(page, await pixelAt(page, [15, 14]), await pixelAt(page, [15, 12]));
  await expect(piece(page, 'Thok')).toBeAttached();
  await moveOn(page, () => button(page, 'End rushes').click());
  expect(await wanted(page)).toBe('yours');
  await expect(lookAway(page)).toBeHidden();
  // Where the ambusher had been looking would tell as much as the pieces.
  await expect.poll(() => pixelAt(page, [0, 0])).toEqual(before);
  expect(seen).toMatchObject({ leaks: [], lookAways: 2 });
  expect(seen.shown).toBeGreaterThan(0);
});
