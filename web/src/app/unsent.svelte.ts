import { untrack } from 'svelte';
import { forget, parsed, recall, remember } from './storage';

/**
 * Keeps what a form holds through a reload, for as long as it differs from how the form began. Call it as a component
 * is made. `restore` may be given what another version wrote: if it throws, the form stays as it began.
 */
export function keepUnsent<Value>(key: string, read: () => Value, restore: (kept: Value) => void): void {
  const [name, blank] = [`unsent.${key}`, untrack(() => JSON.stringify(read()))];
  const kept = parsed(recall(name));
  try {
    if (kept !== null) restore(kept);
    untrack(read);
  } catch {
    restore(JSON.parse(blank));
  }
  $effect(() => {
    const now = JSON.stringify(read());
    if (now === blank) forget(name);
    else remember(name, now);
  });
}
