import {
  BoxGeometry,
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
} from 'three';
import { clamp, radians } from '../../../table/plane';
import { blockColour, flag, paintingOf, type Casting } from '../art/castings';
import { easel } from '../art/paint';
import type { Layout, PlacedFigure } from '../layout';
import type { Pose, Scene } from '../wire';
import { flat, gun, textureOf, type Model } from './joinery';

/** Flags are drawn larger than their paintings, to be seen from across the room. */
const FLAG_SIZE = 1.25;

const [matrix, at, rotation, size] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()];

function matrixOf([x, y, z, i, j, k, w]: Pose, scale: readonly number[] = [1, 1, 1]): Matrix4 {
  return matrix.compose(at.set(x, y, z), rotation.set(i, j, k, w).normalize(), size.fromArray(scale));
}

/** Everything wooden on the floor. Each kind of figure is one instanced mesh, however many there are. */
export class Toys extends Group {
  readonly #models = new Map<string, Model>();
  readonly #figures = new Map<string, InstancedMesh>();
  readonly #ghosts = new Map<string, InstancedMesh>();
  readonly #blocks: InstancedMesh;
  readonly #flags: { at: Vector3; paint: MeshLambertMaterial }[] = [];
  /** Which instance each figure was last drawn as. */
  #drawn: { id: number; mesh: InstancedMesh; index: number }[] = [];

  constructor(private readonly scene: Scene) {
    super();
    this.#blocks = this.#meshOf(block(), scene.blocks.length, true);
    scene.blocks.forEach((_, index) => this.#blocks.setColorAt(index, new Color(blockColour(index))));
    for (const { flag_of: side, at } of scene.goals) {
      if (side === null) continue;
      const model = flat(flag(side), flag(side), 160, [1.2, 1.2, 0.25], side);
      this.#flags.push({
        at: new Vector3(...at, 4),
        paint: Object.assign(model.material, { transparent: true, alphaTest: 0.01 }),
      });
      const mesh = this.#meshOf(model, 1, true);
      mesh.setMatrixAt(0, matrixOf([...at, 0, 0, 0, 0, 1], [FLAG_SIZE, FLAG_SIZE, FLAG_SIZE]));
    }
  }

  /** A flag that is between the camera and what it is looking at fades, so that it never hides a toss. */
  clearView(camera: Vector3, distance: number): void {
    for (const { at, paint } of this.#flags)
      paint.opacity = clamp((at.distanceTo(camera) / distance - 0.6) * 8, 0, 1);
  }

  lay({ figures, blocks }: Layout): void {
    this.#drawn = this.#place(figures, this.#figures, (model) =>
      this.#meshOf(model, this.scene.figures.length, true),
    );
    blocks.forEach(({ pose, size }, index) => this.#blocks.setMatrixAt(index, matrixOf(pose, size)));
    this.#blocks.instanceMatrix.needsUpdate = true;
  }

  haunt(ghosts: readonly PlacedFigure[], refused: boolean): void {
    this.#place(ghosts, this.#ghosts, ({ geometry, material }) => {
      const faint = Object.assign(material.clone(), { transparent: true, opacity: 0.62, emissiveMap: null });
      return this.#meshOf({ geometry, material: faint }, this.scene.figures.length, false);
    });
    for (const { material } of this.#ghosts.values())
      if (material instanceof MeshLambertMaterial) material.emissive.set(refused ? '#a01800' : '#3a3a3a');
  }

  /** The figures whose meshes lean by more than so many degrees, read back from what is drawn. */
  leaning(degrees: number): number[] {
    const leans = ({ mesh, index }: { mesh: InstancedMesh; index: number }) => {
      mesh.getMatrixAt(index, matrix);
      return matrix.elements[10] < Math.cos(radians(degrees));
    };
    return this.#drawn.filter(leans).map(({ id }) => id);
  }

  #place(
    figures: readonly PlacedFigure[],
    meshes: Map<string, InstancedMesh>,
    make: (model: Model) => InstancedMesh,
  ) {
    for (const mesh of meshes.values()) mesh.count = 0;
    return figures.map(({ id, casting, pose }) => {
      const mesh = meshes.get(casting.key) ?? Object.assign(make(this.#modelOf(casting)), { count: 0 });
      meshes.set(casting.key, mesh);
      mesh.setMatrixAt(mesh.count, matrixOf(pose));
      mesh.instanceMatrix.needsUpdate = true;
      return { id, mesh, index: mesh.count++ };
    });
  }

  #modelOf(casting: Casting): Model {
    const { key, cutout, side } = casting;
    const base = this.scene.cutouts.find((parts) => parts.cutout === cutout)?.parts[0]?.size ?? [1, 1, 0.1];
    const model =
      this.#models.get(key) ??
      (cutout === 'gun'
        ? gun(base, side)
        : flat(paintingOf(casting), paintingOf(casting, 'back'), 100, base, side));
    this.#models.set(key, model);
    return model;
  }

  #meshOf({ geometry, material }: Model, count: number, solid: boolean): InstancedMesh {
    const mesh = Object.assign(new InstancedMesh(geometry, material, count), {
      castShadow: solid,
      frustumCulled: false,
    });
    this.add(mesh);
    return mesh;
  }
}

/** A unit cube with worn edges and a little grain, to be stretched and tinted. */
function block(): Model {
  const face = easel(64, 64);
  face.fillStyle = '#fff';
  face.fillRect(0, 0, 64, 64);
  face.fillStyle = '#6b401818';
  for (const y of [9, 16, 27, 33, 46, 53]) face.fillRect(0, y, 64, 1 + (y % 2));
  [face.strokeStyle, face.lineWidth] = ['#5b3a1c70', 4];
  face.strokeRect(0, 0, 64, 64);
  return {
    geometry: new BoxGeometry().translate(0, 0, 0.5),
    material: new MeshLambertMaterial({ map: textureOf(face.canvas) }),
  };
}
