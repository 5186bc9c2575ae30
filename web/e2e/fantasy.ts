import { expect, type Locator, type Page } from '@playwright/test';
import type { Piece } from '../src/wire/fantasy';
import type { Ingredients } from '../src/wire/protocol';
import { button, moveOn, stillPlaying } from './desk';

/** A battle with both armies already in place, and any other keys of a scenario. */
export const position = (
  ours: Piece[],
  theirs: Piece[],
  rest: Record<string, unknown> = {},
): Ingredients => ({
  scenario: {
    game: 'fantasy',
    name: 'A skirmish',
    sides: [
      { name: 'Us', pieces: ours },
      { name: 'Them', pieces: theirs },
    ],
    ...rest,
  },
});

export const unit = (page: Page, name: string): Locator => page.locator(`[data-piece="${name}"]`);

export const note = (page: Page): Locator => page.locator('.callout');

export const builder = (page: Page): Locator => page.getByRole('dialog', { name: /^An army for/ });

export const scrolls = (page: Page): Locator => page.getByRole('group', { name: 'Your scrolls' });

/** What the player is being asked. */
export const question = (page: Page): Promise<string | null> =>
  page.locator('[data-asked]').getAttribute('data-asked');

/** Presses a button: by mouse, by finger or by keyboard. */
export type Press = (target: Locator) => Promise<void>;
export const click: Press = (target) => target.click();

/** Ends the phase or lets the dice stand, whatever that would waste. */
export async function carryOn(page: Page, press: Press): Promise<void> {
  const end = page.locator('.controls .main');
  const warns = !(await end.getAttribute('class'))?.includes('primary');
  await press(end);
  if (warns) await press(button(page, /anyway$/));
}

/** Makes one decision as a plain general would: attack whatever is offered, and otherwise carry on. */
export async function decide(page: Page, press: Press): Promise<void> {
  const asked = await question(page);
  await moveOn(page, async () => {
    if (asked === 'muster') {
      await expect(button(page, 'Take the field')).toBeEnabled();
      return press(button(page, 'Take the field'));
    }
    if (asked === 'hand_out') return press(button(page, /^Give to/).first());
    if (asked === 'deploy') return press(button(page, /^(Deploy as shown|Finish deploying)$/));
    if (asked === 'move' || asked === 'shoot') {
      const orders = page.getByRole('region', { name: 'Selected unit' });
      if (await orders.isVisible()) {
        await expect(orders).toHaveAttribute('aria-busy', 'false');
        const attack = orders.getByRole('button', { name: /to rout$/ }).first();
        if (await attack.isVisible()) return press(attack);
      }
    }
    return carryOn(page, press);
  });
}

export async function fightToTheEnd(page: Page, press: Press): Promise<void> {
  while (await stillPlaying(page)) await decide(page, press);
  await expect(page.getByRole('dialog')).toContainText(/Victory for|A draw/);
}
