import { distance, type Point } from '../../../table/plane';

/** The line that a fretsaw would follow round the lowest shape in a picture. Holes are left in. */
export function silhouette(
  width: number,
  height: number,
  painted: (x: number, y: number) => boolean,
): Point[] {
  const solid = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height && painted(x, y);
  let last = width * height - 1;
  while (last >= 0 && !solid(last % width, Math.floor(last / width))) last--;
  if (last < 0) return [];

  // Walks the cracks between pixels from the shape's bottom right corner, with the wood on the right hand.
  const start: Point = [(last % width) + 1, Math.floor(last / width) + 1];
  const outline: Point[] = [];
  let [x, y, dx, dy] = [...start, -1, 0];
  do {
    outline.push([x, y]);
    [x, y] = [x + dx, y + dy];
    const beside = (hand: number) => solid(x + (dx - dy * hand - 1) / 2, y + (dy + dx * hand - 1) / 2);
    if (!beside(1)) [dx, dy] = [-dy, dx];
    else if (beside(-1)) [dx, dy] = [dy, -dx];
  } while (x !== start[0] || y !== start[1]);
  const half = Math.floor(outline.length / 2);
  return [...straightened(outline.slice(0, half + 1)), ...straightened([...outline.slice(half), start])];
}

/** Douglas and Peucker's simplification, to within a pixel or so. The last point is left off. */
function straightened(line: Point[]): Point[] {
  const [from, to] = [line[0], line.at(-1)];
  if (!from || !to) return [];
  const offsets = line.map(([x, y]) =>
    Math.abs((x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0])),
  );
  const worst = Math.max(...offsets);
  if (worst <= 1.2 * distance(from, to)) return [from];
  const split = offsets.indexOf(worst);
  return [...straightened(line.slice(0, split + 1)), ...straightened(line.slice(split))];
}
