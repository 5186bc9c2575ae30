/** The site keeps a page's path in its query, so that any static host, under any path, can answer a reload. */

/** The href, relative to the site, of a page such as `/games/1?key=k#replay`. Home's is empty. */
export function siteHref(page: string): string {
  const { pathname, search, hash } = new URL(page, 'https://any.invalid');
  if (pathname === '/' && !search && !hash) return '';
  return `?${encodeURIComponent(pathname).replaceAll('%2F', '/')}${search.replace('?', '&')}${hash}`;
}

/** The page at one of the site's addresses, whose query a social network may have re-encoded, sorted or added to. */
export function pageAt(href: string): URL {
  const page = new URL(href);
  const path = [...page.searchParams.keys()].find((name) => name.startsWith('/')) ?? '/';
  page.searchParams.delete(path);
  page.pathname = path;
  return page;
}
