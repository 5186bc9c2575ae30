import { SvelteURL } from 'svelte/reactivity';
import { IS_SITE } from './edition';
import { pageAt, siteHref } from './site-address';

const pageOf = (href: string): string => (IS_SITE ? pageAt(href).href : href);

/** The page that is open, such as `/games/1?key=k`, in either edition. Read it to follow it; change it with `go`. */
export const address = new SvelteURL(pageOf(location.href));

/** The `href` of a page. */
export function to(page: string): string {
  if (!IS_SITE) return page;
  // Some hosts need `index.html` spelt out.
  return siteHref(page) || `./${location.pathname.split('/').at(-1)}`;
}

let cameFromWithin = false;

/** Whether a page may act on its address unasked. Anyone can link to the site, whose address is public. */
export const isAddressTrusted = (): boolean => !IS_SITE || cameFromWithin;

export function go(page: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', to(page));
  cameFromWithin = true;
  address.href = pageOf(location.href);
  if (!replace) scrollTo(0, 0);
}

export function followHistory(): void {
  cameFromWithin = false;
  address.href = pageOf(location.href);
}

/** Turns a plain click on a link to one of our pages into a change of page with no reload. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  const isSamePath = link.pathname === location.pathname;
  if (link.origin !== location.origin || (IS_SITE && !isSamePath)) return;
  if (link.hash && isSamePath && link.search === location.search) return;
  event.preventDefault();
  go(pageOf(link.href));
}
