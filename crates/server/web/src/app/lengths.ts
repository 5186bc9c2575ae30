export const UNITS = ['in', 'cm', 'mm'] as const;
export type Unit = (typeof UNITS)[number];

/** An inch of the rules is `perInch` of `unit` on the player's own table. */
export interface Scale {
  unit: Unit;
  perInch: number;
}

export const INCHES: Scale = { unit: 'in', perInch: 1 };

export function formatLength(inches: number, { unit, perInch }: Scale): string {
  const places = unit === 'mm' ? 0 : unit === 'in' && Math.abs(inches * perInch) < 1 ? 2 : 1;
  const figure = Number((inches * perInch).toFixed(places));
  return unit === 'in' ? `${figure}″` : `${figure}\u00a0${unit}`;
}
