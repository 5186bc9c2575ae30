import { INCHES, UNITS, type Scale } from './lengths';
import { parsed } from './storage';

/** How many times faster than life each pace is. */
export const PACES = { slow: 0.6, normal: 1, fast: 2.5, off: Infinity };
export type Pace = keyof typeof PACES;

export interface Preferences {
  scale: Scale;
  /** Null until the player chooses, which leaves it to the system's "reduce motion". */
  pace: Pace | null;
}

export function isPerInch(value: unknown): value is number {
  return typeof value === 'number' && value >= 0.01 && value <= 1000;
}

/** Keeps whatever is sound in stored preferences, which another version may have written. */
export function parsePreferences(stored: string | null): Preferences {
  const found: { scale?: Partial<Scale> | null; pace?: unknown } | null = parsed(stored);
  const unit = UNITS.find((unit) => unit === found?.scale?.unit);
  const perInch = found?.scale?.perInch;
  return {
    scale: unit && isPerInch(perInch) ? { unit, perInch } : INCHES,
    pace: (Object.keys(PACES) as Pace[]).find((pace) => pace === found?.pace) ?? null,
  };
}
