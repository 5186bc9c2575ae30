import type { Draw, Play } from '../../play/panel';
import type { Action, Edit, Event, Film, Preview, Query, Scene } from '../../wire/wooden';

export type * from '../../wire/wooden';
export type { Side, Text } from '../../wire/protocol';

export interface Types {
  scene: Scene;
  action: Action;
  event: Event;
  query: Query;
  preview: Preview;
  film: Film;
  edit: Edit;
}
export type Battle = Play<Types>;
export type Toss = Draw<Types>;
