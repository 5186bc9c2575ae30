import type { Play } from '../../play/panel';
import type { Hand } from '../../table/hand.svelte';
import type * as wire from '../../wire/hominids';

export type * from '../../wire/hominids';
export type { Side, Text } from '../../wire/protocol';

/** Every base is round. */
export type PieceScene = wire.Scene['pieces'][number] & { base: number };
export type Scene = Omit<wire.Scene, 'pieces'> & { pieces: PieceScene[] };

export interface Types {
  scene: Scene;
  action: wire.Action;
  event: wire.Event;
  query: wire.Query;
  preview: wire.Preview;
  edit: wire.Edit;
}
export type Battle = Play<Types>;
export type HominidHand = Hand<Types>;
