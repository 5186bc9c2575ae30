import { request } from '../server/request';
import type * as wire from '../wire/protocol';
import type { Content } from '../workshop/content';

/** The routes that put a thing into a link, and take it out again. */
export const links = {
  ofFile: (content: Content) => request<wire.Parcel>('POST', '/links', content),
  ofGame: (id: string) => request<wire.Parcel>('GET', `/games/${encodeURIComponent(id)}/link`),
  read: (link: string) => request<wire.Shared>('POST', '/links/read', { link }),
  storeGame: (link: string) => request<wire.Summary>('POST', '/links/games', { link }),
};
