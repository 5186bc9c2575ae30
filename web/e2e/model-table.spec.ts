import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Preview, Scene } from '../src/table/pieces';
import type { Seat, Sitting, Summary } from '../src/wire/protocol';
import { entry, moveOn, wanted } from './desk';
import { builder } from './fantasy';
import { DRILL, expect, pageOf, PERSON, test } from './fixtures';
import { ModelTable } from './model-table';

const scenarios = ['hominids', 'fantasy'].flatMap((game) =>
  readdirSync(resolve(import.meta.dirname, `../../crates/${game}/scenarios`)).map(
    (file) => `${game}/${file.replace('.toml', '')}`,
  ),
);

/** Someone at a real table, whose figures are moved by what the page's cards say and by nothing else. */
class Player {
  readonly table = new ModelTable();

  constructor(
    private readonly page: Page,
    private seat: 0 | 1,
  ) {}

  get #game(): string {
    return `/api${pageOf(this.page).pathname}`;
  }

  async #ask<Answer>(path: string, data?: unknown): Promise<Answer> {
    const response = await this.page.request.fetch(path, { method: data ? 'POST' : 'GET', data });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  }

  /** Carries out every card that there is, and then compares the two tables. */
  async followTheCards(): Promise<string> {
    const card = this.page.getByRole('region', { name: 'On your table' });
    let state;
    while ((state = await wanted(this.page)) === 'order') {
      await expect(card.locator('[aria-busy]')).toHaveCount(0);
      const whole = (await card.textContent()) ?? '';
      if (whole.includes('Set out your table')) this.table.clear(whole.replace(/\s+/g, ' '));
      const lines = await card
        .locator('li, [aria-live]')
        .evaluateAll((lines) =>
          lines.map((line) => [line.querySelector('b')?.textContent, line.textContent]),
        );
      for (const [name, words] of lines)
        if (name && words) this.table.follow(name, words.replace(/\s+/g, ' '));
      // The army builder opens over the first card, and takes the keys.
      if (await builder(this.page).isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('d');
    }
    const { now } = await this.#ask<Sitting>(this.#game);
    if (state !== 'over') this.table.expectToMatch(now.scene as Scene, this.seat === 1);
    return state;
  }

  /** A step forward with the first piece that can take one, or failing that whatever goes on. */
  async #choose(scene: Scene): Promise<unknown> {
    const preview = (query: unknown) =>
      this.#ask<Preview>(`${this.#game}/preview`, { seat: this.seat, query });
    const [piece] = scene.pieces.filter(({ ready }) => ready);
    if (scene.gesture === 'deploy' && piece?.status === 'waiting')
      return (await preview({ type: 'deployment' })).action;
    if (piece?.at && (scene.gesture === 'move' || scene.gesture === 'push')) {
      const to = [piece.at[0] + 1.3, piece.at[1] + (this.seat ? -3.7 : 3.7)];
      const { action } = await preview({ type: 'drag', piece: piece.id, to });
      if (action) return action;
    }
    const hint = { seat: this.seat, entry: await entry(this.page) };
    return (
      piece?.tap ??
      scene.pass?.action ??
      (await this.#ask<{ action: unknown }>(`${this.#game}/hint`, hint)).action
    );
  }

  /** Plays until the cards have given so many more measurements. */
  async play(measurements: number): Promise<void> {
    const measured = () => this.table.read.filter((words) => words.includes(' ends ')).length;
    const enough = measured() + measurements;
    for (let state; (state = await this.followTheCards()) !== 'over' && measured() < enough;) {
      const { now } = await this.#ask<Sitting>(`${this.#game}?seat=${this.seat}`);
      const [path, step] =
        state === 'die'
          ? ['rolls', { rest: true }]
          : ['actions', { seat: this.seat, action: await this.#choose(now.scene as Scene) }];
      await moveOn(this.page, () => this.#ask(`${this.#game}/${path}`, { entry: now.entry, ...step }));
    }
  }

  /** Goes back as far as a figure's move, with no card carried out on the way. */
  async undo(): Promise<void> {
    do await moveOn(this.page, () => this.page.keyboard.press('u'));
    while ((await wanted(this.page)) !== 'order');
    if ((await this.#ask<Sitting>(`${this.#game}?seat=${this.seat}`)).undo)
      await moveOn(this.page, () => this.page.keyboard.press('u'));
    await this.followTheCards();
  }

  async reopen(): Promise<void> {
    const save = await (await this.page.request.get(`${this.#game}/save`)).body();
    await this.#arriveAt(await this.#ask<Summary>('/api/saves', save));
  }

  /** Takes the other side, from a little way back. */
  async playOn(): Promise<void> {
    this.seat = this.seat ? 0 : 1;
    const seats: Seat[] = this.seat ? [DRILL, PERSON] : [PERSON, DRILL];
    const branch = { entry: (await entry(this.page)) - 3, seats };
    await this.#arriveAt(await this.#ask<Summary>(`${this.#game}/branches`, branch));
  }

  async #arriveAt({ id }: Summary): Promise<void> {
    await this.page.goto(`/games/${id}`);
    await expect(this.page.getByRole('region', { name: 'On your table' })).toContainText(
      'Set out your table',
    );
  }
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => localStorage.setItem('sandtable.settings', JSON.stringify({ pace: 'off' }))),
);

for (const [index, scenario] of scenarios.entries()) {
  test(`the cards alone keep a table of ${scenario}, through an undo, a save and Play on`, async ({
    page,
    begin,
  }) => {
    const seat = index % 2 ? 1 : 0;
    await begin({ scenario }, { own_dice: true, seats: seat ? [DRILL, PERSON] : [PERSON, DRILL] });
    const player = new Player(page, seat);
    await player.play(scenario.startsWith('fantasy') ? 18 : 8);
    await player.undo();
    expect(player.table.read.join('\n')).toMatch(/Put .* back|Stand .* up again/);
    await player.play(2);
    await player.reopen();
    const orders = player.table.read.length;
    await player.followTheCards();
    expect(player.table.read.slice(orders).filter((words) => words.includes(' ends '))).toEqual([]);
    await player.play(2);
    await player.playOn();
    await player.play(3);
  });
}
