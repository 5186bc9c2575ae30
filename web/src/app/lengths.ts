export const UNITS = ['in', 'cm', 'mm'] as const;
export type Unit = (typeof UNITS)[number];

/** An inch of the rules is `perInch` of `unit` on the player's own table. */
export interface Scale {
  unit: Unit;
  perInch: number;
}

/** How many of each unit make a real inch. */
export const TRUE_SIZE: Record<Unit, number> = { in: 1, cm: 2.54, mm: 25.4 };

export const INCHES: Scale = { unit: 'in', perInch: 1 };

export function formatLength(inches: number, { unit, perInch }: Scale): string {
  const places = unit === 'mm' ? 0 : unit === 'in' && Math.abs(inches * perInch) < 1 ? 2 : 1;
  const figure = Number((inches * perInch).toFixed(places));
  return unit === 'in' ? `${figure}″` : `${figure}\u00a0${unit}`;
}
