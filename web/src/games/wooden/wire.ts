import type { Draw, Play } from '../../play/panel';
import type { Oblong } from '../../table/bases';
import type { Side } from '../../wire/protocol';
import type * as wire from '../../wire/wooden';

export type * from '../../wire/wooden';
export type { Side, Text } from '../../wire/protocol';

/** Every unit has a side and a front. */
export type UnitScene = wire.Scene['pieces'][number] & { side: Side; base: Oblong };
export type Scene = Omit<wire.Scene, 'pieces'> & { pieces: UnitScene[] };
export type Move = wire.Preview['moves'][number];

export interface Types {
  scene: Scene;
  action: wire.Action;
  event: wire.Event;
  query: wire.Query;
  preview: wire.Preview;
  film: wire.Film;
  edit: wire.Edit;
}
export type Battle = Play<Types>;
export type Toss = Draw<Types>;
