/** The service worker, which holds a copy of the whole site. `site/offline.ts`, beside `src`, builds it. */

import { onReturn } from '../server/fresh.svelte';
import { holdBackUpdates, takeOverAtRest } from './takeover';

const SCRIPT = new URL('sw.js', location.href).href;

export const offline = $state({
  /** `failed` if the browser refused, or the network dropped before all was fetched. */
  copy: 'none' as 'none' | 'fetching' | 'ready' | 'failed',
  isUpdateWaiting: false,
});

/** Call it as the tab opens. Once a new version has taken over, the old one's files are gone, so the tab must reload. */
export function followVersions(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  holdBackUpdates();
  // At a first visit the page has no worker, or that of a site in a folder above.
  const isOurs = () => workers.controller?.scriptURL === SCRIPT;
  let wasOurs = isOurs();
  workers.addEventListener('controllerchange', () => {
    if (wasOurs) location.reload();
    wasOurs = isOurs();
  });
}

function watch(registration: ServiceWorkerRegistration): void {
  const { installing, waiting, active } = registration;
  offline.copy = active ? 'ready' : installing || waiting ? 'fetching' : 'failed';
  offline.isUpdateWaiting = !!active && !!waiting;
  if (offline.isUpdateWaiting) takeOverAtRest(registration);
  // A worker that has failed is still in its registration as it says so.
  const again = () => setTimeout(() => watch(registration));
  registration.onupdatefound = again;
  for (const worker of [installing, waiting]) if (worker) worker.onstatechange = again;
}

async function fetchNewest(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register(SCRIPT);
    watch(registration);
    if (registration.active) await registration.update();
  } catch {
    if (offline.copy !== 'ready') offline.copy = 'failed';
  }
}

/** Fetches the copy, and looks for a newer one whenever the user or the network comes back. */
export function keepACopy(): void {
  void fetchNewest();
  onReturn(fetchNewest);
  addEventListener('online', fetchNewest);
}
