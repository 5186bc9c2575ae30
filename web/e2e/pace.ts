import type { BrowserContext, Page } from '@playwright/test';

declare global {
  interface Window {
    /** Milliseconds between one press and the next, by the events' clock. */
    betweenPresses: number;
  }
}

const DELIBERATE = 1000;

/**
 * A test means each of its presses, but makes them faster than any person could. This stamps them a second apart, so
 * that the page's guard against a second press judges them as a person's, with no test having to wait.
 */
export async function pressDeliberately(context: BrowserContext): Promise<void> {
  await context.addInitScript((gap) => {
    let now = 0;
    window.betweenPresses = gap;
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => (now += window.betweenPresses), { capture: true });
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  }, DELIBERATE);
}

/** Stamps each press of a deed so many milliseconds after the one before, however busy the machine is. */
export async function pressedApart(page: Page, gap: number, deed: () => Promise<unknown>): Promise<void> {
  const set = (gap: number) => page.evaluate((gap) => (window.betweenPresses = gap), gap);
  await set(gap);
  await deed();
  await set(DELIBERATE);
}
