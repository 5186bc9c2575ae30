import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
} from 'three';
import { paintBoards, TILE } from '../art/boards';
import { easel } from '../art/paint';
import type { Scene } from '../wire';
import { textureOf } from './joinery';

const WALL = 40;
/** The width of one repeat of the wallpaper. */
const STRIPE = 8;

function wallpaper(): HTMLCanvasElement {
  const canvas = easel(64, 256);
  const inch = 256 / WALL;
  const band = (colour: string, bottom: number, top: number, width = 64) => {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 256 - top * inch, width, (top - bottom) * inch);
  };
  band('#6f9488', 0, WALL);
  band('#7fa396', 0, WALL, 32);
  band('#e6dac0', 0, 5.5);
  band('#bfb090', 4.2, 4.5);
  band('#4f6b62', 5.5, 5.8);
  band('#7a6444', 0, 0.3);
  return canvas.canvas;
}

/** The room: boards, four walls that are seen only from inside, and afternoon light from a window. */
export function nursery({ room: { min, max }, ...table }: Scene): Group {
  const [width, depth] = [max[0] - min[0], max[1] - min[1]];
  const [x, y] = [min[0] + width / 2, min[1] + depth / 2];
  const tiled = (canvas: HTMLCanvasElement, across: number, down: number) => {
    const texture = Object.assign(textureOf(canvas), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
    texture.repeat.set(across, down);
    return texture;
  };

  const boards = new MeshLambertMaterial({ map: tiled(paintBoards(1024), width / TILE, depth / TILE) });
  const floor = new Mesh(new PlaneGeometry(width, depth).translate(x, y, 0), boards);
  floor.receiveShadow = true;
  // Chalk marks lie in the floor's own plane, and must never flicker against it.
  boards.depthWrite = false;
  floor.renderOrder = -2;

  const paper = wallpaper();
  const walls = [0, 1, 2, 3].map((quarter) => {
    const [long, away] = quarter % 2 ? [depth, width] : [width, depth];
    const geometry = new PlaneGeometry(long, WALL).rotateX(Math.PI / 2).translate(0, away / 2, WALL / 2);
    const material = new MeshBasicMaterial({
      map: tiled(paper, long / STRIPE, 1),
      color: quarter % 2 ? '#ddd' : '#fff',
    });
    return new Mesh(geometry.rotateZ((quarter * Math.PI) / 2).translate(x, y, 0), material);
  });

  const reach = Math.hypot(table.width, table.depth) / 2 + 6;
  const sun = new DirectionalLight('#fff1d8', 1.7);
  sun.position.set(x - reach * 0.85, y - reach * 0.95, reach * 1.3);
  sun.target.position.set(x, y, 0);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  Object.assign(sun.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    far: reach * 4,
  });
  const sky = new HemisphereLight('#a9adba', '#ffffff', 3);
  sky.position.set(0, 0, 1);
  return new Group().add(floor, ...walls, sun, sun.target, sky);
}
