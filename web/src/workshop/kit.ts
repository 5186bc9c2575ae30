/**
 * What a game lends the workshop: its art, and where its files keep things that stand on the table. It is the
 * default export of `games/KEY/kit/index.ts`. Whether a file is sound is still the server's word alone.
 */

import type { Component } from 'svelte';
import { isBuiltIn } from '../games/registry';
import type { Base } from '../table/bases';
import type { GroundName } from '../table/grounds';
import type { Point } from '../table/plane';
import type { Feature } from '../table/terrain/feature';
import type { Pictures } from '../wire/protocol';
import type { Path } from './content';

/** Something with a place and a fixed shape: a piece, a flag, a wall. */
export interface Spot {
  type: 'spot';
  /** Where the file keeps its place. */
  path: Path;
  /** Null while it is off the table. */
  at: Point | null;
  base: Base;
  /** How far its figure stands up out of that, in inches. */
  height?: number;
  facing?: { path: Path; degrees: number };
  /** Whether it may be left for its player to deploy. */
  deployable?: boolean;
}

/** Ground with corners that can be moved. A box is written as two opposite corners. */
export interface Area {
  type: 'outline' | 'box';
  path: Path;
  corners: readonly Point[];
}

export interface Thing {
  /** The entry of the file that it is. */
  path: Path;
  label: string;
  /** What its label leaves unsaid, such as a named unit's troop type. */
  note?: string;
  side?: number;
  picture?: Picture;
  shape: Spot | Area;
}

/** `known` is what it is, the most particular first: its name, and then the keys of its kinds. */
export interface Looks {
  drawing: string;
  side: number;
  known?: readonly (string | undefined)[];
}

export type Picture = Looks | { terrain: Feature['kind'] };

/** Something in the tray, to put on the table. */
export interface Ware {
  group: string;
  label: string;
  /** The side that it is for. The tray shows one side's at a time. */
  side?: number;
  picture?: Picture;
  /** The list that it joins, or the key that it sets. */
  goes: { into: Path } | { at: Path };
  make(at: Point): unknown;
}

/** What every game's scenario file has, with its defaults filled in and its rules in full. */
export interface AnyScenario {
  table: { width: number; depth: number };
  terrain?: Feature[];
  /** A user's game has its own kinds of ground, each of which says how it is drawn. */
  rules?: object & { grounds?: Record<string, { look?: Feature['kind'] }> };
}

/** `Scene` is the last sound opening's, and each `Entry` is what the server says that an entry of the file stands on. */
export interface Kit<Scenario = never, Scene = never, Entry = never> {
  /** A drawing in a square of `--portrait`. */
  Portrait: Component<{ drawing: string; side: number }>;
  /** SVG in inches: all that stands on the table. */
  Pieces: Component<{ scenario: Scenario; scene: Scene | null; entries: Entry[]; pictures: Pictures }>;
  /** In place of the cloth. */
  Backdrop?: Component<{ scenario: Scenario }>;
  ground?(scene: Scene | null): GroundName;
  /** All but the terrain. */
  things(scenario: Scenario, entries: Entry[]): Thing[];
  tray(scenario: Scenario): Ware[];
  /** What a side comes to, such as its points. */
  sumUp?(scenario: Scenario, entries: Entry[], side: number): string | undefined;
  /** The scenario without what would spoil it for someone who has yet to play it, such as where an ambush lies. */
  unspoilt?(scenario: Scenario): Scenario;
  /** Keys of a piece that a copy of it does not get, besides its name. */
  personal?: readonly string[];
  /** Keys that only a position part-way through a battle needs. The form folds them away. */
  midBattle: readonly string[];
  /** The key for the picture of a piece that is of no row, if the game has such pieces. */
  plainPiece?: [string];
  /** Tables of the rules whose rows have a drawing, but are no pieces. */
  notPieces?: readonly string[];
  /** CSS that overrides the sides' colours. */
  colours?: string;
}

const kits = import.meta.glob<Kit>('../games/*/kit/index.ts', { import: 'default' });

/** Null for a game with no kit, whose files are then edited by the form alone. */
export const loadKit = async (game: string): Promise<Kit | null> =>
  (await kits[`../games/${isBuiltIn(game) ? game : 'homebrew'}/kit/index.ts`]?.()) ?? null;
