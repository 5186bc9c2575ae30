import type { Placed } from '../../table/pieces';
import { clamp, distance, type Point } from '../../table/plane';
import type { PoseName } from './art/poses';
import type { PieceScene, Scene } from './wire';

/** What an animation changes about a piece until the next scene arrives. */
interface Acting {
  pose?: PoseName;
  /** A point to turn toward. */
  watching?: Point;
  /** How far the figure has left its base, in inches: by a lunge, and by a hop. */
  lunge?: Point;
  hop?: number;
  /** From 0, upright, to 1, flat on its back. */
  fall?: number;
}

/** How a piece is drawn. Its base is true to the rules; the figure on it is larger than life. */
export interface Stance extends Placed<PieceScene>, Acting {
  opacity?: number;
  /** Its place in its tribe. */
  index: number;
  /** Where the figure's feet are. In a crowd it steps aside, so that every face can be seen. */
  feet: Point;
  height: number;
  /** 1 if it faces the viewer's right. */
  faces: 1 | -1;
  hop: number;
  fall: number;
}

export function stancesOf(
  placed: readonly (Placed<PieceScene> & Acting)[],
  { depth, pieces }: Pick<Scene, 'depth' | 'pieces'>,
  lens: { scale: number; sign: 1 | -1 },
): Stance[] {
  const upright = placed.filter(({ status }) => status === 'standing');
  // About 66 pixels tall, but never so tall as to hide a neighbour three inches off.
  const roomy = clamp(66 / lens.scale, 2, 2.9);

  return placed.map((piece): Stance => {
    const fallen = piece.status === 'fallen';
    let [nearest, foe, aside] = [Infinity, { gap: Infinity, at: piece.at }, 0];
    for (const other of fallen ? [] : upright) {
      if (other === piece) continue;
      const gap = distance(piece.at, other.at);
      nearest = Math.min(nearest, gap);
      if (other.side !== piece.side && gap < foe.gap) foe = { gap, at: other.at };
      const across = piece.at[0] - other.at[0];
      const cover = Math.max(1 - Math.abs(piece.at[1] - other.at[1]) / roomy, 0) ** 0.5;
      aside += Math.sign(across || piece.id - other.id) * Math.max(roomy * 0.6 - Math.abs(across), 0) * cover;
    }
    const squeeze = fallen ? 0.8 : clamp(0.42 + nearest * 0.2, 0.6, 1);
    const step = clamp(aside * 0.45, -0.6, 0.6);
    const toward = (piece.watching ?? foe.at)[0] - piece.at[0] - step;
    // At the far edge there is only the table's frame to stand up against.
    const headroom = Math.max((lens.sign > 0 ? depth - piece.at[1] : piece.at[1]) + 1, 1.7);
    const [dx, dy] = piece.lunge ?? [0, 0];
    // Toe to toe, each stands back, so that the nearer does not hide the farther.
    const back = foe.gap < 2 ? clamp(piece.at[1] - foe.at[1], -1, 1) * Math.min(2 - foe.gap, 1) * 0.5 : 0;
    return {
      ...piece,
      index: piece.id - pieces.findIndex(({ side }) => side === piece.side),
      feet: [piece.at[0] + step + dx, piece.at[1] + back + dy],
      height: Math.min(roomy * squeeze * piece.base ** 0.55, headroom),
      faces: (Math.abs(toward) < 0.05 ? (piece.side ? -1 : 1) : toward * lens.sign) > 0 ? 1 : -1,
      hop: piece.hop ?? 0,
      fall: piece.fall ?? (fallen ? 1 : 0),
    };
  });
}

/** The standing piece whose base or figure is at a point, give or take `slop` inches. */
export function stanceAt(
  stances: readonly Stance[],
  at: Point,
  slop: number,
  sign: 1 | -1,
): Stance | undefined {
  // Each is 0 in the middle of its shape and 1 at the edge. A base is exact, so it outranks a figure.
  const offness = ({ at: centre, base, feet, height }: Stance) => {
    const onBase = distance(at, centre) / (base / 2);
    if (onBase <= 1) return onBase - 1;
    const up = (at[1] - feet[1]) * sign - height * 0.5;
    const onFigure = Math.hypot((at[0] - feet[0]) / (height * 0.3 + slop), up / (height * 0.52 + slop));
    return Math.min(onFigure, distance(at, centre) / (base / 2 + slop));
  };
  return stances
    .filter((stance) => stance.status === 'standing' && offness(stance) <= 1)
    .sort((a, b) => offness(a) - offness(b))[0];
}
