import { beside } from '../../../table/bases';
import { radians, type Point } from '../../../table/plane';
import type { AnyScenario } from '../../../workshop/kit';
import { entryAt } from '../../../workshop/scenario/things';
import type { Entry, Pose, Troop } from '../wire';

export const TROOPS: Troop[] = ['infantry', 'cavalry', 'artillery', 'commander'];

interface Toy {
  at?: Point;
  facing?: number;
  name?: string;
  count?: number;
  troop?: Troop;
  veteran?: boolean;
  long?: number;
}

/** As much of a scenario file as is drawn. */
export interface Scenario extends AnyScenario {
  blocks?: Toy[];
  objectives?: { name: string; outline: Point[] }[];
  sides: { flag?: Point; pieces: Toy[] }[];
}

/** The walls and then the units, each with how the server says that it stands, once it has said. */
export function toysIn({ blocks = [], sides }: Scenario, entries: readonly Entry[]) {
  const walls = blocks.map((toy, i) => ({ ...toy, side: null, path: ['blocks', i] }));
  const units = sides.flatMap(({ pieces }, side) =>
    pieces.map((toy, i) => ({ ...toy, side, path: ['sides', side, 'pieces', i] })),
  );
  return [...walls, ...units].map((toy) => {
    const entry = entryAt(entries, toy.path);
    // Where the file gives the pose of each figure or block, as after a toss, it cannot be dragged.
    const isLoose = 'each' in toy || 'pose' in toy;
    return {
      ...toy,
      entry,
      isLoose,
      facing: toy.facing ?? (toy.side ?? 0) * 180,
      base: entry?.base ?? { width: 6, depth: 3 },
    };
  });
}

/** A pose about the origin, once that is moved to a place and turned. */
export function moved([x, y, z, i, j, k, w]: Pose, at: Point, facing: number): Pose {
  const [sin, cos] = [Math.sin(radians(-facing) / 2), Math.cos(radians(-facing) / 2)];
  return [
    ...beside({ at, facing }, x, y),
    z,
    cos * i - sin * j,
    cos * j + sin * i,
    cos * k + sin * w,
    cos * w - sin * k,
  ];
}
