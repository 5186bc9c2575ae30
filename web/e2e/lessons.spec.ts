import type { APIRequestContext, Page } from '@playwright/test';
import fantasy from '../src/games/fantasy/lesson';
import hominids from '../src/games/hominids/lesson';
import wooden from '../src/games/wooden/lesson';
import type { Wire } from '../src/play/panel';
import { History } from '../src/tutorial/history';
import { cardOf, goalsOf, newGameOf, type Lesson, type Passed } from '../src/tutorial/lesson';
import type { Sitting } from '../src/wire/protocol';
import { button, expectNoSidewaysScroll, moveOn, tabTo } from './desk';
import { expect, expectAccessible, expose, test } from './fixtures';
import { card, cardAtRest, enrol, obey } from './lessons';

const HOMINIDS = 'War of the Hominids';
const LESSONS: [string, Lesson<Wire>][] = [
  [HOMINIDS, hominids],
  ['One Hour Fantasy', fantasy],
  ['Wooden Wars', wooden],
];

const step = (page: Page) => page.locator('[data-card]');

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  for (const [title, { sequel }] of LESSONS) {
    test(`${title} is learnt by tapping where the coach points`, async ({ page }) => {
      // The plan is far quicker than three dimensions drawn in software.
      await page.addInitScript(() => localStorage.setItem('sandtable.plan', 'yes'));
      await enrol(page, title);
      for (let taps = 0; (await cardAtRest(page)) !== 'end'; taps++) {
        expect(taps).toBeLessThan(45);
        if (taps === 1) {
          await expectAccessible(page);
          await expect(page.getByRole('application', { name: 'Table' })).toBeInViewport({ ratio: 0.99 });
          await expect(card(page)).toBeInViewport({ ratio: 0.99 });
        }
        await obey(page, true);
      }
      await expect(card(page).getByRole('heading')).toHaveText('You know the game');
      await expectNoSidewaysScroll(page);

      await expose(page, /^\/games$/);
      const asked = page.waitForRequest((request) => request.url().endsWith('/api/games'));
      await button(page, 'Play a full game').tap();
      expect((await asked).postDataJSON().battle).toEqual({ scenario: sequel.scenario });
      await expect(page.getByRole('heading', { level: 1 })).not.toContainText('Lesson');
      await expect(card(page)).toHaveCount(0);
    });
  }
});

test('a lesson keeps its place through an undo, a reload and being put away, by keyboard', async ({
  page,
}) => {
  await enrol(page, HOMINIDS);
  await expect(button(page, 'Next')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(card(page)).toContainText('Tab to Enrage Ugg');

  // Another hominid than the one pointed at does as well.
  await tabTo(page, button(page, 'Enrage Brak'));
  await moveOn(page, () => page.keyboard.press('Enter'));
  await expect(step(page)).toHaveAttribute('data-step', 'lob');
  await moveOn(page, () => page.keyboard.press('u'));
  await expect(step(page)).toHaveAttribute('data-step', 'enrage');
  await page.reload();
  await expect(step(page)).toHaveAttribute('data-step', 'enrage');

  await button(page, 'Rule H3').first().press('Enter');
  await expect(page.locator('[data-rule="H3"]')).toBeInViewport();
  await page.keyboard.press('Escape');
  await button(page, 'Put the lesson away').press('Enter');
  await expect(button(page, 'Back to the lesson')).toBeFocused();
  await moveOn(page, () => button(page, 'Enrage Ugg').press('Enter'));
  await page.keyboard.press('l');
  await page.keyboard.press('Enter');
  await expect(step(page)).toHaveAttribute('data-step', 'lob');

  await moveOn(page, () => button(page, 'Do it for me').press('Enter'));
  await expect(card(page)).toContainText('so the rock could carry');
  while ((await cardAtRest(page)) !== 'end') {
    const before = await card(page).innerText();
    await button(page, /^(Next|Skip.*)$/).press('Enter');
    await expect(card(page)).not.toHaveText(before, { useInnerText: true });
  }
  await expect(card(page)).toContainText(/Rush\s*\(not tried\)/);
  await expectAccessible(page);
});

/** Plays a lesson with no page. For its first few decisions the player sends `wayward` and ignores the card. */
async function attend(api: APIRequestContext, lesson: Lesson<Wire>, seed: number, wayward: unknown[]) {
  const { id } = await (await api.post('/api/games', { data: { ...newGameOf(lesson), seed } })).json();
  const get = async (route: string) => (await api.get(`/api/games/${id}${route}`)).json();
  const post = (route: string, data: object) =>
    api.post(`/api/games/${id}/${route}`, { data: { seat: 0, ...data } });
  const history = new History((after) => get(`/updates?seat=0&after=${after}`));
  const preview = async (query: unknown) => (await post('preview', { query })).json();
  const passed: Passed = { read: [], skipped: [] };

  for (;;) {
    const { entry, due, scene }: Sitting['now'] = (await get('?seat=0')).now;
    if (due.type !== 'over' && !(due.type === 'decide' && due.side === 0)) {
      await new Promise((wake) => setTimeout(wake, 25));
      continue;
    }
    const story = {
      scene: scene as Wire['scene'],
      events: await history.eventsThrough(entry),
      isOver: due.type === 'over',
      preview,
      tap: 'Tap',
    };
    const next = await cardOf(lesson, story, passed);
    if (next.type === 'end') return goalsOf(lesson, story, passed);
    expect(JSON.stringify(next.advice.text)).not.toMatch(/undefined|NaN|"name":""/);
    if (next.type === 'note') passed.read.push(next.key);
    else if (!wayward.length || !(await post('actions', { entry, action: wayward.pop() })).ok()) {
      const answer = await post('actions', { entry, action: next.advice.action });
      expect(answer.ok(), `${next.advice.title}: ${await answer.text()}`).toBe(true);
    }
  }
}

for (const [title, lesson] of LESSONS) {
  test(`the lesson of ${title} has legal advice for other dice, and after a wasted go`, async ({
    request,
  }) => {
    const idle = { type: lesson === wooden ? 'finish' : 'pass' };
    for (const seed of lesson === wooden ? [2] : [2, 3, 4]) {
      const goals = await attend(
        request,
        lesson,
        seed,
        seed % 2 ? [] : Array(lesson === wooden ? 1 : 3).fill(idle),
      );
      const learnt = goals.filter(({ state }) => state === 'learnt');
      expect(learnt.length, JSON.stringify(goals)).toBeGreaterThan(goals.length / 2);
    }
  });
}
