import type { Play } from '../../play/panel';
import type { Oblong } from '../../table/bases';
import type * as wire from '../../wire/fantasy';
import type { Side } from '../../wire/protocol';

export type * from '../../wire/fantasy';
export type { Side, Text } from '../../wire/protocol';

/** Every unit has a side and a front. */
export type Unit = wire.Scene['pieces'][number] & { side: Side; base: Oblong };
export type Scene = Omit<wire.Scene, 'pieces'> & { pieces: Unit[] };
export type Target = wire.Preview['targets'][number];

export interface Types {
  scene: Scene;
  action: wire.Action;
  event: wire.Event;
  query: wire.Query;
  preview: wire.Preview;
  orders: wire.Orders;
  edit: wire.Edit;
}
export type Battle = Play<Types>;
