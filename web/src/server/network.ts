import type { Transport } from './transport';

/** The installed program, over HTTP and WebSocket. The browser edition is built with `site/transport.ts` in its place. */
export const transport: Transport = {
  ask: ({ route, ...options }) =>
    fetch(`/api${route}`, options).catch(() => {
      throw new Error('Sandtable is not answering. Is it still running?');
    }),

  follow(route, hear, closed) {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api${route}`);
    socket.onmessage = ({ data }: MessageEvent<string>) => hear(data);
    socket.onclose = closed;
    return () => {
      socket.onmessage = socket.onclose = null;
      socket.close();
    };
  },
};
