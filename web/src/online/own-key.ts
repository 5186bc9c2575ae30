/** The private key that takes the place of an invitation, so that whoever sent the link cannot use it too. */

import { address, go } from '../app/router.svelte';
import { recall, remember } from '../app/storage';

/** The key that this browser made for an invitation, if it has made one. */
export const ownKeyFor = (invitation: string): string | null => recall(`key.${invitation}`);

/**
 * Swaps an invitation for a key, by `join`, and returns the key. It is kept before it is sent, and tried in the
 * invitation's place, in case an earlier answer was lost.
 */
export async function swapForOwnKey(
  invitation: string,
  join: (shown: string, own: string) => Promise<unknown>,
): Promise<string> {
  const own = ownKeyFor(invitation) ?? randomKey();
  remember(`key.${invitation}`, own);
  await join(invitation, own).catch((error) => join(own, own).catch(() => Promise.reject(error)));
  return own;
}

/** A browser may forget what a page has stored, as Safari does after a week, and still keep its tabs and history. */
export function keepInAddress(page: string, key: string): void {
  if (address.pathname !== page) return;
  const keyed = new URL(address.href);
  keyed.searchParams.set('key', key);
  go(keyed.href, { replace: true });
}

function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
