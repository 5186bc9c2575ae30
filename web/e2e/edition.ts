import { test, type Page, type TestInfo } from '@playwright/test';
import { createHash } from 'node:crypto';
import { pageAt, siteHref } from '../src/app/site-address';

/** Whether the running test is of the browser edition. */
export const isSite = (): boolean => test.info().project.name === 'site';

/** The page that is open, such as `/games/1?key=k`, in either edition. */
export const pageOf = (page: Page): URL => (isSite() ? pageAt(page.url()) : new URL(page.url()));

/** Goes to a page as the browser's Forward does, with no reload, so that the site keeps its worker. */
export const turnTo = (page: Page, to: string): Promise<void> =>
  page.evaluate(
    (href) => {
      history.pushState(null, '', href);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    isSite() ? siteHref(to) || '.' : to,
  );

/** With `ONE_EDITION=0` a test with no tag runs in one edition, by a hash of its title. With `1` it runs in the other. */
export function isLeftToOtherEdition({ titlePath, tags }: TestInfo): boolean {
  const half = process.env['ONE_EDITION'];
  if (!half || tags.some((tag) => ['@host', '@site', '@both'].includes(tag))) return false;
  const hash = createHash('sha256').update(titlePath.join('\n')).digest().readUInt8();
  return ((hash + Number(half)) % 2 === 0) === isSite();
}
