/** Numbers and lengths as people type them. */

import { TRUE_SIZE, UNITS, type Scale, type Unit } from './lengths';

/** What a box holds: a length, which is kept in one unit and shown at a scale, an angle, or a plain number. */
export type Measure = Scale | 'degrees' | undefined;

const SPELLINGS: Record<Unit, RegExp> = {
  in: /^(["″”“]|''|in|inch|inches)$/,
  cm: /^(cm|centimet(re|er)s?)$/,
  mm: /^(mm|millimet(re|er)s?)$/,
};

/** The number that was typed, and whatever follows it. */
export function splitNumber(typed: string): { amount: number; suffix: string; unit?: Unit } | null {
  // "1,000" is one to some people and a thousand to others.
  const plain = typed
    .trim()
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/,(?!\d{3}(?!\d))/, '.');
  const [, digits, suffix = ''] = /^([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(.*)$/.exec(plain) ?? [];
  const amount = Number(digits);
  return Math.abs(amount) < 1e15
    ? { amount, suffix, unit: UNITS.find((unit) => SPELLINGS[unit].test(suffix)) }
    : null;
}

/**
 * A length is one on the player's own table, in the unit typed or else in that of the scale.
 * What cannot be read stays as text, so that it is refused as it was typed.
 */
export function readNumber(typed: string, measure: Measure): number | string | undefined {
  if (!typed.trim()) return undefined;
  const read = splitNumber(typed);
  if (!read) return typed;
  if (typeof measure !== 'object')
    return !read.suffix || (measure === 'degrees' && read.suffix === '°') ? read.amount : typed;
  if (read.suffix && !read.unit) return typed;
  const shown = (read.amount * TRUE_SIZE[measure.unit]) / TRUE_SIZE[read.unit ?? measure.unit];
  return +(shown / measure.perInch).toFixed(6);
}

export function showNumber(value: unknown, measure: Measure): string {
  if (typeof value !== 'number') return String(value ?? '');
  return String(typeof measure === 'object' ? +(value * measure.perInch).toFixed(3) : value);
}

/** What stands after the number. */
export function signOf(measure: Measure): string {
  if (typeof measure !== 'object') return measure ? '°' : '';
  return measure.unit === 'in' ? '″' : measure.unit;
}

/** A length to type back, such as the end of a range, which rounding could put outside it. */
export const exactLength = (inches: number, scale: Scale): string =>
  `${showNumber(inches, scale)}${scale.unit === 'in' ? '' : '\u00a0'}${signOf(scale)}`;

export const notALength = (typed: string): string => `“${typed.trim()}” is not a length such as 6″ or 15 cm.`;
