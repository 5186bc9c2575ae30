/** Which key this browser shows at a linked game, and how it comes by one. */

import { recall, remember } from '../app/storage';
import { keys, Failure } from '../server/request';
import type { Sitting } from '../wire/protocol';
import { linkRoutes } from './routes';

/** A game that this browser has a seat in. */
export interface Held {
  id: string;
  name: string;
  key: string;
}

const SEATS_KEPT = 200;

export function heldSeats(): Held[] {
  try {
    const held: unknown = JSON.parse(recall('seats') ?? '[]');
    return Array.isArray(held) ? held.filter((seat) => typeof seat?.id === 'string') : [];
  } catch {
    return [];
  }
}

/** A browser may hold several seats of one game, as when a host tries a friend's link. The first stays first. */
export function hold(seat: Held): void {
  const held = heldSeats();
  if (held.some(({ id, key }) => id === seat.id && key === seat.key)) return;
  remember('seats', JSON.stringify([...held, seat].slice(-SEATS_KEPT)));
}

/** Sits down with the link in the address, or the key that was made for it. With no link, any seat that is held will do. */
export async function admit(id: string, sit: () => Promise<Sitting>): Promise<Sitting> {
  const given = new URLSearchParams(location.search).get('key');
  const held = heldSeats().flatMap((seat) => (seat.id === id ? [recall(`key.${seat.key}`) ?? seat.key] : []));
  for (const key of given ? [recall(`key.${given}`)] : held) {
    if (!key) continue;
    keys.set(id, key);
    const sitting = await sit().catch((error) => {
      if (Failure.of(error).kind !== 'forbidden') throw error;
    });
    if (sitting?.company?.you.type === 'player') return sitting;
  }
  if (given) keys.set(id, given);
  else keys.delete(id);
  return sit();
}

/**
 * Takes the seat that `invitation` leads to. Where there are secrets, it swaps the invitation for a key that
 * only this browser knows, which is kept before it is sent in case the answer is lost.
 */
export async function takeSeat(id: string, invitation: string, name: string, hasSecrets: boolean) {
  const key = hasSecrets ? (recall(`key.${invitation}`) ?? randomKey()) : undefined;
  if (key) remember(`key.${invitation}`, key);
  const before = keys.get(id);
  const join = (shown: string) => (keys.set(id, shown), linkRoutes(id).join({ name, key }));
  try {
    await join(invitation).catch((error) =>
      key ? join(key).catch(() => Promise.reject(error)) : Promise.reject(error),
    );
  } catch (error) {
    if (before) keys.set(id, before);
    else keys.delete(id);
    throw error;
  }
  keys.set(id, key ?? invitation);
  if (name) remember('name', name);
  // A browser that keeps nothing still has its address bar.
  if (key && recall(`key.${invitation}`) !== key) history.replaceState(null, '', `/games/${id}?key=${key}`);
}

/** Seats the person who has just started a game as one of its players. */
export async function seatTheHost(id: string, player: number): Promise<void> {
  const routes = linkRoutes(id);
  const [{ links }, { summary, has_secrets: hasSecrets }] = await Promise.all([
    routes.invitations(),
    routes.look(),
  ]);
  const invitation = links.find((link) => link.player === player)?.key;
  if (!invitation) return;
  hold({ id, name: summary.name, key: invitation });
  await takeSeat(id, invitation, '', hasSecrets);
}

function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
