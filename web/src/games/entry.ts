import type { Component } from 'svelte';

/** What a game's folder gives the shell, as the default export of its `index.ts`. */
export interface GameEntry {
  /** A picture for the home page: an SVG of about 640 by 300 that may be cropped. Keep it light. */
  Cover?: Component;
  /** Its first side wears blue and its second red, where other games have it the other way about. */
  blueFirst?: boolean;
  /** It can be played with figures and dice on a real table. */
  ownDice?: boolean;
  /** The keys of a side that a saved army replaces, each as it is where the army does not say. */
  army?: Record<string, unknown>;
  /** Loads the panel. Its one prop is `play: Play<…>` of the game's own types, and it renders a `Desk`. */
  panel(): Promise<{ default: Component<{ play: never }> }>;
  /** Loads the page for a battle with no map, if the game has such battles. */
  tracker?(): Promise<{ default: Component<{ id: string }> }>;
}
