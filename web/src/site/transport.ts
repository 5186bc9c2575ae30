import type { Transport } from '../server/transport';
import type { Order, Tidings } from './messages';

/** Who hears the worker's tidings, by the id of the request or feed. */
const listeners = new Map<number, (tidings: Tidings) => void>();
let lastId = 0;
let worker: Worker | undefined;

const tell = (order: Order) => worker?.postMessage(order);
const tellVisibility = () => tell({ type: 'visibility', hidden: document.hidden });
document.addEventListener('visibilitychange', tellVisibility);

function start(): void {
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Tidings>) =>
    data.type === 'dead' ? bury(data.why) : listeners.get(data.id)?.(data);
  worker.onerror = (event) => {
    event.preventDefault();
    bury(
      event.message
        ? `Sandtable had to start again (${event.message}). Your games are as they were last stored. Try that again.`
        : 'Sandtable could not be fetched. Check the connection, and try again.',
    );
  };
  tell({ type: 'start', site: location.origin + location.pathname, cores: navigator.hardwareConcurrency });
  tellVisibility();
}

/** The next request starts another worker. */
function bury(why: string): void {
  worker?.terminate();
  worker = undefined;
  for (const hear of [...listeners.values()]) hear({ type: 'dead', why });
}

/** Returns how to stop listening. */
function send(order: (id: number) => Order, hear: (tidings: Tidings) => void): () => void {
  const id = ++lastId;
  if (!worker) start();
  listeners.set(id, (tidings) => {
    if (tidings.type !== 'notice') listeners.delete(id);
    hear(tidings);
  });
  tell(order(id));
  return () => void (listeners.delete(id) && tell({ type: 'drop', id }));
}

/** The application in a worker of this tab's own. */
export const transport: Transport = {
  async ask({ method, route, body, signal }) {
    if (route === '/catalogue')
      return new Response(new Blob([JSON.stringify((await import('virtual:catalogue')).default)]));
    signal?.throwIfAborted();
    return new Promise((answered, failed) => {
      const drop = send(
        (id) => ({ type: 'ask', id, method, route, body }),
        (tidings) => {
          if (tidings.type === 'answer')
            answered(new Response(tidings.status === 204 ? null : tidings.body, tidings));
          if (tidings.type === 'dead') failed(new Error(tidings.why));
        },
      );
      signal?.addEventListener('abort', () => {
        drop();
        failed(signal.reason);
      });
    });
  },

  follow: (route, hear, closed) =>
    send(
      (id) => ({ type: 'follow', id, route }),
      (tidings) => (tidings.type === 'notice' ? hear(tidings.text) : closed()),
    ),
};
