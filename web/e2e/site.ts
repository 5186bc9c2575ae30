import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { siteHref } from '../src/app/site-address';

export const SITE_DIR = resolve(
  process.env['SANDTABLE_SITE_DIR'] ?? join(import.meta.dirname, '../../target/site'),
);

const PATH = '/club/sand%20table/';

const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** The plainest of static hosts: a folder under a deep path, with no special headers and no fallback to its index. */
export class Site {
  /** The home page's, which ends in a slash. */
  url = '';

  readonly #host = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', this.url);
    const file = pathname.slice(PATH.length) || 'index.html';
    const body = pathname.startsWith(PATH) && (await readFile(join(this.folder, file)).catch(() => null));
    if (!body) return void response.writeHead(404).end();
    response.setHeader('Content-Type', MEDIA_TYPES[extname(file)] ?? 'application/octet-stream').end(body);
  });

  /** Change `folder` to publish another version. */
  constructor(public folder = SITE_DIR) {}

  /** Whoever opens the site owns what is in it. */
  get ownersLink(): string {
    return this.url;
  }

  addressOf(page: string): string {
    return this.url + siteHref(page);
  }

  /** Starts it, or starts it again on the port that it had. */
  async start(): Promise<void> {
    if (!existsSync(join(this.folder, 'index.html'))) throw new Error(`Build ${this.folder} first.`);
    await once(this.#host.listen(this.url ? Number(new URL(this.url).port) : 0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#host.address() as AddressInfo).port}${PATH}`;
  }

  async stop(): Promise<void> {
    const closed = new Promise((done) => this.#host.close(done));
    this.#host.closeAllConnections();
    await closed;
  }
}
