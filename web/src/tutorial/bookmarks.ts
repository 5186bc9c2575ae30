/** Which games are lessons, and how far this browser has read in each. */
import { parsed, recall, remember } from '../app/storage';
import type { Passed } from './lesson';

export interface Bookmark extends Passed {
  game: string;
  /** The card has been put away. */
  closed: boolean;
}

const KEPT = 30;
/** For a browser that keeps nothing. */
let latest: Bookmark | undefined;

function stored(): Bookmark[] {
  const all: unknown = parsed(recall('lessons'));
  return Array.isArray(all)
    ? all.filter((one) => Array.isArray(one?.read) && Array.isArray(one.skipped))
    : [];
}

export const bookmarkIn = (game: string): Bookmark | undefined =>
  [...stored(), latest].find((bookmark) => bookmark?.game === game);

export function keep(bookmark: Bookmark): void {
  latest = bookmark;
  const others = stored().filter(({ game }) => game !== bookmark.game);
  remember('lessons', JSON.stringify([...others, bookmark].slice(-KEPT)));
}
