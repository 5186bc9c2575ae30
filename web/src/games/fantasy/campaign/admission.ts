/** Which key this browser shows at a campaign. */

import { address } from '../../../app/router.svelte';
import { recall, remember } from '../../../app/storage';
import { keepInAddress, ownKeyFor, swapForOwnKey } from '../../../online/own-key';
import { Failure, request } from '../../../server/request';
import { visitor } from '../../../server/visitor.svelte';
import type { Council, Health } from '../../../wire/protocol';
import { warRoutes } from './routes';

export const isFriends = ({ summary, yours }: Council): boolean =>
  summary.friend !== null && yours.includes(summary.friend);

/** Tries the link in the address, or with none the key that is remembered, so that a battle's page can lead back here. */
export async function admit(id: string): Promise<{ key: string; council: Council }> {
  const given = address.searchParams.get('key');
  const known = given ?? recall(`campaign.${id}`);
  const candidates = [given ? null : '', known && ownKeyFor(known), known].filter((key) => key !== null);
  let refusal: unknown;
  for (const key of candidates) {
    try {
      const council = await warRoutes(id, key).sit(null);
      if (isFriends(council)) return await settleIn(id, key, council);
      if (key === candidates.at(-1) || !key) return { key: '', council };
    } catch (error) {
      if (Failure.of(error).kind !== 'forbidden') throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** A host who tries the friend's link does not use it up. */
async function settleIn(id: string, shown: string, council: Council) {
  visitor.isGuest = !(await request<Health>('GET', '/health')).owner;
  const isSwapped = visitor.isGuest && council.invited;
  const key = isSwapped
    ? await swapForOwnKey(shown, (key, own) => warRoutes(id, key).join({ key: own }))
    : shown;
  remember(`campaign.${id}`, key);
  keepInAddress(`/campaigns/${id}`, key);
  return { key, council: isSwapped ? await warRoutes(id, key).sit(null) : council };
}
