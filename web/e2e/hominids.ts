import type { Locator, Page } from '@playwright/test';
import type { Ingredients } from '../src/wire/protocol';
import { button, moveOn, type Pixel } from './desk';

/** A small position: Ugg and Brak, near enough to Thok and Grub to lob or to rush. */
export const skirmish = (extra: Record<string, unknown> = {}): Ingredients => ({
  scenario: {
    game: 'hominids',
    name: 'Skirmish',
    sides: [
      {
        name: 'Ridge tribe',
        pieces: [
          { name: 'Ugg', at: [12, 10] },
          { name: 'Brak', at: [24, 10] },
        ],
      },
      {
        name: 'River tribe',
        pieces: [
          { name: 'Thok', at: [12, 17] },
          { name: 'Grub', at: [24, 20] },
        ],
      },
    ],
    ...extra,
  },
});

export const piece = (page: Page, name: string): Locator => page.locator(`[data-piece="${name}"]`);

/** The middle of a piece's base, on the screen. */
export async function base(piece: Locator): Promise<Pixel> {
  return piece.evaluate((group: SVGGElement) => {
    const { e: x = NaN, f: y = NaN } = group.getScreenCTM() ?? {};
    return { x, y };
  });
}

export async function click(piece: Locator): Promise<void> {
  const { x, y } = await base(piece);
  await piece.page().mouse.click(x, y);
}

export const asked = (page: Page): Promise<string | null> =>
  page.locator('[data-ask]').getAttribute('data-ask');

/** The bases of the second side's living hominids, nearest to a pixel first. */
export async function enemies(page: Page, from: Pixel): Promise<(Pixel & { away: number })[]> {
  const bases = await Promise.all((await page.locator('[data-piece][data-side="1"]').all()).map(base));
  return bases
    .map(({ x, y }) => ({ x, y, away: Math.hypot(x - from.x, y - from.y) }))
    .sort((a, b) => a.away - b.away);
}

/** Gives Brak the Rage and throws nothing, which brings a `skirmish` to its Rush phase. */
export async function skipToRush(page: Page): Promise<void> {
  await moveOn(page, () => button(page, 'Enrage Brak').click());
  await button(page, /^End lob/).click();
  await moveOn(page, () => button(page, /anyway$/).click());
}
