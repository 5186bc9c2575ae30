/** Whether this is the browser edition, a static site that holds the whole program, and not the installed one's client. */
export const IS_SITE = import.meta.env.MODE === 'site';
