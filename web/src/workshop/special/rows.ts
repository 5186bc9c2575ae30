/** A special rule in a file is a row of `rules.special`: its text as `source`, and any numbers that are changed. */

import type { SpecialCard } from '../../wire/protocol';
import { freshKey, inWords, tableOf, textOf, valueAt, type Content } from '../content';

export const specialIn = (file: unknown): Content => tableOf(valueAt(file, ['rules', 'special']));

export const sourceOf = (row: unknown): string => textOf(valueAt(row, ['source']));

export const rowKeyOf = ({ key }: SpecialCard): string => freshKey(key.replace('special/', ''), []);

// A text is listed even while the server cannot read it, so these take what they need as they find it.

export const gameOf = (source: string): string =>
  /^\s*for\s*:\W*(\w+)/im.exec(source)?.[1]?.toLowerCase() ?? '';

export const isWholeGame = (source: string): boolean => /^\s*game\s*:/im.test(source);

export const headingOf = (source: string): string =>
  /^#+[ \t]+(\S.*)/m.exec(source)?.[1]?.trim().slice(0, 80) ?? 'Untitled rule';

/** Its first paragraph. Each `{number}` is as `inForce` gives it, or failing that as the text declares it. */
export function blurbOf(
  source: string,
  inForce: (name: string) => string | undefined = () => undefined,
): string {
  const prose = source.replace(/^(```|~~~)[^]*?(^\1|$(?![^]))/gm, '').replace(/^[^]*?^#.*/m, '');
  const paragraphs = prose.replace(/^#.*/gm, '').split(/\n\s*\n/);
  const declared = (name: string) =>
    new RegExp(`^number +${name} *= *(.+?)(?: +from .*)?$`, 'im').exec(source)?.[1];
  return (paragraphs.find((each) => each.trim()) ?? '')
    .replace(
      /\{(\w+)\}/g,
      (_, name: string) => inForce(name) ?? declared(name) ?? inWords(name).toLowerCase(),
    )
    .replace(/[*`]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** House rules that are one special rule and no more. */
export function fileOf(game: string, row: unknown): Content {
  const name = headingOf(sourceOf(row));
  return { game, name, rules: { special: { [freshKey(name, [])]: row } } };
}
