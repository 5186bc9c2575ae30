import type { Locator, Page, Request } from '@playwright/test';
import type { NewCampaign } from '../src/wire/protocol';
import { button, drag, entry, log, moveOn, pixelAt, stillPlaying, wanted } from './desk';
import { decide, position, question } from './fantasy';
import { DRILL, expect, expose, pageOf, PERSON } from './fixtures';
import { invite, takeSeat, test } from './friends';
import { asked, skirmish } from './hominids';
import { card, cardAtRest } from './lessons';
import { handOf, lookAway } from './onlooker';
import { pressedApart } from './pace';

const GAP = 200;
const seats: [typeof PERSON, typeof PERSON] = [PERSON, PERSON];

/** A thumb that bounces at every press. */
class Thumb {
  /** The words on each button that it has pressed. */
  readonly pressed: string[] = [];
  #changes: string[] = [];
  #unanswered = new Set<Request>();

  constructor(private readonly page: Page) {
    page.on('request', (request) => {
      const onlyAsks = request.method() === 'GET' || /\/(preview|openings)$/.test(request.url());
      if (!onlyAsks) this.#changes.push(request.url());
      if (request.method() !== 'GET') this.#unanswered.add(request);
    });
    page.on('response', (response) => this.#unanswered.delete(response.request()));
    page.on('requestfailed', (request) => this.#unanswered.delete(request));
  }

  /** The second press comes once the next question is up, where it would do most harm, and must change nothing. */
  async twice(what: string, press: () => Promise<unknown>): Promise<void> {
    const { page } = this;
    const before = await this.#state();
    await press();
    await page.waitForTimeout(GAP);
    await expect.poll(() => this.#state(), `${what} does something`).not.toEqual(before);
    const after = await this.#stateAtRest();

    await pressedApart(page, GAP, press);
    await page.waitForTimeout(60);
    expect(await this.#state(), `a second press of ${what}`).toBe(after);
    this.pressed.push(what);
  }

  readonly on = async (target: Locator): Promise<void> => {
    await target.click({ trial: true });
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    const words = (await target.getAttribute('aria-label')) ?? (await target.innerText());
    await this.at(words.trim(), { x: x + width / 2, y: y + height / 2 });
  };

  async at(what: string, { x, y }: { x: number; y: number }): Promise<void> {
    const { page } = this;
    const isFinger = await page.evaluate(() => navigator.maxTouchPoints > 0);
    let stray = 0;
    await this.twice(what, async () => {
      await (isFinger ? page.touchscreen.tap(x + stray, y) : page.mouse.click(x + stray, y));
      stray = 3;
    });
  }

  async buttons(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.on(button(this.page, name).first());
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.twice(key, () => this.page.keyboard.press(key));
  }

  expectPressed(...names: RegExp[]): void {
    expect(this.pressed).toEqual(expect.arrayContaining(names.map((name) => expect.stringMatching(name))));
  }

  async #stateAtRest(): Promise<string> {
    // The page is busy throughout a review, and in a linked game for as long as the opponent thinks.
    const busy =
      'main[data-state=busy]:not(:has([aria-label=Players], [aria-label=Step])), main[aria-busy=true], body:not(:has(main))';
    for (let earlier: string | null = null; ; await this.page.waitForTimeout(60)) {
      const now =
        (await this.page.locator(busy).count()) || this.#unanswered.size ? null : await this.#state();
      if (now !== null && now === earlier) return now;
      earlier = now;
    }
  }

  /** What has been sent, what the browser remembers, and what is being asked. */
  async #state(): Promise<string> {
    const shown = await this.page.evaluate(() => [
      location.href,
      Object.entries(localStorage).sort(),
      document.querySelector('main')?.dataset['entry'],
      [...document.querySelectorAll('dialog h2')].map(({ textContent }) => textContent),
      ['[aria-pressed=true]', '[role=application]', '[aria-label="Secrets on show"]', '[type=range]'].map(
        (css) => document.querySelectorAll(css).length,
      ),
    ]);
    return JSON.stringify([this.#changes, shown]);
  }
}

async function games(page: Page): Promise<number> {
  return (await (await page.request.get('/api/games')).json()).length;
}

async function openWar(page: Page): Promise<void> {
  const data: NewCampaign = { campaign: { scenario: 'campaign/two-crowns' }, seats, seed: 1 };
  await page.goto(`/campaigns/${(await (await page.request.post('/api/campaigns', { data })).json()).id}`);
  await page.getByRole('group', { name: 'Provinces in reach' }).getByRole('button').first().click();
}

// The thumb watches every request.
test.beforeEach(({ page }) => expose(page, /./));

test('a hominid game, its result and the games that follow it', async ({ page, begin }) => {
  const thumb = new Thumb(page);
  await begin(skirmish({ rules: { turn_limit: 1 } }), { seats });
  await thumb.buttons('Enrage Ugg', 'End lobs', 'End lobs anyway', /^Undo/);
  // The next to throw is selected unasked, and Thok is still under the mouse.
  await thumb.at('Thok', await pixelAt(page, [12, 17]));
  while (await stillPlaying(page)) {
    const [ask, order] = [await asked(page), page.locator('[data-ask] button').first()];
    const rushed = thumb.pressed.some((words) => /^Charge/.test(words));
    if (ask !== 'rush' || !rushed) await thumb.on(order);
    else await thumb.buttons(/^End |^Leave /);
  }
  thumb.expectPressed(/^Lob/, /^Charge/, /^Scrap/, /^End rushes$/);

  const finished = page.url();
  await thumb.buttons('Play again');
  await page.goto(finished);
  await thumb.buttons('Step through', 'Play on from here', 'Play on');
  await thumb.buttons('Menu', 'Resign…', 'Resign');
  expect(await games(page)).toBe(3);
});

test('keys, pressed twice or held down', async ({ page, begin }) => {
  const thumb = new Thumb(page);
  await begin(skirmish(), { seats });
  await button(page, 'Enrage Ugg').focus();
  await thumb.keys('Enter', 'e', 'Enter', 'u');
  await button(page, /^End lob/).focus();
  await thumb.keys('Space');
  await page.keyboard.press('Escape');

  // A key that is held down is pressed again and again.
  const before = await entry(page);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
  await expect(button(page, /anyway$/)).toBeVisible();
  expect(await entry(page)).toBe(before);
});

test('a Fantasy battle, from the home page', async ({ page, begin }) => {
  const thumb = new Thumb(page);
  await page.goto('/');
  await thumb.buttons('Play One Hour Fantasy');
  expect(await games(page)).toBe(1);
  while ((await stillPlaying(page)) && (await question(page)) !== 'move') await decide(page, thumb.on);
  await thumb.buttons('Advance the whole line');
  await decide(page, thumb.on);

  await begin(
    position(
      [{ troop: 'knights', commander: 'Meg', at: [18, 14] }],
      [{ troop: 'men_at_arms', commander: 'Tom', at: [18, 19] }],
      { rules: { turn_limit: 2 } },
    ),
    { seats },
  );
  while (await stillPlaying(page)) {
    const untried = [/^Charge the front/, /^Re-roll the/, /^Rally/, /^Keep/].filter((name) =>
      thumb.pressed.every((words) => !name.test(words)),
    );
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const offered = untried.map((name) => button(page, name).and(page.locator(':enabled')).first());
    const shown = await Promise.all(offered.map((offer) => offer.isVisible()));
    const offer = offered[shown.indexOf(true)];
    await (offer ? thumb.on(offer) : decide(page, thumb.on));
  }
  thumb.expectPressed(
    /^Take the field/,
    /^Deploy as shown/,
    /^Charge/,
    /^Re-roll/,
    /^Keep/,
    /^Rally/,
    /^Done rallying/,
  );
});

test('Wooden Wars', async ({ page, begin }) => {
  const thumb = new Thumb(page);
  await begin({ scenario: 'wooden/target-practice' }, { seed: 2 });
  await thumb.buttons('Stay', /^Undo/);
  await thumb.on(page.locator('[data-order=move]').first());
  await thumb.buttons('Take aim', 'Toss as set');
});

test('a lesson', async ({ page }) => {
  const thumb = new Thumb(page);
  await page.goto('/');
  await thumb.buttons(/^Learn to play/);
  while ((await cardAtRest(page)) === 'note') await thumb.buttons('Next');
  await thumb.buttons('Do it for me');
  while ((await cardAtRest(page)) === 'note') await thumb.buttons('Next');
  await thumb.on(card(page).getByRole('button', { name: /^Skip/ }));
});

test('a linked game @host', async ({ page, visit }) => {
  const [first = '', second = ''] = await invite(page, skirmish(), [['Ann'], ['Bo']]);
  const [ann, bo] = [await takeSeat(await visit(first)), await takeSeat(await visit(second))];
  const [anns, bos] = [new Thumb(ann), new Thumb(bo)];
  await anns.buttons('Enrage Ugg', /^Lob at Thok/, 'Ask to take back a move');
  await bos.buttons('Agree', 'Menu', 'Resign…', 'Resign');
  await anns.buttons('Rematch');
  await bos.on(bo.getByRole('dialog').getByRole('button', { name: 'Agree' }));
  expect(await games(page)).toBe(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a campaign', async ({ page }) => {
    const thumb = new Thumb(page);
    await openWar(page);
    await thumb.buttons(/^Attack /, /^Disband /, 'Yes');
    const units = page.getByRole('list', { name: 'Units' }).getByRole('listitem');
    const kept = await units.count();
    for (const hired of [1, 2]) {
      await button(page, /^Add Levies/).tap();
      await expect(units).toHaveCount(kept + hired);
    }
    await thumb.on(button(page, /^Disband /).nth(kept));
    await expect(units).toHaveCount(kept + 1);
    await thumb.buttons('March', 'Buy for me', 'March', /^Track it on a real table/);
  });

  test('the tracker, through a panic', async ({ page }) => {
    const thumb = new Thumb(page);
    const battle = position(
      [{ troop: 'knights', at: [18, 14] }],
      [
        { name: 'Shaken', troop: 'men_at_arms', hits: 20, at: [18, 19] },
        { name: 'Friends', troop: 'levies', at: [26, 19] },
      ],
      { mapless: true },
    );
    const data = { battle, seats, own_dice: true, seed: 1 };
    await page.goto(`/games/${(await (await page.request.post('/api/games', { data })).json()).id}`);
    const tracker = page.locator('main[data-asked]');
    await thumb.buttons('End the go', 'End the go', 'End movement');
    if (await button(page, 'End shooting').isVisible()) await thumb.buttons('End shooting');
    for (const piece of [0, 100]) await page.locator(`[data-piece="${piece}"]`).tap();
    await thumb.buttons('Strike', 'Roll for me');
    while ((await tracker.getAttribute('data-asked')) !== 'panic')
      await thumb.buttons(/^(Roll for me|End melee|Done rallying)$/);
    await page.locator('[data-piece="101"]').tap();
    await thumb.buttons('Those were near', 'Undo');
  });

  test('own dice and order cards', async ({ page, begin }) => {
    const thumb = new Thumb(page);
    await begin(skirmish(), { own_dice: true, seats: [DRILL, PERSON] });
    const dice = ['Roll for me', 'Roll the rest'];
    while (dice.length || thumb.pressed.filter((words) => words === 'Done').length < 4) {
      const state = await wanted(page);
      if (state === 'order') await thumb.buttons('Done');
      else if (state === 'die') await thumb.buttons(dice.shift() ?? 'Roll the rest');
      else await thumb.on(page.locator('[data-ask] button').first());
    }
  });

  test('the same face is typed quickly for one throw, but does not run on into the next', async ({
    page,
    begin,
  }) => {
    await begin(skirmish(), { own_dice: true, seats });
    await button(page, 'Done').tap();
    await moveOn(page, () => button(page, 'Enrage Ugg').tap());
    await moveOn(page, () => button(page, /^Lob at Thok/).tap());
    const pad = page.getByRole('group', { name: 'Dice pad' });
    for (const type of [() => button(page, 'Rolled 5').tap(), () => page.keyboard.press('5')]) {
      await new Thumb(page).twice('the lob’s die', type);
      await expect(pad).toContainText('die 1 of 2');
      await moveOn(page, type);
      await pressedApart(page, GAP, () => moveOn(page, type));
      await expect(log(page).locator('p:not(.undone) [aria-label$="showing 5"]')).toHaveCount(3);
      for (let dice = 0; dice < 3; dice++) await moveOn(page, () => page.keyboard.press('u'));
      while ((await wanted(page)) === 'order') await button(page, 'Done').tap();
    }
  });

  test('a look-away', async ({ page, begin }) => {
    const thumb = new Thumb(page);
    const army = (y: number) => [
      { troop: 'levies', commander: 'Meg', scrolls: ['luck'], at: [18, y] as [number, number] },
    ];
    await begin(position(army(10), army(26)), { seats });
    await stillPlaying(page);
    await thumb.on(handOf(page, 'Us'));
    await expect(lookAway(page)).toBeVisible();
    await thumb.buttons('Show me', 'Put away');
  });
});

test('“+” counts each press, and a piece is dragged straight after it is tapped', async ({ page, begin }) => {
  await openWar(page);
  await button(page, /^Attack /).click();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.getByRole('dialog').waitFor();
  await page.route('**/orders', (route) => held.then(() => route.fallback()));
  await button(page, 'Order one scroll more').click();
  await pressedApart(page, GAP, () => button(page, 'Order one scroll more').click());
  release();
  await expect(page.getByRole('dialog').locator('.number')).toHaveText('2');

  await begin(position([{ troop: 'levies', at: [18, 10] }], [{ troop: 'levies', at: [18, 30] }]));
  await stillPlaying(page);
  const { x, y } = await pixelAt(page, [18, 10]);
  await page.mouse.click(x, y);
  await pressedApart(page, GAP, () => drag(page, { x, y }, { x, y: y - 60 }));
  await expect(page.locator('[data-ghost]')).toHaveCount(1);
});

test('Play again makes one game, however long the server takes', async ({ page, begin }) => {
  await begin(skirmish());
  await page.request.post(`/api${pageOf(page).pathname}/resign`, { data: { seat: 0 } });
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/branches', (route) => held.then(() => route.fallback()));
  for (let presses = 0; presses < 2; presses++) await button(page, 'Play again').click();
  release();
  await expect(button(page, 'Enrage Ugg')).toBeVisible();
  expect(await games(page)).toBe(2);
});

test('by the browser’s own clock, a press counts again after half a second', async ({ browser, server }) => {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.goto(server.ownersLink);
  const mouse = await page.context().newCDPSession(page);
  const { x = NaN, y = NaN } = (await button(page, 'Set up…').first().boundingBox()) ?? {};
  const start = Date.now() / 1000;
  const clickAt = async (seconds: number, x: number, y: number) => {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const timestamp = start + seconds;
      await mouse.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, timestamp });
    }
  };
  // The dialog's backdrop comes to lie where the button was.
  await clickAt(0, x + 5, y + 5);
  await expect(page.getByRole('dialog')).toBeVisible();
  await clickAt(0.2, x + 5, y + 5);
  await clickAt(0.45, x + 5, y + 5);
  await expect(page.getByRole('dialog')).toBeVisible();
  await clickAt(0.55, x + 5, y + 5);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.close();
});
