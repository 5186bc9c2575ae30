import { recall, remember } from '../app/storage';
import { Fresh } from '../server/fresh.svelte';
import { isEmpty } from './contents';
import { store } from './routes';

/** Firefox puts the question to the user, who should not meet it at every reload. */
const ASK_EVERY = 24 * 3600 * 1000;

/** Missing on a page that was not served securely. */
const browsers = (): StorageManager | undefined => navigator.storage;

/** Asks the browser never to clear the site's storage of its own accord, and says whether it has promised. */
export async function askForPromise(): Promise<boolean> {
  remember('asked-to-keep', String(Date.now()));
  const isPromised =
    (await browsers()
      ?.persist?.()
      .catch(() => false)) ?? false;
  if (isPromised) await safety.refresh();
  return isPromised;
}

/** What the site has stored in this browser, and how safe it is there. */
export const safety = new Fresh(async () => {
  const keeping = await store.keeping();
  const isPromised =
    (await browsers()
      ?.persisted?.()
      .catch(() => false)) ?? false;
  const isAtRisk = keeping.is_kept && !isPromised && !!keeping.contents && !isEmpty(keeping.contents);
  if (isAtRisk && Date.now() - Number(recall('asked-to-keep')) > ASK_EVERY) void askForPromise();
  return { ...keeping, isPromised, isAtRisk };
});

/** The bytes that the site takes up, with its own offline copy, if the browser will say. */
export const bytesUsed = async (): Promise<number | undefined> =>
  (
    await browsers()
      ?.estimate?.()
      .catch(() => undefined)
  )?.usage;
