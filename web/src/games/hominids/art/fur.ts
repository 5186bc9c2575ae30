import { between, distance, edges, xy, type Point } from '../../../table/plane';
import { seeded } from '../../../table/scatter';

/** Rounds an outline's corners by cutting them off. */
const rounded = (outline: readonly Point[]): Point[] =>
  edges(outline).flatMap(([from, to]) => [between(from, to, 0.22), between(from, to, 0.78)]);

/** A shaggy path round an outline that runs clockwise on the screen. Its tufts hang down. */
export function fur(outline: readonly Point[], shag: number, seed: string): string {
  const random = seeded(seed);
  const sides = edges(rounded(outline)).flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / 9);
    return Array.from({ length: count }, (_, i): [Point, Point] => [
      between(from, to, i / count),
      between(from, to, (i + 1) / count),
    ]);
  });
  const strokes = sides.map(([from, to]) => {
    const span = distance(from, to) || 1;
    const out: Point = [(to[1] - from[1]) / span, (from[0] - to[0]) / span];
    const off = ([x, y]: Point, by: number): Point => [x + out[0] * by, y + out[1] * by];
    const middle = between(from, to, 0.5);
    if (span < 4.5 || random() < 0.3) return `Q${xy(off(middle, span * 0.12))} ${xy(to)}`;
    const depth = shag * (0.6 + random() * 0.7);
    const falling = to[1] > from[1];
    const tip = off(between(from, to, falling ? 0.95 : 0.05), depth);
    const belly = xy(off(middle, depth * 0.8));
    return falling ? `Q${belly} ${xy(tip)}L${xy(to)}` : `L${xy(tip)}Q${belly} ${xy(to)}`;
  });
  return `M${xy(sides[0]?.[0] ?? [0, 0])}${strokes.join('')}z`;
}

/** Root, joint and end: shoulder, elbow and hand, or hip, knee and foot. */
export type Limb = readonly [Point, Point, Point];

/** The outline of a limb of the given thickness at its root, joint and end. */
export function limbOutline([root, joint, end]: Limb, [a, b, c]: readonly [number, number, number]): Point[] {
  const beside = (at: Point, from: Point, to: Point, left: number, ahead = 0): Point => {
    const span = distance(from, to) || 1;
    const [dx, dy] = [(to[0] - from[0]) / span, (to[1] - from[1]) / span];
    return [at[0] + dy * left + dx * ahead, at[1] - dx * left + dy * ahead];
  };
  return [
    beside(root, root, joint, a / 2, -a / 2),
    beside(joint, root, end, b / 2),
    beside(end, joint, end, c / 2, 1),
    beside(end, joint, end, -c / 2, 1),
    beside(joint, root, end, -b / 2),
    beside(root, root, joint, -a / 2, -a / 2),
  ];
}
