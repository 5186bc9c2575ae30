/** The site's requests are messages to a worker, which Playwright cannot see. This wraps `Worker` to reach them. */

import type { APIRequestContext, BrowserContext, Page, Request } from '@playwright/test';
import type { Order, Tidings } from '../src/site/messages';
import { isSite } from './edition';

interface Answer {
  status: number;
  headers: Record<string, string>;
  base64: string;
}

type Body = string | { base64: string } | undefined;

declare global {
  interface Window {
    /** The page's worker, while it has one. */
    siteWorker?: Worker & { ask(method: string, route: string, body: Body): Promise<Answer> };
    /** Patterns for the routes that go by way of the network. */
    exposedRoutes?: string[];
  }
}

const MARK = 'x-exposed';

/** Runs in the page. */
function wrapWorker(mark: string): void {
  // Far above the page's own.
  let lastId = 1_000_000_000;

  window.Worker = class extends Worker {
    readonly #waiting = new Map<number, (answer: Answer) => void>();
    readonly #exposed = new Map<number, AbortController>();

    constructor(...options: ConstructorParameters<typeof Worker>) {
      super(...options);
      window.siteWorker = this;
      this.addEventListener('message', (event: MessageEvent<Tidings>) => {
        const { data } = event;
        if (data.type !== 'answer' || !this.#waiting.has(data.id)) return;
        event.stopImmediatePropagation();
        const base64 = btoa(Array.from(data.body, (byte) => String.fromCharCode(byte)).join(''));
        this.#waiting.get(data.id)?.({ status: data.status, headers: data.headers, base64 });
        this.#waiting.delete(data.id);
      });
    }

    ask(method: string, route: string, sent: Body): Promise<Answer> {
      const body =
        typeof sent === 'object'
          ? new Blob([Uint8Array.from(atob(sent.base64), (byte) => byte.charCodeAt(0))])
          : sent;
      super.postMessage({ type: 'ask', id: ++lastId, method, route, body } satisfies Order);
      return new Promise((answered) => this.#waiting.set(lastId, answered));
    }

    override postMessage(order: Order): void {
      if (order.type === 'drop') this.#exposed.get(order.id)?.abort();
      if (order.type === 'ask' && window.exposedRoutes?.some((routes) => order.route.match(routes)))
        void this.#byNetwork(order);
      else super.postMessage(order);
    }

    override terminate(): void {
      if (window.siteWorker === this) delete window.siteWorker;
      super.terminate();
    }

    async #byNetwork({ id, method, route, body }: Order & { type: 'ask' }): Promise<void> {
      const tell = (data: Tidings) => this.dispatchEvent(new MessageEvent('message', { data }));
      const dropping = new AbortController();
      this.#exposed.set(id, dropping);
      try {
        const response = await fetch(`/api${route}`, {
          method,
          headers: { [mark]: typeof body === 'object' ? 'file' : 'json' },
          body: typeof body === 'object' ? await body.arrayBuffer() : body,
          signal: dropping.signal,
        });
        const [headers, bytes] = [Object.fromEntries(response.headers), await response.arrayBuffer()];
        tell({ type: 'answer', id, status: response.status, headers, body: new Uint8Array(bytes) });
      } catch (error) {
        if (!dropping.signal.aborted) tell({ type: 'dead', why: `${error}` });
      }
    }
  };
}

/** Asks a page's own worker. A blank page is first sent home, to have one. */
async function ask(page: Page, method: string, address: string, data: unknown) {
  if (page.url() === 'about:blank') await page.goto('/');
  const { pathname, search } = new URL(address, page.url());
  const body: Body = Buffer.isBuffer(data)
    ? { base64: data.toString('base64') }
    : typeof data === 'string'
      ? data
      : JSON.stringify(data);
  const { status, headers, base64 } = await page.evaluate(
    async ([method, route, body]) => {
      while (!window.siteWorker) await new Promise((wake) => setTimeout(wake, 10));
      return window.siteWorker.ask(method, route, body);
    },
    [method, pathname.replace(/^\/api/, '') + search, body] as const,
  );
  return { status, headers, body: Buffer.from(base64, 'base64') };
}

/** As much of `page.request` as the specs use. */
function requestsOf(page: Page) {
  const by =
    (usual: string) =>
    async (address: string, { method = usual, data }: Parameters<APIRequestContext['fetch']>[1] = {}) => {
      const { status, headers, body } = await ask(page, method, address, data);
      return {
        ok: () => status < 300,
        status: () => status,
        headers: () => headers,
        body: async () => body,
        text: async () => body.toString(),
        json: async () => JSON.parse(body.toString()),
      };
    };
  return { fetch: by('GET'), get: by('GET'), post: by('POST'), put: by('PUT'), delete: by('DELETE') };
}

/** Makes `page.request` ask the page's worker, for each page that a browser opens from now on. */
export async function reachWorkers(context: BrowserContext): Promise<void> {
  context.on('page', (page) => Object.defineProperty(page, 'request', { value: requestsOf(page) }));
  await context.addInitScript(wrapWorker, MARK);
}

export const isExposed = (request: Request): boolean => MARK in request.headers();

const relayed = new WeakSet<BrowserContext>();

/**
 * Lets `page.route` and the page's request events see these routes in the site, at `/api/…` as in the installed
 * edition. A handler passes a request on to the worker with `route.fallback`, and kills the worker with `route.abort`.
 */
export async function expose(page: Page, routes: RegExp): Promise<void> {
  if (!isSite()) return;
  const add = (routes: string) => void (window.exposedRoutes ??= []).push(routes);
  await page.addInitScript(add, routes.source);
  await page.evaluate(add, routes.source);

  if (relayed.has(page.context())) return;
  relayed.add(page.context());
  await page.context().route('**/api/**', async (route, request) => {
    if (!isExposed(request)) return route.fallback();
    const data = request.headers()[MARK] === 'file' ? request.postDataBuffer() : request.postData();
    await ask(request.frame().page(), request.method(), request.url(), data ?? undefined).then(
      (answer) => route.fulfill(answer),
      // The page has gone, or been reloaded.
      () => route.abort(),
    );
  });
}
