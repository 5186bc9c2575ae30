import {
  BufferGeometry,
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Plane,
  Shape,
  ShapeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { between, distance, edges, legs, radians, toward, type Point } from '../../../table/plane';
import type { Chalk } from '../marks';
import { bearing } from '../../../table/bases';
import { ahead } from '../space';

/** Triangles along a line, so many inches wide. */
function ribbon(sides: [Point, Point][], width: number, dash: number): BufferGeometry {
  const strokes = sides.flatMap(([from, to]): [Point, Point][] => {
    if (!dash) return [[toward(from, to, -width / 4), toward(to, from, -width / 4)]];
    const count = Math.max(Math.round(distance(from, to) / dash), 1);
    return Array.from({ length: count }, (_, i) => [
      between(from, to, i / count),
      between(from, to, (i + 0.55) / count),
    ]);
  });
  const vertices = strokes.flatMap(([from, to]) => {
    const beside = (end: Point, hand: number) => [
      ...ahead(end, bearing(from, to) + 90, (hand * width) / 2),
      0,
    ];
    return [
      beside(from, -1),
      beside(from, 1),
      beside(to, 1),
      beside(from, -1),
      beside(to, 1),
      beside(to, -1),
    ].flat();
  });
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(vertices, 3));
}

/** What is marked on the boards, under the figures, and the batons that lie on them. */
export class Chalkings extends Group {
  readonly #inks = new Map<string, MeshBasicMaterial>();
  readonly #woods = ['#fbf4e2', '#b3261a'].map((color) => new MeshLambertMaterial({ color }));
  readonly #edges: Plane[];

  constructor([width, depth]: Point) {
    super();
    const edge = (x: number, y: number, at: number) => new Plane(new Vector3(x, y, 0), at + 0.4);
    this.#edges = [edge(1, 0, 0), edge(0, 1, 0), edge(-1, 0, width), edge(0, -1, depth)];
  }

  /** `pixel` is about how many inches one pixel covers. */
  draw(marks: readonly Chalk[], batons: readonly [Point, Point][], pixel: number): void {
    for (const child of this.children) if (child instanceof Mesh) child.geometry.dispose();
    this.clear();
    for (const { line, open, colour, tint = 0, weight = 2, dashed } of marks) {
      if (tint)
        this.#lay(new ShapeGeometry(new Shape(line.map((point) => new Vector2(...point)))), colour, tint);
      if (weight)
        this.#lay(
          ribbon(open ? legs(line) : edges(line), weight * pixel * 1.2, dashed ? 12 * pixel : 0),
          colour,
          0.92,
        );
    }
    for (const [from, to] of batons) {
      const [bands, radius] = [6, Math.max(0.2, 2.2 * pixel)];
      for (let band = 0; band < bands; band++) {
        const dowel = new CylinderGeometry(radius, radius, distance(from, to) / bands, 8).rotateZ(
          -radians(bearing(from, to)),
        );
        this.add(
          new Mesh(
            dowel.translate(...between(from, to, (band + 0.5) / bands), radius),
            this.#woods[band % 2],
          ),
        );
      }
    }
  }

  #lay(geometry: BufferGeometry, color: string, opacity: number): void {
    const key = `${color} ${opacity}`;
    const ink =
      this.#inks.get(key) ??
      new MeshBasicMaterial({
        color,
        opacity,
        transparent: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
        clippingPlanes: this.#edges,
      });
    this.#inks.set(key, ink);
    this.add(Object.assign(new Mesh(geometry, ink), { renderOrder: this.children.length - 1000 }));
  }
}
