/** Points and outlines for drawing. Nothing here judges a rule: the server does that. */

/** Inches on the table, or pixels on the screen. */
export type Point = [x: number, y: number];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const degrees = (radians: number): number => (radians * 180) / Math.PI;
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const between = (a: Point, b: Point, share: number): Point => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
];

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

/** The point `by` from `from` on the way to `to`. */
export const toward = (from: Point, to: Point, by: number): Point =>
  between(from, to, by / (distance(from, to) || 1));

/** Each pair of neighbours along a line. */
export function legs(line: readonly Point[]): [Point, Point][] {
  return line.slice(1).map((to, i) => [line[i] ?? to, to]);
}

/** Each side of a closed outline. */
export const edges = (outline: readonly Point[]): [Point, Point][] =>
  legs([...outline, ...outline.slice(0, 1)]);

export const lineLength = (line: readonly Point[]): number =>
  legs(line).reduce((sum, [from, to]) => sum + distance(from, to), 0);

/** The point that is `share` of the way along a line that may bend. */
export function along(line: readonly Point[], share: number): Point {
  let left = lineLength(line) * share;
  for (const [from, to] of legs(line)) {
    if (left <= distance(from, to)) return toward(from, to, left);
    left -= distance(from, to);
  }
  return line.at(-1) ?? [0, 0];
}

export function contains(outline: readonly Point[], [x, y]: Point): boolean {
  const crossed = edges(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

export function bounds(points: readonly Point[]): { low: Point; high: Point; middle: Point } {
  const [xs, ys] = [points.map((p) => p[0]), points.map((p) => p[1])];
  const low: Point = [Math.min(...xs), Math.min(...ys)];
  const high: Point = [Math.max(...xs), Math.max(...ys)];
  return { low, high, middle: between(low, high, 0.5) };
}

export function circle([x, y]: Point, radius: number, corners = 48): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (i / corners) * 2 * Math.PI;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** A point as SVG writes it. */
export const xy = ([x, y]: Point): string => `${+x.toFixed(3)} ${+y.toFixed(3)}`;

export const openPath = (line: readonly Point[]): string => (line.length ? `M${line.map(xy).join('L')}` : '');

export const closedPath = (outline: readonly Point[]): string =>
  outline.length ? `${openPath(outline)}z` : '';

export const box = ([left, near]: Point, [right, far]: Point): Point[] => [
  [left, near],
  [right, near],
  [right, far],
  [left, far],
];

/** The point `share` of the way along a throw, which bows toward +y by `rise`, or with less than 0 away. */
export function bowed(from: Point, to: Point, share: number, rise: number): Point {
  const [x, y] = between(from, to, share);
  return [x, y + distance(from, to) * rise * share * (1 - share)];
}

/** The pixel of an element that a pointer is over. */
export function pixelIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}
