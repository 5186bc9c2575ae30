/** Draws an island round the provinces of a campaign, which give only their places and links. */
import { between, distance, type Point } from '../../../../table/plane';

/** The usual distance between neighbours, in the map's own units. */
const MARCH = 100;
/** How far a province's land reaches where it has no neighbour. */
const REACH = 74;
const SEA = 112;

export interface Chart {
  /** Each province's seat, with north at the top. */
  seats: Point[];
  lands: Point[][];
  box: { x: number; y: number; width: number; height: number };
}

/** The part of a convex outline that is nearer to `seat` than to `rival`. */
function nearer(outline: Point[], seat: Point, rival: Point): Point[] {
  const lead = (point: Point) => distance(point, rival) ** 2 - distance(point, seat) ** 2;
  return outline.flatMap((from, i) => {
    const to = outline[(i + 1) % outline.length] ?? from;
    const [a, b] = [lead(from), lead(to)];
    const crossing = a * b < 0 ? [between(from, to, a / (a - b))] : [];
    return a >= 0 ? [from, ...crossing] : crossing;
  });
}

/** A smooth nudge that depends on the place alone, so that two neighbours still share their border. */
function wander([x, y]: Point): Point {
  const wave = (a: number, b: number, phase: number) =>
    5.5 * Math.sin(a / 23 + 1.7 * Math.sin(b / 41) + phase) +
    2.4 * Math.sin(a / 7.9 + b / 13 + 2 * phase) +
    1.1 * Math.sin(a / 3.1 - b / 4.3);
  return [x + wave(y, x, 0.6), y + wave(x, y, 2.1)];
}

function ragged(outline: Point[]): Point[] {
  return outline.flatMap((from, i) => {
    const to = outline[(i + 1) % outline.length] ?? from;
    const steps = Math.ceil(distance(from, to) / 3.5);
    return Array.from({ length: steps }, (_, step) => wander(between(from, to, step / steps)));
  });
}

export function chart(places: readonly Point[]): Chart {
  const gaps = places.map((place) => Math.min(...places.map((other) => distance(place, other) || Infinity)));
  const scale = MARCH / (gaps.toSorted((a, b) => a - b)[gaps.length >> 1] ?? 1);
  const seats = places.map(([east, north]): Point => [east * scale, -north * scale]);
  const land = (seat: Point) => {
    const disc = Array.from({ length: 16 }, (_, i): Point => {
      const turn = (i * Math.PI) / 8;
      return [seat[0] + REACH * 1.12 * Math.cos(turn), seat[1] + REACH * Math.sin(turn)];
    });
    return ragged(seats.reduce((rest, rival) => (rival === seat ? rest : nearer(rest, seat, rival)), disc));
  };
  const [xs, ys] = [seats.map(([x]) => x), seats.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - SEA, Math.min(...ys) - SEA + 12];
  const box = { x, y, width: Math.max(...xs) + SEA - x, height: Math.max(...ys) + SEA - 12 - y };
  return { seats, lands: seats.map(land), box };
}

/** A road that bows a little and stops short of both seats. */
export function road(from: Point, to: Point, clear: number): string {
  const share = Math.min(clear / distance(from, to), 0.4);
  const [start, end, [x, y]] = [
    between(from, to, share),
    between(from, to, 1 - share),
    between(from, to, 0.5),
  ];
  return `M${start}Q${x + (to[1] - from[1]) * 0.1} ${y - (to[0] - from[0]) * 0.1} ${end}`;
}
