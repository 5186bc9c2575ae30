import type { Play } from '../../play/panel';
import type { Action, Event, Preview, Query, Scene } from '../../wire/hominids';

export type * from '../../wire/hominids';
export type { Side, Text } from '../../wire/protocol';

export type Battle = Play<{ scene: Scene; action: Action; event: Event; query: Query; preview: Preview }>;
