import type { Play } from '../../play/panel';
import type { Action, Edit, Event, Orders, Preview, Query, Scene } from '../../wire/fantasy';

export type * from '../../wire/fantasy';
export type { Side, Text } from '../../wire/protocol';

export interface Types {
  scene: Scene;
  action: Action;
  event: Event;
  query: Query;
  preview: Preview;
  orders: Orders;
  edit: Edit;
}
export type Battle = Play<Types>;
