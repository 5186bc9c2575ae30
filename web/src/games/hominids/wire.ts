import type { Play } from '../../play/panel';
import type { Action, Edit, Event, Preview, Query, Scene } from '../../wire/hominids';

export type * from '../../wire/hominids';
export type { Side, Text } from '../../wire/protocol';

export interface Types {
  scene: Scene;
  action: Action;
  event: Event;
  query: Query;
  preview: Preview;
  edit: Edit;
}
export type Battle = Play<Types>;
