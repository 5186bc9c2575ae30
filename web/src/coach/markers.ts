type Spot = readonly [x: number, y: number];

/**
 * Where to draw a marker for each spot: on it, or as few steps above or below as will clear those before.
 * Steps go toward `middle` first, where there is most room.
 */
export function spread(spots: readonly Spot[], size: number, middle: number): Spot[] {
  const placed: Spot[] = [];
  for (const [x, y] of spots) {
    const isTaken = (level: number) =>
      placed.some(([otherX, otherY]) => Math.abs(otherX - x) < size && Math.abs(otherY - level) < size);
    const levels = Array.from(
      { length: 2 * spots.length },
      (_, steps) => steps * size * (y < middle ? 1 : -1),
    );
    const within = (level: number) => Math.abs(level - middle) <= Math.max(Math.abs(y - middle), 4 * size);
    const tried = [...levels, ...levels.map((step) => -step)].map((step) => y + step);
    placed.push([x, tried.find((level) => within(level) && !isTaken(level)) ?? y]);
  }
  return placed;
}
