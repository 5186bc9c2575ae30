import type { Side, Span, Text } from '../wire/protocol';

type Part = string | number | Span | Text;

/** A template for sentences like the server's, so that names, lengths and dice are shown as in the log. */
export function say(words: TemplateStringsArray, ...parts: Part[]): Text {
  const spans = (part: Part | undefined): Text =>
    part === undefined ? [] : Array.isArray(part) ? part : [typeof part === 'number' ? `${part}` : part];
  return words.flatMap((word, i) => [word.replace(/\s+/g, ' '), ...spans(parts[i])]);
}

export const who = (piece: { name: string; side: Side | null } | undefined): Span => ({
  name: piece?.name ?? '',
  side: piece?.side ?? null,
});

export const bold = (name: string): Span => ({ name, side: null });

export const dice = (faces: readonly number[]): Text => faces.map((die) => ({ die, faces: 6 }));

/** A term of a sum, such as " + 1 Rage", or nothing for 0. */
export const term = (value: number, of = ''): string =>
  value ? ` ${value > 0 ? '+' : '−'} ${Math.abs(value)}${of && ` ${of}`}` : '';
