import type { Wire } from '../play/panel';
import type { TableSize } from '../table/camera.svelte';
import type { Touch } from '../table/gestures';
import type { Side } from '../wire/protocol';
import type { Pose, Shape } from './shape';

/** What a game tells the umpire's hand. It only words edits: the server judges them. */
export interface UmpireKit<W extends Wire> {
  size(scene: W['scene']): TableSize;
  pieces(scene: W['scene']): Piece<W['edit']>[];
  /** The key of the piece under a pointer, for figures that stand taller than their bases. */
  keyAt?(touch: Touch): string | undefined;
  /** Which piece an edit changes and where it would go, to show a proposal. */
  read(edit: W['edit'], scene: W['scene']): { key: string; pose?: Pose } | null;
}

/** Anything that the umpire can change. */
export interface Piece<Edit = unknown> {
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
  shape: Shape;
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
export type Standing = Piece & { body: Body & { pose: Pose } };

export const isStanding = (piece: Piece): piece is Standing => !piece.absent && !!piece.body?.pose;
