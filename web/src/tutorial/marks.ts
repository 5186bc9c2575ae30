/** What a lesson can point at. */
import type { Point } from '../table/plane';
import type { Text } from '../wire/protocol';
import { bold, say } from './wording';

export type Mark =
  /** The first element that fits in every way given. */
  | { css: string; text?: RegExp; test?: (element: Element) => boolean }
  /** A circle on a flat table. */
  | { inches: Point; radius: number }
  /** A place part of the way from one mark to another. */
  | { between: [Mark, Mark]; share: number };

/** One thing to do with the hands. */
export interface Cue {
  at: Mark;
  /** Where a trail to `at` starts. */
  from?: Mark;
  /** Something else that must be on the page. */
  given?: Mark;
  /** Something that must not be. */
  unless?: Mark;
  say?: Text;
  /** The same for a keyboard, where that differs. */
  keys?: Text;
}

export const PHASES: Mark = { css: '[aria-label=Phases]' };

/** The button that ends a phase. */
export const finishing = (label: string): Cue => ({
  at: { css: '.controls .main' },
  say: say`Press ${bold(label)}.`,
  keys: say`Press ${bold('E')} for ${bold(label)}.`,
});

/** The button that a finger's first tap brings up, beside the odds. */
export const confirming = (verb: string): Cue => ({
  at: { css: '.callout .primary', text: new RegExp(`^${verb}`) },
  say: say`Press ${bold(verb)}.`,
  keys: say`Press ${bold('Enter')} again.`,
});
