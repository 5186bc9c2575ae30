import type { Wire } from '../play/panel';
import type { Base, Laid, Pose } from '../table/bases';
import type { Touch } from '../table/gestures';
import type { Piece } from '../table/pieces';
import type { Side } from '../wire/protocol';

/** What a game tells the umpire's hand. It only words edits: the server judges them. */
export interface UmpireKit<W extends Wire> {
  pieces(scene: W['scene']): Editable<W['edit']>[];
  /** Which piece an edit changes and where it would go, to show a proposal. */
  read(edit: W['edit'], scene: W['scene']): { key: string; pose?: Pose } | null;
  /** The piece that is drawn under a pointer, since figures stand taller than their bases. */
  pieceAt?(touch: Touch): { id: number } | undefined;
}

/** Anything that the umpire can change. */
export interface Editable<Edit = unknown> {
  /** For one of the scene's pieces, its id. */
  key: string;
  name: string;
  side: Side | null;
  /** Why it is not on the table, such as "fallen". */
  absent?: string;
  /** Left out for something that cannot be put on the table. */
  body?: Body<Edit>;
  counts: Count<Edit>[];
  deeds: Deed<Edit>[];
}

export interface Body<Edit = unknown> {
  /** Where it stands, or if it is absent, where it last stood. */
  pose: Pose | null;
  base: Base;
  /** Its facing when it has never been on the table. Left out if it has no front. */
  facing?: number;
  /** Whether it jumps into contact with a piece that it is put close to. */
  snaps?: boolean;
  place(pose: Pose): Edit;
}

/** A number that it carries, such as its hits. */
export interface Count<Edit = unknown> {
  label: string;
  value: number;
  set(value: number): Edit;
}

/** A change that takes one press. */
export interface Deed<Edit = unknown> {
  label: string;
  edit: Edit;
}

/** A piece that is on the table. */
export type OnTable = Editable & { body: Body & { pose: Pose } };

export const isStanding = (piece: Editable): piece is OnTable => !piece.absent && !!piece.body?.pose;

export const laidOf = ({ body: { base, pose } }: OnTable): Laid => ({ ...pose, base });

const ABSENT = {
  standing: undefined,
  waiting: 'not deployed',
  coming: 'yet to arrive',
  fallen: 'fallen',
  escaped: 'got away',
};

/** One of the scene's pieces, which `place` puts somewhere else. */
export function movable<Edit>(
  { id, name, side, status, at, facing, base }: Piece,
  place: Body<Edit>['place'],
  snaps = true,
) {
  const body = {
    pose: at && { at, facing },
    base,
    facing: typeof base === 'number' ? undefined : facing,
    snaps,
    place,
  };
  return { key: `${id}`, name, side, absent: ABSENT[status], body };
}
