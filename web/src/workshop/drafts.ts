/** Changes that are not on the shelf yet. This browser keeps them, sound or not, until they are saved or dropped. */

import { parsed } from '../app/storage';
import { isTable, type Content } from './content';

export interface Draft {
  /** The saved file's id, or one of our own for a file that has never been saved. */
  id: string;
  /** The saved revision that it was made from, or 0. */
  revision: number;
  content: Content;
  /** In seconds since 1970. */
  updated: number;
}

const PREFIX = 'sandtable.draft.';

/** Drafts that the browser refused to store, which last until a reload. */
const unstored = new Map<string, Draft>();

function stored(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const found = keys.map((key) => parsed(localStorage.getItem(key)));
    return found.filter((draft) => typeof draft?.id === 'string' && isTable(draft.content));
  } catch {
    return [];
  }
}

export const drafts = {
  all: (): Draft[] => [...unstored.values(), ...stored().filter(({ id }) => !unstored.has(id))],

  /** Whether a reload now would lose something. */
  atRisk: (): boolean => unstored.size > 0,

  keep(id: string, revision: number, content: Content): void {
    const draft = { id, revision, content, updated: Date.now() / 1000 };
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify(draft));
      unstored.delete(id);
    } catch {
      unstored.set(id, draft);
    }
  },

  drop(id: string): void {
    unstored.delete(id);
    if (stored().length) localStorage.removeItem(PREFIX + id);
  },

  /** Begins a file that is not on the shelf, and returns its id. */
  begin(content: Content, prefix = 'new-'): string {
    const id = `${prefix}${crypto.getRandomValues(new Uint32Array(1)).join('')}`;
    drafts.keep(id, 0, content);
    return id;
  },
};
