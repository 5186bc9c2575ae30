import type { GameEntry } from './entry';

/** Each folder here with an `index.ts` is a game, named by its key in the catalogue. */
const folders = import.meta.glob<GameEntry>('./*/index.ts', { eager: true, import: 'default' });

export const ENTRIES: GameEntry[] = Object.values(folders);

export const entryOf = (game: string): GameEntry | undefined => folders[`./${game}/index.ts`];
