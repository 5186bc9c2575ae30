import { request, requestFile } from '../server/request';
import type { Contents, Keeping } from '../wire/protocol';

/** The routes that only the site has. */
export const store = {
  keeping: () => request<Keeping>('GET', '/storage'),
  backup: () => requestFile('GET', '/backup'),
  /** What the last restore replaced. */
  earlier: () => requestFile('GET', '/backup/earlier'),
  contentsOf: (file: Blob) => request<Contents>('POST', '/backup/contents', file),
  restore: (file: Blob) => request<Contents>('PUT', '/backup', file),
};
