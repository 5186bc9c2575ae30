import type { Notice } from '../wire/protocol';

interface Listener {
  /** Asked afresh for each connection, so that it can say where the last one left off. */
  address(): string;
  hear(notice: Notice): void;
  connected(connected: boolean): void;
}

/** A linked game's company comes every 20 seconds, so a longer silence than this is a dead line. */
const SILENCE = 45_000;

/** Listens to a game's WebSocket, and connects again whenever it drops. Returns how to stop. */
export function listen(listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(watchdog);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  function connect() {
    hangUp();
    socket = new WebSocket(listener.address());
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const notice: Notice = JSON.parse(data);
      if (notice.type !== 'problem') failures = 0;
      listener.connected(true);
      listener.hear(notice);
      if (notice.type === 'company') {
        clearTimeout(watchdog);
        watchdog = setTimeout(connect, SILENCE);
      }
      // Trying again cannot bring back a deleted game or a replaced link.
      if (notice.type === 'problem' && ['forbidden', 'not_found'].includes(notice.problem.kind)) hangUp();
    };
    socket.onclose = () => {
      listener.connected(false);
      retry = setTimeout(connect, Math.min(250 * 2 ** failures++, 4000));
    };
  }

  // A socket that slept with its phone can look open and be dead.
  const wake = () => document.hidden || connect();
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', connect);
  addEventListener('offline', connect);
  connect();

  return () => {
    document.removeEventListener('visibilitychange', wake);
    removeEventListener('online', connect);
    removeEventListener('offline', connect);
    hangUp();
  };
}
