/** The lengths that a study tries, from the player's unit to what the server takes. */

import { TRUE_SIZE, type Scale } from '../app/lengths';
import { exactLength, notALength, readNumber, splitNumber } from '../app/numbers';
import type { Knob } from '../wire/protocol';

export const isLength = ({ kind }: Knob): boolean => kind.type === 'number' && kind.inches;

/** Empty for a key that is not a length. */
export function rangeOf({ kind }: Knob, scale: Scale): string {
  if (kind.type !== 'number' || !kind.inches || kind.least === null || kind.most === null) return '';
  return `from ${exactLength(kind.least, scale)} to ${exactLength(kind.most, scale)}`;
}

/** Why some values, in inches or as the text that could not be read, cannot be tried. */
export function fault(knob: Knob, values: unknown[], scale: Scale): string | null {
  const { kind, label } = knob;
  for (const value of values) {
    if (typeof value !== 'number') return value ? notALength(String(value)) : `${label} needs a length.`;
    if (kind.type === 'number' && (value < (kind.least ?? -Infinity) || value > (kind.most ?? Infinity)))
      return `${label} must be ${rangeOf(knob, scale)}, not ${exactLength(value, scale)}.`;
  }
  return null;
}

/** A report quotes a value as it was sent. The server knows units but no scale, so at a scale it gets inches. */
export function sent(inches: number, { unit, perInch }: Scale): string {
  return unit !== 'in' && perInch === TRUE_SIZE[unit]
    ? `${+(inches * perInch).toFixed(4)} ${unit}`
    : `${inches} in`;
}

/** A list such as "10, 15" or a range such as "10..15". */
export function readList(typed: string, scale: Scale) {
  const between = typed.includes('..') && !typed.includes(',') ? '..' : ',';
  const items = typed.split(between);
  const parts = items.map(splitNumber);
  const isInDoubt =
    parts.some((part) => part && !part.suffix) &&
    parts.some((part) => part?.unit && part.unit !== scale.unit);
  return { values: items.map((item) => readNumber(item, scale)), between, isInDoubt };
}
