import type { GameEntry } from './entry';

/** Each folder here with an `index.ts` is a game, named by its key in the catalogue. */
const folders = import.meta.glob<GameEntry>('./*/index.ts', { eager: true, import: 'default' });

export const ENTRIES: GameEntry[] = Object.values(folders);

/** Any game that a user has written. */
const OWN_GAME: GameEntry = { ownDice: true, panel: () => import('./homebrew/Panel.svelte') };

export const isBuiltIn = (game: string): boolean => `./${game}/index.ts` in folders;

export const entryOf = (game: string): GameEntry => folders[`./${game}/index.ts`] ?? OWN_GAME;
