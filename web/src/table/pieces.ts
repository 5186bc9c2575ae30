/** What every game's scenes and previews have, whatever else a game adds. */
import type {
  PieceOf,
  PlacementOf,
  PreviewOf,
  QueryOf,
  SceneOf,
  SpecialOrder,
  TargetOf,
} from '../wire/tabletop';
import type { Point } from './plane';

export interface Action {
  type: string;
}
export type Scene = SceneOf<number, Action, { type: string }, unknown, unknown, unknown>;
export type Piece = PieceOf<number, Action, unknown>;
export type Query = QueryOf<number, unknown, never>;
export type Preview = PreviewOf<number, Action, unknown, unknown>;
export type Target = TargetOf<number, Action>;
export type Placement = PlacementOf<number>;

/** A piece whose place is known. */
export type Placed<P extends Piece = Piece> = P & { at: Point };

export const isPlaced = <P extends Piece>(piece: P | undefined): piece is Placed<P> => !!piece?.at;

export const stands = <P extends Piece>(piece: P | undefined): piece is Placed<P> =>
  isPlaced(piece) && piece.status === 'standing';

export const pieceOf = <P extends Piece>(
  { pieces }: { pieces: readonly P[] },
  id: number | null | undefined,
) => pieces.find((piece) => piece.id === id);

/** What to mark, so that a player can see an action before making it. */
export interface Suggested {
  /** The piece that would act. */
  actor?: number;
  /** Those that it would be done to. */
  targets?: number[];
  /** Pieces as they would stand, and the corners that the actor would turn on its way. */
  ghosts?: Placement[];
  via?: Point[];
}

/** Of a special action only the first pick is sure to be a piece. */
export const suggestedBy = ({ action, with: [piece] }: SpecialOrder): Suggested =>
  action === undefined ? {} : { actor: Number(piece) };
