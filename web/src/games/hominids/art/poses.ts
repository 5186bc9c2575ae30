import type { Point } from '../../../table/plane';

export type Mood = 'calm' | 'cross' | 'roaring' | 'hurt' | 'glad' | 'dead';

/** The elbow and the hand, from the shoulder. */
type Arm = readonly [Point, Point];

export interface Pose {
  near: Arm;
  far: Arm;
  /** Degrees forward from the hips. */
  lean: number;
  /** How far apart the feet are. */
  stride: number;
  /** What is in the near hand. */
  holds?: 'rock' | 'club';
  mood?: Mood;
}

// prettier-ignore
export const POSES = {
  stand: { near: [[-11, 20], [-7, 42]], far: [[11, 20], [10, 42]], lean: 0, stride: 12 },
  rock: { near: [[-17, 2], [-19, -19]], far: [[11, 20], [10, 42]], lean: -2, stride: 13, holds: 'rock' },
  windUp: { near: [[-17, -10], [-19, -32]], far: [[18, 4], [33, -4]], lean: -13, stride: 17, holds: 'rock', mood: 'cross' },
  hurl: { near: [[28, 22], [60, 12]], far: [[4, 20], [-8, 36]], lean: 15, stride: 19, mood: 'roaring' },
  run: { near: [[-19, 10], [-20, 30]], far: [[14, 16], [30, 6]], lean: 14, stride: 22 },
  lope: { near: [[0, 21], [17, 33]], far: [[2, 20], [2, 40]], lean: 10, stride: 5 },
  club: { near: [[-16, 8], [-21, -12]], far: [[15, 14], [24, 0]], lean: 0, stride: 16, holds: 'club', mood: 'cross' },
  smite: { near: [[20, 17], [42, 12]], far: [[10, 18], [4, 36]], lean: 18, stride: 19, holds: 'club', mood: 'roaring' },
  roar: { near: [[-19, -4], [-17, -27]], far: [[20, -4], [19, -27]], lean: -4, stride: 16, mood: 'roaring' },
  cheer: { near: [[-15, -13], [-17, -36]], far: [[16, -13], [19, -36]], lean: -2, stride: 14, mood: 'glad' },
  flinch: { near: [[-18, 8], [-32, -4]], far: [[16, 4], [20, -16]], lean: -18, stride: 15, mood: 'hurt' },
  fallen: { near: [[-8, 20], [-2, 40]], far: [[12, 14], [14, 34]], lean: 0, stride: 11, mood: 'dead' },
} satisfies Record<string, Pose>;

export type PoseName = keyof typeof POSES;
