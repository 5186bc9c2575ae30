import { getContext, setContext, type Component } from 'svelte';
import type { Stop } from './cursor.svelte';
import type { GestureHandler } from './gestures';
import type { KeyHelp } from './KeysDialog.svelte';

/** What the page round a table lays over it, whatever the game. */
export interface Overlay {
  /** While there are any, they take the gestures from the game, and its notes are put away. */
  readonly hands: (GestureHandler & { stops: readonly Stop[]; pointer: string }) | null;
  /** SVG in pixels, over the pieces. */
  Marks: Component;
  /** Buttons beside the ruler. */
  Tools: Component;
  keys: readonly KeyHelp[];
}

const KEY = Symbol('overlay');

export const provideOverlay = (overlay: Overlay) => setContext(KEY, overlay);

/** Undefined unless a game is being played on the table. */
export const useOverlay = () => getContext<Overlay | undefined>(KEY);
