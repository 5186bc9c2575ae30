import { bounds, contains, type Point } from './plane';

/** Numbers from 0 to 1 that depend on the seed alone, so that a drawing is the same each time. */
export function seeded(seed: string | number): () => number {
  let state = 2166136261;
  for (const letter of String(seed)) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 16777619);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export interface Spot {
  at: Point;
  /** From 0 to 1, to vary whatever stands here. */
  whim: number;
}

/** However large a wood is, it gets no more trees than about this. */
const MOST = 140;

/** Spots inside an outline, roughly `gap` apart. */
export function scatter(outline: readonly Point[], gap: number): Spot[] {
  const { low, high, middle } = bounds(outline);
  const [width, depth] = [high[0] - low[0], high[1] - low[1]];
  const step = Math.max(gap, Math.sqrt((width * depth) / MOST), Math.max(width, depth) / MOST);
  const [columns, rows] = [Math.round(width / step) || 1, Math.round(depth / (step * 0.87)) || 1];
  const random = seeded(`${low} ${high}`);
  const spots: Spot[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const at: Point = [
        low[0] + (width / columns) * (column + (row % 2 ? 0.5 : 0.15) + random() * 0.35),
        low[1] + (depth / rows) * (row + 0.3 + random() * 0.4),
      ];
      if (contains(outline, at)) spots.push({ at, whim: random() });
    }
  }
  return spots.length || !contains(outline, middle) ? spots : [{ at: middle, whim: 0.5 }];
}
