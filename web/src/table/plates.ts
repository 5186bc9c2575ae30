/** Where name plates go, so that in a crowd each can be read and none hides a piece. All is in pixels. */
import { clamp, radians, type Point } from './plane';

export interface Box {
  middle: Point;
  size: Point;
}

export interface Wish {
  /** What the piece covers. */
  box: Box;
  /** Where its plate would best go, in degrees clockwise from straight up. */
  way: number;
  /** The plate's size in full, and in short if it may go without its name. Null is no plate. */
  full: Point | null;
  short?: Point | null;
}

export interface Spot extends Box {
  isFull: boolean;
  /** Whether it had to go elsewhere than was wished. */
  isAside: boolean;
}

const TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];
const GAPS = [0, 12, 26, 44, 66];

export function overlap(a: Box, b: Box): number {
  const along = (i: 0 | 1) =>
    Math.min((a.size[i] + b.size[i]) / 2 - Math.abs(a.middle[i] - b.middle[i]), a.size[i], b.size[i]);
  return Math.max(along(0), 0) * Math.max(along(1), 0);
}

export const nearestIn = ({ middle: [x, y], size: [width, height] }: Box, to: Point): Point => [
  clamp(to[0], x - width / 2, x + width / 2),
  clamp(to[1], y - height / 2, y + height / 2),
];

/** A box of this size that stands `gap` clear of another, in one direction. */
function outside(box: Box, size: Point, way: number, gap: number): Box {
  const [dx, dy] = [Math.sin(radians(way)), -Math.cos(radians(way))];
  const clear = (i: 0 | 1, step: number) => (box.size[i] + size[i]) / 2 / Math.abs(step);
  const reach = Math.min(clear(0, dx), clear(1, dy)) + gap;
  return { middle: [box.middle[0] + dx * reach, box.middle[1] + dy * reach], size };
}

/** A spot for each wish, or null. Plates that cannot be shortened choose first. */
export function placePlates(wishes: readonly Wish[], window: Box): (Spot | null)[] {
  const spots: (Spot | null)[] = wishes.map(() => null);
  const hides = (plate: Box, { box }: Wish) => {
    const isCutOff = overlap(box, window) > 0 && plate.size[0] * plate.size[1] - overlap(plate, window);
    const pieces = wishes.reduce((sum, other) => sum + overlap(plate, other.box), 0);
    return pieces + 4 * spots.reduce((sum, spot) => sum + (spot ? overlap(plate, spot) : 0), isCutOff || 0);
  };
  const search = (wish: Wish, size: Point, gaps: number[], turns: number[]) => {
    let best = { plate: { ...wish.box, isAside: false }, cost: Infinity };
    for (const gap of gaps)
      for (const turn of turns) {
        const awkward = 2 * gap + Math.abs(turn) / 3;
        if (awkward >= best.cost) break;
        const plate = { ...outside(wish.box, size, wish.way + turn, gap), isAside: awkward > 0 };
        const cost = awkward + hides(plate, wish);
        if (cost < best.cost) best = { plate, cost };
      }
    return best;
  };
  const order = [...wishes.entries()].sort(([, a], [, b]) => Number('short' in a) - Number('short' in b));
  for (const [i, wish] of order) {
    const { full, short } = wish;
    const whole =
      full && (short === undefined ? search(wish, full, GAPS, TURNS) : search(wish, full, [0], [0]));
    if (whole && (short === undefined || whole.cost < 20)) spots[i] = { ...whole.plate, isFull: true };
    else if (short) spots[i] = { ...search(wish, short, GAPS, TURNS).plate, isFull: false };
  }
  return spots;
}
