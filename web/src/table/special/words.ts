/** Special rules' odds, counters and marks, in as few words as a plate or a button has room for. */
import type { SpecialToken } from '../../wire/tabletop';
import { percent } from '../../words/chance';
import type { Scene } from '../pieces';
import type { Choice, Picker } from './picker.svelte';

/** The sign of a special action. */
export const STAR = '✦';

const MOST_LETTERS = 16;

export function oddsInBrief({ odds, mean_hits: hits }: Pick<Choice, 'odds' | 'mean_hits'>): string[] {
  return [
    ...(hits ? [`${hits.value.toFixed(1)} hits`] : []),
    ...odds.map(({ label, chance }) => `${label} ${percent(chance)}`),
  ];
}

/** The one figure that there is room for on the table: the mean hits, or else the likeliest outcome. */
export function headline({ odds, mean_hits }: Choice): string | undefined {
  return oddsInBrief({ mean_hits, odds: odds.toSorted((a, b) => b.chance.value - a.chance.value) })[0];
}

/** Those of a piece, of a side, or with neither of the table. */
export function tokensOf(
  { special }: Scene,
  { piece, side }: { piece?: number; side?: number },
): SpecialToken[] {
  return special?.tokens.filter((it) => it.piece === (piece ?? null) && it.side === (side ?? null)) ?? [];
}

export const tokenInWords = ({ name, value }: SpecialToken): string =>
  value === null ? name : `${name} ${value}`;

/** A long name is cut short, and keeps its number. */
function clipped(words: string): string {
  const letters = [...words];
  return letters.length > MOST_LETTERS ? letters.toSpliced(11, letters.length - 15, '…').join('') : words;
}

/** As many as fit on a line, and a sign that there are more. */
export function inBrief(all: readonly string[]): string {
  const [first, ...rest] = all.map(clipped);
  let line = first ?? '';
  while (rest[0] && line.length + rest[0].length < MOST_LETTERS) line += `, ${rest.shift()}`;
  return rest.length ? `${line}, …` : line;
}

/** The lines that special rules add to a piece's plate: what it carries, and what it can do now. */
export function tagsOf(picker: Picker, piece: { id: number }): string[] {
  const actions = inBrief(picker.actionsOf(piece).map(({ name }) => name));
  const tokens = inBrief(tokensOf(picker.scene, { piece: piece.id }).map(tokenInWords));
  return [tokens, actions && `${STAR} ${actions}`].filter(Boolean);
}
