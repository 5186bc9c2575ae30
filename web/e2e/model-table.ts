import { expect } from '@playwright/test';
import type { Scene } from '../src/table/pieces';

/** Inches from the reader's left and from the reader's edge, and degrees clockwise from straight away. */
type Standing = [x: number, y: number, facing: number];

const WAYS = ['away from you', 'to the right', 'you', 'to the left'];

function cornersOf([x, y, facing]: Standing, width: number, depth: number): [number, number][] {
  const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
  return [-width / 2, width / 2].flatMap((right) =>
    [-depth / 2, depth / 2].map((up): [number, number] => [
      x + right * cos + up * sin,
      y + up * cos - right * sin,
    ]),
  );
}

/** The table of someone who has a tape and reads the cards, and does not look at the map. */
export class ModelTable {
  readonly #figures = new Map<string, Standing>();
  readonly read: string[] = [];
  #size: [number, number] = [0, 0];

  /** Clears the table for a set-out card. */
  clear(card: string): void {
    const [, width, depth] = /([\d.]+)″ across and ([\d.]+)″ deep/.exec(card) ?? [];
    this.#size = [Number(width), Number(depth)];
    this.#figures.clear();
  }

  /** `name` is the first that is in bold. */
  follow(name: string, words: string): void {
    this.read.push(words);
    const along = (whole: number, near: string, far: string) => {
      const [, inches, edge] = new RegExp(`([\\d.]+)″ from (${near}|${far})`).exec(words) ?? [];
      return edge === far ? whole - Number(inches) : Number(inches);
    };
    const [, way, degrees = 0, hand] =
      new RegExp(`facing (${WAYS.join('|')})(?:, then wheeled (\\d+)° (left|right))?`).exec(words) ?? [];
    const standing: Standing = [
      along(this.#size[0], 'the left', 'the right'),
      along(this.#size[1], 'your edge|you', 'the far edge'),
      90 * Math.max(WAYS.indexOf(way ?? ''), 0) + (hand === 'left' ? -1 : 1) * Number(degrees),
    ];
    if (standing.every(Number.isFinite)) this.#figures.set(name, standing);
    else if (words.includes('off the table')) this.#figures.delete(name);
  }

  /** Every figure that a spectator sees, and no other, is within half an inch of its place at every corner. */
  expectToMatch({ pieces, sides, width, depth }: Scene, flipped: boolean): void {
    const [left, lately] = [new Map(this.#figures), this.read.slice(-4).join('\n')];
    left.delete('Carcass');
    for (const { name, side, status, at, facing, base } of pieces) {
      if (status !== 'standing' || !at) continue;
      const key = left.has(name) ? name : `${name} (${sides[side ?? 0].name})`;
      const model = left.get(key);
      left.delete(key);
      if (!model) throw new Error(`No card has put ${name} on the table. The last were:\n${lately}`);
      const truth: Standing = flipped ? [width - at[0], depth - at[1], facing + 180] : [...at, facing];
      const size: [number, number] = typeof base === 'number' ? [0, 0] : [base.width, base.depth];
      const corners = cornersOf(truth, ...size);
      const gaps = cornersOf(model, ...size).map(([x, y], i) =>
        Math.hypot(x - (corners[i]?.[0] ?? NaN), y - (corners[i]?.[1] ?? NaN)),
      );
      expect(Math.max(...gaps), `${name}, after:\n${lately}`).toBeLessThanOrEqual(0.5);
    }
    expect([...left.keys()], `still on the table, after:\n${lately}`).toEqual([]);
  }
}
