import type { Scale } from '../app/lengths';
import { exactLength } from '../app/numbers';
import type { Knob } from '../wire/protocol';
import { isLength } from './lengths';

export type Setting = Knob['value'];

/** A value as the form shows it. */
export function shown(value: Setting): string {
  if (value === null) return 'not set';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value).replaceAll('_', ' ');
}

/** What a key is in this battle. */
export const now = (knob: Knob, scale: Scale): string =>
  isLength(knob) && typeof knob.value === 'number' ? exactLength(knob.value, scale) : shown(knob.value);

/** Every value of a key that takes only a few. */
export function options({ kind }: Knob): Setting[] | null {
  if (kind.type === 'flag') return [false, true];
  return kind.type === 'choice' ? kind.options : null;
}

/** A few values round the present one, as a first thing to try. */
export function neighbours(knob: Knob): Setting[] {
  const { kind, value } = knob;
  if (kind.type === 'words') return nearbyDice(String(value ?? ''));
  if (kind.type !== 'number') return options(knob) ?? [];
  const present = typeof value === 'number' ? value : (kind.least ?? 0);
  const rough = Math.abs(present) / 5;
  const step =
    kind.whole || rough >= 1 ? Math.max(1, Math.round(rough)) : Number((rough || 0.1).toPrecision(1));
  return [-2, -1, 0, 1, 2]
    .map((steps) => Number((present + steps * step).toPrecision(6)))
    .filter((near) => near >= (kind.least ?? -Infinity) && near <= (kind.most ?? Infinity));
}

function nearbyDice(typed: string): string[] {
  const [, dice, bonus] = /^(\d*D\d+)([+-]\d+)?$/.exec(typed) ?? [];
  if (!dice) return [typed];
  return [-1, 0, 1].map((change) => {
    const plus = Number(bonus ?? 0) + change;
    return plus === 0 ? dice : `${dice}${plus > 0 ? '+' : ''}${plus}`;
  });
}

/** The next value up, or failing that any other. */
export function another(knob: Knob): Setting {
  const near = neighbours(knob);
  return near[near.indexOf(knob.value) + 1] ?? near.findLast((value) => value !== knob.value) ?? knob.value;
}
