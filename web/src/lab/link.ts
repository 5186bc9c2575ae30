import type { Ingredients } from '../wire/protocol';

/** What another page hands to the lab: a battle to playtest, or two to compare. */
export interface Handed {
  battle: Ingredients;
  other?: Ingredients;
}

/** A page that fills in the lab's form, and starts the run unless it is the site's and is entered from outside. */
export const labLink = (handed: Handed): string => `/lab#${encodeURIComponent(JSON.stringify(handed))}`;

/** The object in an address's `#` part, or null. The server checks what is in it. */
export function inHash<T extends object>(hash: string): Partial<T> | null {
  try {
    const content: unknown = JSON.parse(decodeURIComponent(hash.slice(1)));
    return typeof content === 'object' ? content : null;
  } catch {
    return null;
  }
}
