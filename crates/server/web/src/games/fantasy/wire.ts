import type { Play } from '../../play/panel';
import type { Action, Event, Orders, Preview, Query, Scene } from '../../wire/fantasy';

export type * from '../../wire/fantasy';
export type { Side, Text } from '../../wire/protocol';

export type Battle = Play<{
  scene: Scene;
  action: Action;
  event: Event;
  query: Query;
  preview: Preview;
  orders: Orders;
}>;
