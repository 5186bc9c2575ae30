/** Which key this browser shows at a linked game, and how it comes by one. */

import { untrack } from 'svelte';
import { address } from '../app/router.svelte';
import { parsed, recall, remember } from '../app/storage';
import { Failure, keyQuery, keys } from '../server/request';
import type { Sitting, Summary } from '../wire/protocol';
import { keepInAddress, ownKeyFor, swapForOwnKey } from './own-key';
import { linkRoutes } from './routes';

/** A game that this browser has a seat in. */
export interface Held {
  id: string;
  name: string;
  key: string;
}

const SEATS_KEPT = 200;

export function heldSeats(): Held[] {
  const held: unknown = parsed(recall('seats'));
  return Array.isArray(held) ? held.filter((seat) => typeof seat?.id === 'string') : [];
}

/** A browser may hold several seats of one game, as when a host tries a friend's link. The first stays first. */
export function hold(seat: Held): void {
  const held = heldSeats();
  if (held.some(({ id, key }) => id === seat.id && key === seat.key)) return;
  remember('seats', JSON.stringify([...held, seat].slice(-SEATS_KEPT)));
}

/** Sits down with the link in the address, or the key that was made for it. With no link, any seat that is held will do. */
export async function admit(id: string, sit: () => Promise<Sitting>): Promise<Sitting> {
  // Read once: sitting down changes it.
  const given = untrack(() => address.searchParams.get('key'));
  const held = heldSeats().flatMap((seat) => (seat.id === id ? [ownKeyFor(seat.key) ?? seat.key] : []));
  for (const key of given ? [ownKeyFor(given)] : held) {
    if (!key) continue;
    keys.set(id, key);
    const sitting = await sit().catch((error) => {
      if (Failure.of(error).kind !== 'forbidden') throw error;
    });
    if (sitting?.company?.you.type !== 'player') continue;
    keepInAddress(`/games/${id}`, key);
    return sitting;
  }
  if (given) keys.set(id, given);
  else keys.delete(id);
  return sit();
}

/** Takes the seat that `invitation` leads to, with a key that only this browser knows. */
export async function takeSeat(id: string, invitation: string, name: string): Promise<void> {
  const before = keys.get(id);
  try {
    const join = (shown: string, key: string) => (keys.set(id, shown), linkRoutes(id).join({ name, key }));
    const own = await swapForOwnKey(invitation, join);
    keys.set(id, own);
    keepInAddress(`/games/${id}`, own);
  } catch (error) {
    if (before) keys.set(id, before);
    else keys.delete(id);
    throw error;
  }
  if (name) remember('name', name);
}

/** Seats the person who has just started a game as one of its players. Returns the seat's own link. */
export async function seatTheHost({ id, name }: Summary, player: number): Promise<string> {
  const { links } = await linkRoutes(id).invitations();
  const invitation = links.find((link) => link.player === player)?.key;
  if (invitation) {
    hold({ id, name, key: invitation });
    await takeSeat(id, invitation, '');
  }
  return `/games/${id}?${keyQuery(id)}`;
}
