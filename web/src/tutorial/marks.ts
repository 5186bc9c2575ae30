/** What a lesson can point at. */
import type { Piece } from '../table/pieces';
import type { Point } from '../table/plane';
import type { Text } from '../wire/protocol';
import type { PassButtonOf } from '../wire/tabletop';
import { bold, say, who } from './wording';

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

/** How to end the phase. */
export function finishing<Action>({ scene }: { scene: { pass: PassButtonOf<Action> | null } }) {
  const { label = '', action } = scene.pass ?? {};
  const keys = say`Press ${bold('E')} for ${bold(label)}.`;
  return { cues: [{ at: { css: '.controls .main' }, say: say`Press ${bold(label)}.`, keys }], action };
}

/** The button that a finger's first tap brings up, beside the odds. */
export const confirming = (verb: string): Cue => ({
  at: { css: '.callout .primary', text: new RegExp(`^${verb}`) },
  say: say`Press ${bold(verb)}.`,
  keys: say`Press ${bold('Enter')} again.`,
});

export const tabbing = (to: string): Text => say`${bold('Tab')} to ${bold(to)}, and press ${bold('Enter')}.`;

/** A unit that carries its name on the page. */
export const unitMark = ({ name }: Piece): Mark => ({ css: `[data-piece="${name}"]` });

export const picking = ({ tap }: { tap: string }, unit: Piece): Cue => ({
  at: unitMark(unit),
  say: say`${tap} the ${who(unit)}.`,
  keys: say`On the table, ${bold('N')} visits the units. Press ${bold('Enter')} on the ${who(unit)}.`,
});
