/** Meshes for the toys: flats sawn out round their paintings, and guns built in the round. */

import {
  BoxGeometry,
  BufferAttribute,
  CanvasTexture,
  Color,
  CylinderGeometry,
  ExtrudeGeometry,
  MeshLambertMaterial,
  Shape,
  SphereGeometry,
  SRGBColorSpace,
  TorusGeometry,
  Vector2,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import {
  BLACK,
  easel,
  GOLD,
  LIVERIES,
  MARGIN,
  MM,
  paint,
  PLYWOOD,
  TIMBER,
  type Painting,
} from '../art/paint';
import type { Side } from '../wire';
import { silhouette } from './silhouette';

export interface Model {
  geometry: BufferGeometry;
  material: MeshLambertMaterial;
}

/** Width, depth and height, in inches. */
type Size = readonly [number, number, number];

const PLY = 3;
const SAWN_EDGE = '#8a5c30';
/** The side of the square that each face is painted in, in pixels. */
const PANEL = 512;

export function textureOf(canvas: HTMLCanvasElement): CanvasTexture {
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** A flat figure on a base. `span` is the millimetres of a square that holds either painting. */
export function flat(front: Painting, back: Painting, span: number, base: Size, side: Side): Model {
  const lay = (canvas: CanvasRenderingContext2D, pixels: number, panel: number) =>
    canvas.setTransform(pixels / span, 0, 0, pixels / span, (panel + 0.5) * pixels, pixels);

  const saw = easel(PANEL / 2, PANEL / 2, { willReadFrequently: true });
  lay(saw, PANEL / 2, 0);
  paint(saw, front, MARGIN);
  const { data, width } = saw.getImageData(0, 0, PANEL / 2, PANEL / 2);
  const outline = silhouette(width, width, (x, y) => (data[(y * width + x) * 4 + 3] ?? 0) > 127);
  const shape = new Shape(outline.map(([x, y]) => new Vector2(x / width - 0.5, 1 - y / width)));

  const atlas = easel(2 * PANEL, PANEL);
  atlas.fillStyle = PLYWOOD;
  atlas.fillRect(0, 0, 2 * PANEL, PANEL);
  // Plain colours come from patches in the corners, which no figure reaches.
  atlas.fillStyle = SAWN_EDGE;
  atlas.fillRect(0, 0, PANEL / 8, PANEL / 8);
  atlas.fillStyle = LIVERIES[side].coat;
  atlas.fillRect(0, PANEL * (7 / 8), PANEL / 8, PANEL / 8);
  const [edge, livery] = [new Vector2(1 / 64, 31 / 32), new Vector2(1 / 64, 1 / 32)];
  [front, back].forEach((painting, panel) => {
    lay(atlas, PANEL, panel);
    paint(atlas, painting);
  });

  const board = new ExtrudeGeometry(shape, { depth: 1, bevelEnabled: false });
  mapPaint(board, (x, y, facing) => (facing ? new Vector2((x + (facing < 0 ? 0.5 : 1.5)) / 2, y) : edge));
  board
    .translate(0, 0, -0.5)
    .scale(span * MM, span * MM, PLY * MM)
    .rotateX(Math.PI / 2)
    .translate(0, 0, base[2]);
  const stand = new BoxGeometry(...base).toNonIndexed().translate(0, 0, base[2] / 2);
  mapPaint(stand, (_x, _y, facing) => (facing ? livery : edge));
  // Paint glows a little, so that the face that is turned from the window is still bright.
  const map = textureOf(atlas.canvas);
  return {
    geometry: mergeGeometries([board, stand]),
    material: new MeshLambertMaterial({ map, emissiveMap: map, emissive: '#707070' }),
  };
}

/** Says where each vertex takes its paint from, given where it is and whether it faces up `z`, down it or neither. */
function mapPaint(geometry: BufferGeometry, from: (x: number, y: number, facing: number) => Vector2): void {
  const [at, normal, uv] = [
    geometry.getAttribute('position'),
    geometry.getAttribute('normal'),
    geometry.getAttribute('uv'),
  ];
  for (let i = 0; i < at.count; i++) {
    const { x, y } = from(at.getX(i), at.getY(i), Math.round(normal.getZ(i)));
    uv.setXY(i, x, y);
  }
}

function dipped(geometry: BufferGeometry, colour: string): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from(
    { length: geometry.getAttribute('position').count * 3 },
    (_, i) => rgb[i % 3] ?? 0,
  );
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

export function gun(base: Size, side: Side): Model {
  const { coat, dark } = LIVERIES[side];
  const wheel = (x: number) =>
    [
      dipped(new TorusGeometry(17.5, 2.2, 6, 20), coat),
      dipped(new SphereGeometry(3.5, 8, 6), GOLD),
      ...[0, 1, 2, 3].map((spoke) =>
        dipped(new BoxGeometry(34, 2, 2).rotateZ((spoke * Math.PI) / 4), PLYWOOD),
      ),
    ].map((part) => part.rotateY(Math.PI / 2).translate(x, 0, 23));
  const barrel = [
    dipped(new CylinderGeometry(5.5, 7.5, 42, 14), GOLD),
    dipped(new CylinderGeometry(7, 7, 4, 14).translate(0, 21, 0), GOLD),
    dipped(new CylinderGeometry(4.2, 4.2, 1, 12).translate(0, 23, 0), BLACK),
    dipped(new SphereGeometry(7.5, 12, 8).translate(0, -21, 0), GOLD),
  ].map((part) => part.rotateX(0.12).translate(0, 3, 39));
  const parts = [
    dipped(new BoxGeometry(base[0] / MM, base[1] / MM, PLY).translate(0, 0, PLY / 2), coat),
    dipped(new BoxGeometry(38, 4, 4).translate(0, 0, 23), TIMBER),
    dipped(new BoxGeometry(13, 38, 9).rotateX(0.85).translate(0, -7, 19), dark),
    ...wheel(-19),
    ...wheel(19),
    ...barrel,
  ];
  return {
    geometry: mergeGeometries(parts).scale(MM, MM, MM),
    material: new MeshLambertMaterial({ vertexColors: true }),
  };
}
