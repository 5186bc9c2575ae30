/** A chance to the nearest per cent, but never rounded to a certainty that it is not. */
export function percent({ value }: { value: number }): string {
  if (value > 0 && value < 0.01) return '<1%';
  if (value > 0.99 && value < 1) return '>99%';
  return `${Math.round(value * 100)}%`;
}
