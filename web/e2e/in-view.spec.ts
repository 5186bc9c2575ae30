/** Whatever is being asked is in view, on a phone either way up and on a tablet. */
import type { Page } from '@playwright/test';
import type { Piece } from '../src/wire/fantasy';
import type { Ingredients } from '../src/wire/protocol';
import { button, moveOn, wanted } from './desk';
import { position, scrolls } from './fantasy';
import { expect, PERSON, test } from './fixtures';
import { skirmish } from './hominids';
import { expectInView, SIZES } from './in-view';
import { card, cardAtRest, enrol } from './lessons';

const orders = (page: Page) => page.getByRole('region', { name: 'Orders' });
const asking = (page: Page) => page.locator('.prompt, .controls .main');
const cards = (page: Page) => scrolls(page).getByRole('button');

const OURS: Piece[] = [
  {
    troop: 'men_at_arms',
    at: [14, 16],
    hits: 9,
    commander: 'Queen Isaude',
    points: 3,
    scrolls: ['ward', 'jinx'],
  },
  { troop: 'men_at_arms', at: [18, 16], hits: 11 },
  { troop: 'knights', at: [21, 19], facing: 270, hits: 4, commander: 'Marshal Corvin', points: 2 },
  { troop: 'missile_foot', at: [8, 12], hits: 3 },
];
const THEIRS: Piece[] = [
  { troop: 'warband', at: [14, 18], hits: 5, commander: 'Grim', points: 1 },
  { troop: 'shieldwall', at: [18, 18], hits: 7 },
  { troop: 'cavalry', at: [16, 14], facing: 0, hits: 2 },
  { troop: 'levies', at: [8, 22] },
];

/** Six units in one melee, with a flank and two rears taken, in this phase of this side's go. */
const melee = (side: number, phase: string, ours = OURS): Ingredients =>
  position(ours, THEIRS, {
    name: 'The long day at Thornwick ford',
    start: { go: side, phase, under_way: true },
  });

test('Fantasy: the muster, the scrolls and deploying', async ({ page, begin }) => {
  await begin({ scenario: 'fantasy/pitched-battle' });
  await expectInView(page, 'muster', button(page, 'Take the field'));
  await begin({
    scenario: {
      game: 'fantasy',
      sides: [
        {
          scroll_orders: 2,
          pieces: [
            { troop: 'knights', commander: 'Queen Isaude' },
            { troop: 'levies', commander: 'Marshal Corvin' },
            { troop: 'levies', count: 4 },
          ],
        },
        { pieces: [{ troop: 'levies' }] },
      ],
    },
  });
  await expectInView(page, 'hand-out', button(page, /^Give to/));
  await begin(position([{ troop: 'levies', count: 4 }], [{ troop: 'levies' }]));
  await expectInView(page, 'deploy', asking(page));
});

test('Fantasy: moving, shooting and striking', async ({ page, begin }) => {
  await begin(melee(0, 'movement'));
  await expectInView(page, 'move', asking(page), cards(page));
  await begin(melee(0, 'shooting'));
  await expectInView(page, 'shoot', asking(page), button(page, /to rout$/));
  await begin(
    melee(
      0,
      'melee',
      OURS.with(1, { troop: 'men_at_arms', at: [16, 16] }).with(0, {
        ...OURS[0],
        troop: 'men_at_arms',
        at: [12, 16],
      }),
    ),
  );
  await expectInView(page, 'strike', asking(page), button(page, /to rout$/));
});

test('Fantasy: reacting, testing, the dice and rallying', async ({ page, begin }) => {
  await begin(melee(1, 'melee'));
  await expect(page.locator('[data-asked=react]')).toBeAttached();
  await expectInView(page, 'react', asking(page), cards(page));
  await cards(page).first().click();
  await expectInView(
    page,
    'scroll',
    orders(page).getByRole('region', { name: 'Scroll in hand' }).getByRole('button'),
  );

  await begin(
    melee(
      1,
      'morale',
      OURS.map((unit) => ({ ...unit, hits: 16, must_test: unit.troop !== 'missile_foot' })),
    ),
    { seed: 2 },
  );
  await expectInView(page, 'test', asking(page), cards(page), button(page, /^(Test|Rally) /));
  await moveOn(page, () =>
    button(page, /^Test /)
      .first()
      .click(),
  );
  await expectInView(
    page,
    'dice',
    asking(page),
    page.getByRole('group', { name: 'Dice' }).getByRole('button'),
  );

  const reserves = [12, 24].map((x): Piece => ({ troop: 'levies', at: [x, 10], hits: 2 }));
  await begin(melee(1, 'morale', [...OURS, ...reserves]));
  await expect(button(page, /^Rally /)).toHaveCount(6);
  await expectInView(page, 'rally', asking(page), cards(page), button(page, /^Rally /));
});

test('a melee names every unit in it, and shows who strikes whom and on which face', async ({
  page,
  begin,
}) => {
  await begin(melee(0, 'movement'), { seats: [PERSON, PERSON] });
  for (const size of [...SIZES, { width: 1280, height: 800 }]) {
    await page.setViewportSize(size);
    for (const name of ['Men-at-arms 1', 'Men-at-arms 2', 'Knights', 'Warband', 'Shieldwall', 'Cavalry'])
      await expect(page.locator(`[data-plate="${name}"]`)).toContainText(name);
  }
  const faces = await page
    .locator('[data-clash]')
    .evaluateAll((all) => all.map((it) => it.getAttribute('data-clash')));
  expect(faces.sort()).toEqual(['flank', 'front', 'front', 'front', 'front', 'rear', 'rear']);
  const cutOff = (all: Element[]) =>
    all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
  expect(await page.locator('h1, .forces :is(h3, button, bdi)').evaluateAll(cutOff)).toEqual([]);
  const folder = process.env['SCREENSHOTS'];
  if (folder) await page.screenshot({ path: `${folder}/melee-1280.png` });
});

