import { address } from '../app/router.svelte';

/** The pages that show what is stored, and hold no work of their own. */
const SHOWS_GAMES = /^\/($|games\/|campaigns\/)/;
const CHANNEL = 'sandtable.restores';

/** A feed only goes forward, so after another tab's restore the page is made afresh, whenever this changes. */
export const restores = $state({ heard: 0 });

let channel: BroadcastChannel | undefined;

export function followRestores(hear: () => void): void {
  channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = () => {
    if (SHOWS_GAMES.test(address.pathname)) restores.heard++;
    hear();
  };
}

export const announceRestore = (): void => channel?.postMessage(null);
