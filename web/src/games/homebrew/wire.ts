import type { Play } from '../../play/panel';
import type { Placed } from '../../table/pieces';
import type * as wire from '../../wire/homebrew';

export type * from '../../wire/homebrew';
export type { Side, Text } from '../../wire/protocol';

export type PieceScene = wire.Scene['pieces'][number];

/** A piece as it is drawn. */
export type Model = Placed<PieceScene> & { drawing: wire.Drawing; opacity?: number; height?: number };

export interface Types {
  scene: wire.Scene;
  action: wire.Action;
  event: wire.Event;
  query: wire.Query;
  preview: wire.Preview;
  edit: wire.Edit;
}
export type Battle = Play<Types>;
