import type { Locator, Page } from '@playwright/test';
import type { Piece } from '../src/wire/fantasy';
import type { Ingredients } from '../src/wire/protocol';
import { button, drag, entry, log, moveOn, pixelAt, tabTo, wanted } from './desk';
import { note, position } from './fantasy';
import { expect, expectAccessible, PERSON } from './fixtures';
import { invite, takeSeat, test } from './friends';
import { piece, skirmish } from './hominids';
import { expectInView as expectInViewAtEachSize } from './in-view';

async function expectInView(page: Page, name: string, ...asked: Locator[]) {
  const size = page.viewportSize();
  await expectInViewAtEachSize(page, name, ...asked);
  if (size) await page.setViewportSize(size);
  // The table takes its new size at the next frame.
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

const using = (battle: Ingredients, ...names: string[]) => ({
  ...battle,
  rules: names.map((name) => `special/${name}`),
});

/** A battle with a rule of the player's own. */
function withRule(battle: Ingredients, game: string, lines: string): Ingredients {
  const source = `---\nfor: ${game}\n---\n# Mine\n\nA rule of my own.\n\n\`\`\`rules\n${lines}\n\`\`\`\n`;
  return { ...battle, rules: [{ game, rules: { special: { mine: { source } } } }] };
}

const tribes = (phase: string, ours: object[], theirs: object[]) =>
  skirmish({
    start: { phase },
    sides: [
      { name: 'Ridge tribe', pieces: ours },
      { name: 'River tribe', pieces: theirs },
    ],
  });

const choosing = (page: Page) => page.getByRole('region', { name: 'Special rule' });
const choice = (page: Page, name: string): Locator =>
  choosing(page).getByRole('button', { name: new RegExp(`^${name}`) });
const plate = (page: Page, name: string) => page.locator(`[data-plate="${name}"]`);
const lit = (page: Page) => page.locator('[data-halo=spell]');

async function click(page: Page, at: [number, number]) {
  const { x, y } = await pixelAt(page, at);
  await page.mouse.click(x, y);
}

async function tap(page: Page, at: [number, number]) {
  const { x, y } = await pixelAt(page, at);
  await page.touchscreen.tap(x, y);
}

const FEAST = using(
  tribes(
    'rush',
    [
      { name: 'Ugg', at: [12, 10], wounds: 1 },
      { name: 'Brak', at: [24, 10] },
    ],
    [
      { name: 'Thok', at: [14, 11], fallen: true },
      { name: 'Zog', at: [18, 16], fallen: true },
      { name: 'Grub', at: [24, 24] },
    ],
  ),
  'cannibals',
);

const MERLIN: Piece[] = [
  { name: 'Merlin', troop: 'wizard', at: [20, 12], facing: 0 },
  { name: 'Old bones', troop: 'skeletons', at: [28, 12], facing: 0, commander: 'Aldric' },
];
const WOLVES: Piece[] = [
  { name: 'Wolves', troop: 'warband', at: [20, 22], facing: 180 },
  { name: 'Bears', troop: 'warband', at: [32, 34], facing: 180, commander: 'Ulf' },
];

test.describe('with a finger', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test('a cannibal eats a corpse, after its odds are shown, and it is undone', async ({ page, begin }) => {
    await begin(FEAST);
    await expect(plate(page, 'Ugg')).toContainText('Eat');
    await expectInView(page, 'eat-offer', button(page, 'Eat'));
    await button(page, 'Eat').tap();
    await expect(lit(page)).toHaveAttribute('data-fallen', 'Thok');
    await expect(page.locator('[data-mark=reach]')).toHaveCount(1);
    await expect(choice(page, 'Thok')).toContainText('Heals 83%');
    await expectInView(page, 'eat', choice(page, 'Thok'), button(page, 'Cancel'));
    await expectAccessible(page);

    const before = await entry(page);
    await tap(page, [14, 11]);
    await expect(note(page)).toContainText(/Heals\s*83%\s*5\/6/);
    await expectInView(page, 'eat-odds', note(page).getByRole('button'));
    expect(await entry(page)).toBe(before);
    await moveOn(page, () => tap(page, [14, 11]));
    await expect(page.locator('[data-token]')).toHaveText('Eaten');
    await expectInView(page, 'eaten', page.locator('.prompt'));

    await log(page).getByRole('button', { name: 'Rule S1' }).first().click();
    await expect(page.locator('section.cited')).toContainText('Nobody is eaten twice');
    await expect(
      page.getByRole('dialog').getByRole('heading', { name: 'Special rule: Cannibals' }),
    ).toBeVisible();
    await page.keyboard.press('Escape');
    await moveOn(page, () => button(page, /^Undo/).tap());
    await expect(page.locator('[data-token]')).toHaveCount(0);
    await expect(button(page, 'Eat')).toBeVisible();
  });

  test('the clock face asks for a place, and refuses one outside the hour', async ({ page, begin }) => {
    const sides = [{ pieces: [{ name: 'Ugg' }, { name: 'Brak' }] }, { pieces: [{ name: 'Thok' }] }];
    await begin(using({ scenario: { game: 'hominids', sides } }, 'clock-face'));
    await expect(page.locator('.prompt')).toContainText(/Put Ugg at \d+ o.clock/);
    const spots = page.locator('[data-mark=spot]');
    await expect(spots.first()).toBeVisible();
    await expectInView(page, 'clock', page.locator('.prompt'), button(page, 'Pick a spot for me'));
    await tap(page, [18, 18]);
    await expect(page.locator('.callout.refusal')).toContainText('S1');

    const { x = NaN, y = NaN, width = 0 } = (await spots.last().boundingBox()) ?? {};
    await page.touchscreen.tap(x + width / 2, y + width / 2);
    await moveOn(page, () => button(page, 'Here').tap());
    const stands = await piece(page, 'Ugg').boundingBox();
    expect(Math.hypot((stands?.x ?? NaN) - x, (stands?.y ?? NaN) - y)).toBeLessThan(12);
    await moveOn(page, () => button(page, 'Pick a spot for me').tap());
    await expect(piece(page, 'Brak')).toBeAttached();
  });

  test('a wizard casts a bolt in the tracker', async ({ page }) => {
    const battle = using(
      position(MERLIN, WOLVES, { mapless: true, start: { phase: 'shooting' } }),
      'wizards',
      'undead',
    );
    const data = { battle, seats: [PERSON, PERSON], own_dice: true, seed: 1 };
    await page.goto(`/games/${(await (await page.request.post('/api/games', { data })).json()).id}`);
    await expectInView(page, 'tracker-offer', button(page, 'Bolt'));
    await button(page, 'Bolt').tap();
    await expect(choice(page, 'Wolves')).toContainText('3.5 hits');
    await expectInView(page, 'tracker-bolt', choosing(page).getByRole('button'));
    await page.locator('[data-piece]', { hasText: 'Old bones' }).tap();
    await expect(choosing(page).getByRole('alert')).toContainText('Old bones cannot be the target');
    const wolves = page.locator('[data-invited]', { hasText: 'Wolves' });
    await wolves.tap();
    await button(page, 'Rolled 5').tap();
    await expect(page.locator('[data-piece]', { hasText: 'Wolves' })).toContainText(/5\s*hits/);
    await expect(page.locator('[data-piece]', { hasText: 'Merlin' })).toContainText(/2\s*hits/);
  });
});

