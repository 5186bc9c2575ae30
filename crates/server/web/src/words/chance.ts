/** The value of an exact chance, as the server writes it: "7/36", "0" or "1". */
export function share(fraction: string): number {
  const [above = NaN, below = 1] = fraction.split('/').map(Number);
  return above / below;
}

/** A chance to the nearest per cent, but never rounded to a certainty that it is not. */
export function percent(fraction: string): string {
  const exact = share(fraction) * 100;
  if (exact > 0 && exact < 1) return '<1%';
  if (exact > 99 && exact < 100) return '>99%';
  return `${Math.round(exact)}%`;
}
