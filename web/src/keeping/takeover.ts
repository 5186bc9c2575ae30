/**
 * When a new version takes over, which reloads every tab. Each tab holds a shared lock for as long as that could
 * disturb it, and only a tab that gets the lock to itself lets the new version in.
 */

import { address } from '../app/router.svelte';
import { lab } from '../lab/routes';
import { drafts } from '../workshop/drafts';
import { safety } from './safety.svelte';

const LOCK = `sandtable in use at ${new URL('.', location.href).pathname}`;
/** The pages on which nothing is ever half done, outside a dialog. */
const RESTFUL = ['/', '/storage'];
/** In milliseconds. What a press began, such as a game, has opened its page by the end of `QUIET`. */
const [LOOK_EVERY, QUIET] = [500, 2000];

let release: (() => void) | null = null;
let lastPress = 0;
let isLooking = false;

function hold(): void {
  if (release) return;
  const released = new Promise<void>((resolve) => (release = resolve));
  // A browser that refuses locks refuses the service worker too.
  navigator.locks?.request(LOCK, { mode: 'shared' }, () => released).catch(() => null);
}

export function holdBackUpdates(): void {
  hold();
  for (const type of ['pointerdown', 'keydown', 'click', 'change', 'popstate'])
    addEventListener(type, () => ((lastPress = Date.now()), hold()), { capture: true });
}

const looksAtRest = (): boolean =>
  RESTFUL.includes(address.pathname) &&
  Date.now() - lastPress > QUIET &&
  !document.querySelector('dialog[open], [type=file]:focus, [aria-busy=true]');

/** Lab runs, finished or not, end with their tab, and so does whatever the browser would not store. */
async function wouldLoseWork(): Promise<boolean> {
  if (drafts.atRisk() || safety.value?.is_kept === false) return true;
  return (await lab.runs().catch(() => [])).length > 0;
}

async function look(registration: ServiceWorkerRegistration): Promise<void> {
  if (!registration.waiting || !looksAtRest() || (await wouldLoseWork()) || !looksAtRest()) return hold();
  release?.();
  release = null;
  await navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => {
    if (lock) registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  });
}

/** Lets the version that is waiting take over, as soon as every tab is at rest. */
export function takeOverAtRest(registration: ServiceWorkerRegistration): void {
  if (isLooking || !navigator.locks) return;
  isLooking = true;
  const again = () => setTimeout(() => look(registration).finally(again), LOOK_EVERY);
  again();
}