test('a fastball takes three picks, by keyboard, and Escape goes back one', async ({ page, begin }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const ours = [
    { name: 'Ugg', at: [12, 10] },
    { name: 'Brak', at: [14, 10] },
  ];
  await begin(
    using(
      tribes('lob', ours, [
        { name: 'Thok', at: [12, 17] },
        { name: 'Grub', at: [30, 30] },
      ]),
      'fastball',
    ),
  );
  await tabTo(page, button(page, 'Throw'));
  await page.keyboard.press('Enter');
  await tabTo(page, choice(page, 'Brak'));
  await page.keyboard.press('Enter');
  await expect(choice(page, 'Thok')).toContainText('Strikes 67%');

  await click(page, [30, 30]);
  await expect(page.locator('.callout.refusal')).toContainText('Grub');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(lit(page)).toHaveAttribute('data-piece', 'Brak');
  await page.keyboard.press('n');
  await page.keyboard.press('Enter');
  await expect(lit(page)).toHaveAttribute('data-piece', 'Thok');
  await expectInView(page, 'throw', choosing(page).getByRole('button'));
  await page.keyboard.press('n');
  await moveOn(page, () => page.keyboard.press('Enter'));
  await expect(log(page)).toContainText(/Ugg.*Throw.*Brak.*Thok/);
});

test('two at one screen are asked in turn who acts next', async ({ page, begin }) => {
  await begin(using(skirmish(), 'take-turns'), { seats: [PERSON, PERSON] });
  await expect(page.locator('.prompt')).toContainText('Who acts next?');
  await expect(lit(page)).toHaveCount(2);
  await expect(button(page, 'Decline')).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Face down' })).toHaveCount(0);
  await expectInView(page, 'turns', page.locator('.prompt'), choosing(page).getByRole('button'));
  await moveOn(page, () => click(page, [24, 10]));
  await expect(plate(page, 'Brak')).toContainText('Done');
  while (!(await choosing(page).count()))
    await moveOn(page, async () => {
      const warns = !(await page.locator('.controls .main').getAttribute('class'))?.includes('primary');
      await page.keyboard.press('e');
      if (warns) await button(page, /anyway$/).click();
    });
  await expect(choosing(page).getByRole('button', { name: /^(Thok|Grub)/ })).toHaveCount(2);
});

