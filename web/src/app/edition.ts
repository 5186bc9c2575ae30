/** Whether this is the browser edition, a static site that holds the whole program, and not the installed one's client. */
export const IS_SITE = import.meta.env.MODE === 'site';

/** What to say when a part of the client that is fetched on demand does not come. */
export const NOT_FETCHED = IS_SITE
  ? 'This part of Sandtable could not be fetched. Check your connection, and reload this page.'
  : 'Sandtable is not answering. Start it, and reload this page.';
