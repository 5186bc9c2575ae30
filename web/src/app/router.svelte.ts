import { SvelteURL } from 'svelte/reactivity';

/** The address in the browser's bar. Read it to follow it; change it with `go`. */
export const address = new SvelteURL(location.href);

export function go(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', to);
  address.href = location.href;
  if (!replace) scrollTo(0, 0);
}

export function followHistory(): void {
  address.href = location.href;
}

/** Turns a plain click on a link to one of our pages into a change of page with no reload. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin || link.pathname.startsWith('/api/')) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  go(link.href);
}