test('a wizard’s bolt takes a typed die', async ({ page, begin }) => {
  await begin(using(position(MERLIN, WOLVES, { start: { phase: 'shooting' } }), 'wizards', 'undead'), {
    own_dice: true,
  });
  await button(page, 'Done').click();
  await expectInView(page, 'wizard', button(page, 'Bolt'));
  await button(page, 'Bolt').click();
  await expect(choice(page, 'Wolves')).toContainText('3.5 hits');
  await moveOn(page, () => choice(page, 'Wolves').click());
  while ((await wanted(page)) === 'order') await button(page, 'Done').click();
  await expect(page.getByRole('group', { name: 'Dice pad' })).toContainText('the bolt');
  await moveOn(page, () => button(page, 'Rolled 4').click());
  await expect(plate(page, 'Wolves').locator('.count')).toHaveText('4');
  await expect(plate(page, 'Merlin').locator('.count')).toHaveText('2');
});

test('a dragon flies over its friends on its larger base, and breathes', async ({ page, begin }) => {
  const ours: Piece[] = [
    { name: 'Wyrm', troop: 'dragon', at: [20, 4], facing: 0 },
    { name: 'Spears', troop: 'levies', at: [20, 10], facing: 0, commander: 'Aldric' },
  ];
  const theirs: Piece[] = [
    ...WOLVES,
    { name: 'Drake', troop: 'dragon', at: [8, 28], facing: 180 },
    { name: 'Morgan', troop: 'wizard', at: [16, 30], facing: 180 },
    { name: 'Risen', troop: 'skeletons', at: [24, 30], facing: 180 },
  ];
  await begin(
    using(
      position(ours, theirs, { start: { phase: 'movement', under_way: true } }),
      'dragons',
      'wizards',
      'undead',
    ),
  );
  const widthOf = async (base: Locator) => Number(await base.locator('rect').first().getAttribute('width'));
  const usual = await widthOf(piece(page, 'Spears'));
  expect(await widthOf(piece(page, 'Wyrm'))).toBeCloseTo(usual * 1.5);
  await drag(page, await pixelAt(page, [20, 4]), await pixelAt(page, [20, 16]));
  expect(await widthOf(page.locator('[data-ghost=Wyrm]'))).toBeCloseTo(usual * 1.5);
  await moveOn(page, () => button(page, 'Move').click());
  await moveOn(page, () => button(page, /^End movement/).click());
  await button(page, 'Breathe').click();
  await expect(lit(page)).toHaveAttribute('data-piece', 'Wolves');
  await expectInView(page, 'breath', choice(page, 'Wolves'));
  await moveOn(page, () => click(page, [20, 22]));
  await expect(log(page)).toContainText(/Wyrm.*Breathe.*Wolves/);
  await expect(log(page)).toContainText(/Wyrm shot at Wolves.*makes [2-7]/);
});

test('a special scroll is read on its own unit, and raises the fallen', async ({ page, begin }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const ours: Piece[] = [
    {
      name: 'Spears',
      troop: 'levies',
      at: [20, 10],
      facing: 0,
      commander: 'Aldric',
      scrolls: ['raise_dead'],
    },
    { name: 'Pikes', troop: 'levies', at: [28, 12], facing: 0, fate: 'lost' },
    { name: 'Bills', troop: 'levies', at: [12, 12], facing: 0, fate: 'lost' },
  ];
  await begin(using(position(ours, WOLVES, { start: { phase: 'movement', under_way: true } }), 'raise-dead'));
  await page.getByRole('group', { name: 'Your scrolls' }).getByRole('button').click();
  await expect(lit(page)).toHaveAttribute('data-piece', 'Spears');

  await moveOn(page, () => click(page, [20, 10]));
  await expect(page.locator('[data-fallen][data-halo=spell]')).toHaveCount(2);
  await moveOn(page, () => click(page, [28, 12]));
  await expect(plate(page, 'Pikes')).toContainText('Risen');
});

test('the elite is picked on the wooden floor', async ({ page, begin }) => {
  await begin(using({ scenario: 'wooden/family-game' }, 'elite-melee'));
  await expect(page.locator('.prompt')).toContainText('Which unit is your elite?');
  await expect(page.locator('[data-piece].choice')).toHaveCount(2);
  await expectInView(page, 'elite', page.locator('.prompt'), choosing(page).getByRole('button'));
  const clickTag = async (name: string) => {
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await piece(page, name).boundingBox()) ?? {};
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  await clickTag('Blue cannon');
  await expect(page.locator('.callout.refusal')).toContainText('S1');
  await moveOn(page, () => clickTag('Blue riders'));
  await expect(piece(page, 'Blue riders')).toContainText('Elite');
});

