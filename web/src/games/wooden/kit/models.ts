/** How a unit or a wall stands is the rules' business, so each is set up alone by the server and then moved into place. */

import { SvelteMap } from 'svelte/reactivity';
import { bounds, type Point } from '../../../table/plane';
import type { Content } from '../../../workshop/content';
import type { Size } from '../../../workshop/kit';
import { beside, rectangle } from '../../../workshop/scenario/shapes';
import { files } from '../../../workshop/shelf';
import { layOut, STILL, type Layout } from '../layout';
import { corners, radians } from '../space';
import type { Pose, Scene, Troop } from '../wire';

interface Entry {
  at?: Point;
  facing?: number;
  name?: string;
  count?: number;
  troop?: Troop;
  long?: number;
}

/** As much of a scenario file as is drawn. */
export interface Scenario extends Size {
  blocks?: Entry[];
  objectives?: { name: string; outline: Point[] }[];
  sides: { flag?: Point; pieces: Entry[] }[];
  rules: Content;
}

export interface Model extends Layout {
  /** Around the point that the file places it by. */
  footprint: Point[];
}

const MIDDLE: Point = [300, 300];

const models = new SvelteMap<string, Model>();
const asked = new Set<string>();

/** The model of a side's unit, or with no side of some blocks. It is undefined until the server has answered. */
export function modelOf(entry: Entry, side: number | null, rules: Content): Model | undefined {
  const alone = isLoose(entry)
    ? entry
    : { ...entry, at: MIDDLE, facing: 0, name: undefined, count: undefined };
  const sides = [0, 1].map((each) => ({
    pieces: [each === side ? alone : { troop: 'commander', at: [590, 590 - each * 20] }],
  }));
  const scenario = {
    game: 'wooden',
    table: { width: 600, depth: 600 },
    rules,
    sides,
    blocks: side === null ? [alone] : [],
  };
  const key = JSON.stringify(scenario);
  if (!asked.has(key)) {
    asked.add(key);
    // One that cannot stand is drawn as a bare outline, and the check of the whole file says why.
    files.opening({ scenario }).then(
      ({ scene }) => models.set(key, modelIn(scene as Scene, side)),
      (failure) => failure.kind === 'malformed' || asked.delete(key),
    );
  }
  return models.get(key);
}

function modelIn(scene: Scene, side: number | null): Model {
  const { figures, blocks } = layOut(scene, STILL);
  const grounds = side === null ? scene.blocks : scene.units.filter((unit) => unit.side === side);
  const { low, high, middle } = bounds(
    grounds.flatMap(({ ground }) => (ground ? corners(ground) : [MIDDLE])),
  );
  const footprint = rectangle(high[0] - low[0], high[1] - low[1], [
    middle[0] - MIDDLE[0],
    middle[1] - MIDDLE[1],
  ]);
  return { scene, blocks, footprint, figures: figures.filter(({ casting }) => casting.side === side) };
}

/** Whether the file gives the pose of each of its toys, as after a toss. It then cannot be dragged. */
export const isLoose = (entry: Entry): boolean => 'each' in entry || 'pose' in entry;

/** A pose in a model, once the model is moved to a place and turned. */
export function moved([x, y, z, i, j, k, w]: Pose, at: Point, facing: number): Pose {
  const [sin, cos] = [Math.sin(radians(-facing) / 2), Math.cos(radians(-facing) / 2)];
  const place = beside(at, facing, [x - MIDDLE[0], y - MIDDLE[1]]);
  return [...place, z, cos * i - sin * j, cos * j + sin * i, cos * k + sin * w, cos * w - sin * k];
}

/** The walls and then the units, each with its model. */
export function toysIn({ blocks = [], sides, rules }: Scenario) {
  const walls = blocks.map((entry, i) => ({ entry, side: null, path: ['blocks', i] }));
  const units = sides.flatMap(({ pieces }, side) =>
    pieces.map((entry, i) => ({ entry, side, path: ['sides', side, 'pieces', i] })),
  );
  return [...walls, ...units].map((toy) => ({
    ...toy,
    facing: toy.entry.facing ?? (toy.side ?? 0) * 180,
    model: modelOf(toy.entry, toy.side, rules),
  }));
}
