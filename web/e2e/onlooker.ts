import { expect, type Locator, type Page } from '@playwright/test';

/** What two people at one screen have seen and done. */
export interface Seen {
  /** Private words that were in the page while someone who may not know them was looking. */
  leaks: string[];
  /** Private words that were in it while only their owner was looking. */
  shown: number;
  lookAways: number;
  clicks: number;
}

/** A pattern, and the side that alone may see it. With no side it is private to whoever has a hand open. */
export interface Private {
  pattern: string;
  side?: string;
}

declare global {
  interface Window {
    noteSeen(part: Partial<Seen>): void;
    /** Words that have been read aloud. */
    spoken: string[];
  }
}

/**
 * Runs in the page, and reads every change to its text and attributes, however brief. The other player looks away at
 * the press of "Show me", and looks back the moment that the button to put the secrets away has gone.
 */
function lookOn(secrets: Private[]): void {
  window.spoken = [];
  let [away, hasOpened, isAsked] = [null as string | null, false, false];

  function read(whole: string) {
    // A menu of spells and the muster's table list them all, whoever holds what.
    const text = whole.replaceAll(/<option.*?<\/option>|The spells that might come.*?<\/details>/gs, '');
    for (const { pattern, side } of secrets) {
      for (const word of text.match(new RegExp(pattern, 'g')) ?? []) {
        if (window.spoken.includes(word)) continue;
        window.noteSeen(away !== null && away !== side ? { shown: 1 } : { leaks: [word] });
      }
    }
  }
  const whoIsAsked = () =>
    [...document.querySelectorAll('dialog h2')].flatMap(
      (title) => /^(.*), look away$/.exec(title.textContent)?.[1] ?? [],
    )[0];

  addEventListener(
    'click',
    ({ target }) => {
      window.noteSeen({ clicks: 1 });
      const pressed = target instanceof Element ? target.closest('button:not([aria-disabled=true])') : null;
      if (pressed?.textContent.trim() === 'Show me') away = whoIsAsked() ?? null;
    },
    true,
  );

  new MutationObserver((changes) => {
    const wasAsked = isAsked;
    isAsked = whoIsAsked() !== undefined;
    if (isAsked && !wasAsked) window.noteSeen({ lookAways: 1 });

    if (away !== null) {
      const buttons = [...document.querySelectorAll('button')];
      if (buttons.some((button) => button.textContent.trim() === 'Put away')) hasOpened = true;
      else if (hasOpened) {
        [away, hasOpened] = [null, false];
        read(document.documentElement.outerHTML);
      }
    }
    for (const { target, addedNodes, attributeName, type } of changes) {
      if (type === 'characterData') read(target.textContent ?? '');
      if (attributeName && target instanceof Element) read(target.getAttribute(attributeName) ?? '');
      for (const node of addedNodes)
        read(node instanceof Element ? node.outerHTML : (node.textContent ?? ''));
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** Keeps count from now on, through every reload. */
export async function watch(page: Page, ...secrets: Private[]): Promise<Seen> {
  const seen: Seen = { leaks: [], shown: 0, lookAways: 0, clicks: 0 };
  await page.exposeFunction(
    'noteSeen',
    ({ leaks = [], shown = 0, lookAways = 0, clicks = 0 }: Partial<Seen>) => {
      seen.leaks.push(...leaks);
      seen.shown += shown;
      seen.lookAways += lookAways;
      seen.clicks += clicks;
    },
  );
  await page.addInitScript(lookOn, secrets);
  return seen;
}

/** A word stops being private. */
export const speak = (page: Page, word: string) => page.evaluate((word) => window.spoken.push(word), word);

export const lookAway = (page: Page): Locator => page.getByRole('dialog', { name: /, look away$/ });

/** A side's secrets, face down. */
export const handOf = (page: Page, side: string): Locator =>
  page.getByRole('group', { name: 'Face down' }).getByRole('button', { name: side });

/** Presses something that asks the other player to look away, and says that they have. */
export async function look(asker: Locator): Promise<void> {
  await asker.click();
  await lookAway(asker.page()).getByRole('button', { name: 'Show me' }).click();
  await expect(lookAway(asker.page())).toBeHidden();
}