test('an action on the wooden floor takes a place and a unit, and fells its men', async ({ page, begin }) => {
  const rule = `action Raid (raider: own unit where raider.troop = cavalry, spot: place within 12" of raider, victim: enemy) instead of activation
  put raider, spot
  fell victim, 2
  restore victim, 1`;
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await begin(withRule({ scenario: 'wooden/family-game' }, 'wooden', rule), { seats: [PERSON, PERSON] });
  await expect(piece(page, 'Blue riders')).toContainText('Raid');
  await expectInView(page, 'raid-offer', button(page, 'Raid'));
  await button(page, 'Raid').click();
  const spot = page.locator('[data-mark=spot]').last();

  // The table takes the press, and not the spot that is drawn over it.
  await spot.hover({ force: true });
  await page.mouse.down();
  await page.mouse.up();
  await moveOn(page, () => choice(page, 'Red soldiers').click());
  await expect(piece(page, 'Red soldiers')).toContainText(/\b9\s*−1/);
});

test('the guest of a linked game answers a rule’s question @host', async ({ page, visit }) => {
  const [link = ''] = await invite(page, using(skirmish(), 'take-turns'), [['Ann'], ['Bo']]);
  const guest = await takeSeat(await visit(link));
  await choice(guest, 'Brak').click();
  await expect(plate(guest, 'Brak')).toContainText('Done');
});

test('a team-mate’s move leaves a special action in hand @host', async ({ page, visit }) => {
  const [first = '', second = ''] = await invite(page, FEAST, [['Ann', 'Al'], ['Bo']]);
  const [ann, al] = [await takeSeat(await visit(first)), await takeSeat(await visit(second))];
  await button(ann, 'Eat').click();
  await expect(choice(ann, 'Thok')).toBeVisible();
  await expect(button(al, 'Close on Grub')).toBeVisible();
  await expect(button(al, 'Eat')).toHaveCount(0);
  await moveOn(ann, () => button(al, 'Close on Grub').click());
  await choice(ann, 'Thok').click();
  await expect(al.locator('[data-token]')).toHaveText('Eaten');
});

test('a phase of a rule’s own has its action, its counters and its end', async ({ page, begin }) => {
  const rule = `counter drums on side
counter storm = 3 on table
phase Ritual after lob
action Drum (drummer: own hominid) during ritual
  odds "Heard" if roll D6 for "the drum" >= 3
  us.drums += 1`;
  await begin(withRule(skirmish(), 'hominids', rule));
  await moveOn(page, () => button(page, 'Enrage Brak').click());
  await button(page, /^End lob/).click();
  await moveOn(page, () => button(page, /anyway$/).click());
  await expect(page.locator('header [data-token]')).toHaveText('Storm 3');
  await button(page, 'Drum').click();
  await expect(choosing(page)).toContainText(/Heard\s*67%/);
  await expectInView(page, 'drum', choosing(page).getByRole('button'));
  await moveOn(page, () => button(page, 'Drum').click());
  await expect(page.getByRole('heading', { name: /Ridge tribe Drums 1/ })).toBeVisible();
  await moveOn(page, () => button(page, 'End Ritual').click());
  await expect(page.locator('[data-ask=rush]')).toBeAttached();
});

test('a question may be one of yes or no, or of a word that can be declined', async ({ page, begin }) => {
  const rule = `when rage_gained
  if ask hominid "Does {hominid} dance?"
    may choose way: one of left, right asking "Which way?"`;
  await begin(withRule(skirmish(), 'hominids', rule));
  await moveOn(page, () => button(page, 'Enrage Brak').click());
  await expect(page.locator('.prompt')).toContainText('Does Brak dance?');
  await moveOn(page, () => choice(page, 'Yes').click());
  await expect(choosing(page).getByRole('button')).toHaveText(['Left', 'Right', 'Decline', 'S1']);
  await moveOn(page, () => button(page, 'Decline').click());
  await expect(page.locator('[data-ask=lob]')).toBeAttached();
});

test('a rule that goes wrong says so for the rest of the battle', async ({ page, begin }) => {
  const rule = 'counter spins on table\nwhen rage_gained\n  while spins >= 0\n    spins = 1';
  await begin(withRule(skirmish(), 'hominids', rule));
  await moveOn(page, () => button(page, 'Enrage Brak').click());
  await page.reload();
  const notice = page.getByRole('alert').filter({ hasText: 'A special rule went wrong' });
  await expectInView(page, 'trouble', notice);
  await notice.locator('summary').click();
  await expect(notice.getByText(/stopped at line 12/)).toBeVisible();
  await notice.getByRole('button', { name: 'Rule S1' }).click();
  await expect(page.locator('section.cited')).toContainText('A rule of my own.');
});