test('the hominids', async ({ page, begin }) => {
  await begin({
    scenario: { game: 'hominids', sides: [{ pieces: [{ count: 5 }] }, { pieces: [{ count: 5 }] }] },
  });
  await expect(page.locator('[data-ask=deploy]')).toBeAttached();
  await expectInView(page, 'h-deploy', asking(page));
  const band = (name: string, names: string[], y: number) => ({
    name,
    pieces: names.map((name, i) => ({ name, at: [16 + i * 1.2, y], rage: i, wounds: i % 2 })),
  });
  const brawl = (phase: string) =>
    skirmish({
      start: { phase },
      sides: [
        band('Ridge tribe', ['Ugg', 'Brak', 'Old Longtooth'], 16),
        band('River tribe', ['Thok', 'Grub', 'Zog'], 17),
      ],
    });
  await begin(
    skirmish({
      sides: [
        band('Ridge tribe', ['Ugg', 'Brak', 'Old Longtooth', 'Oona', 'Gug', 'Mog'], 10),
        band('River tribe', ['Thok', 'Grub', 'Zog'], 20),
      ],
    }),
  );
  await expectInView(page, 'h-enrage', page.locator('.prompt'), button(page, /^Enrage /));
  await begin(skirmish({ start: { phase: 'lob' } }));
  await expectInView(page, 'h-lob', asking(page), page.locator('[data-ask] button'));
  await begin(skirmish({ start: { phase: 'rush' } }));
  await expectInView(page, 'h-rush', asking(page), page.locator('[data-ask] button').first());
  await begin(brawl('scrap'));
  await expect(page.locator('[data-clash]')).toHaveCount(6);
  await expectInView(page, 'h-scrap', asking(page), page.locator('[data-ask] button'));
});

test('real dice', async ({ page, begin }) => {
  await begin(melee(0, 'morale', OURS.with(1, { ...OURS[1], troop: 'men_at_arms', must_test: true })), {
    own_dice: true,
  });
  while ((await wanted(page)) === 'order') await page.locator('.controls .primary').click();
  await expectInView(page, 'pad', page.getByRole('group', { name: 'Dice pad' }).getByRole('button'));
});

test('the cards for a real table', async ({ page, begin }) => {
  const words = page.getByRole('region', { name: 'On your table' }).locator('[aria-live]');
  await begin(skirmish({ start: { phase: 'rush' } }), { own_dice: true });
  const places = page.getByRole('list', { name: 'Where each piece goes' }).getByRole('listitem');
  await expectInView(page, 'set-out', words, places.first(), button(page, 'Done'));
  await button(page, 'Done').click();
  await moveOn(page, () => button(page, 'Charge Thok').click());
  await expect(words).toContainText('It ends');
  await expectInView(page, 'order', words, button(page, 'Done'));
});

test('the tracker', async ({ page }) => {
  const tracker = page.locator('main[data-asked]');
  const tray = page.getByRole('region', { name: 'What is being asked' });
  const look = (name: string) => expectInView(page, `t-${name}`, tray.locator('[aria-live], button'));
  const press = async (...names: (string | RegExp)[]) => {
    for (const name of names) {
      await button(page, name).first().click();
      await expect(tracker).toHaveAttribute('aria-busy', 'false');
    }
  };
  const track = async (side: number, phase: string, ours: Piece[]) => {
    const battle = position(ours, THEIRS, { mapless: true, start: { go: side, phase, under_way: true } });
    const data = { battle, seats: [PERSON, PERSON], own_dice: true, seed: 1 };
    await page.goto(`/games/${(await (await page.request.post('/api/games', { data })).json()).id}`);
  };
  const unread = OURS.map((unit) => ({ ...unit, scrolls: undefined }));

  await track(0, 'movement', unread);
  await look('move');
  await press('End movement', 'End shooting');
  for (const piece of [0, 100]) await page.locator(`[data-piece="${piece}"]`).click();
  await look('strike');
  await press('Strike');
  await look('pad');
  await press('Rolled 1');
  await expect(button(page, /^Re-roll/)).toBeVisible();
  await look('dice');

  const reserves = [12, 24].map((x): Piece => ({ troop: 'levies', at: [x, 10], hits: 2 }));
  await track(1, 'morale', [...unread, ...reserves]);
  await expect(button(page, /^Rally /)).toHaveCount(6);
  await look('rally');
});

test('Wooden Wars', async ({ page, begin }) => {
  await begin({ scenario: 'wooden/target-practice' });
  await expectInView(page, 'w-orders', asking(page), button(page, /^Take aim/));
  await button(page, /^Take aim/).click();
  await expectInView(page, 'w-toss', asking(page), page.getByRole('application', { name: /^The toss/ }));
});

test('the menu', async ({ page, begin }) => {
  await begin(skirmish());
  await button(page, 'Menu').click();
  await expectInView(page, 'menu', page.getByRole('dialog').locator('.button'));
});

for (const title of ['War of the Hominids', 'One Hour Fantasy', 'Wooden Wars'])
  test(`the lesson's card in ${title}`, async ({ page }) => {
    await enrol(page, title);
    await cardAtRest(page);
    await expectInView(page, `lesson-${title.length}`, card(page));
  });
