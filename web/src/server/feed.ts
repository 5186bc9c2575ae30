import type { Notice } from '../wire/protocol';
import { transport } from './network';

interface Listener {
  /** Asked afresh for each connection, so that it can say where the last one left off. */
  address(): string;
  hear(notice: Notice): void;
  connected(connected: boolean): void;
}

/** A linked game's company comes every 20 seconds, so a longer silence than this is a dead line. */
const SILENCE = 45_000;

/** Listens to a game's feed, and connects again whenever it drops. Returns how to stop. */
export function listen(listener: Listener): () => void {
  let unfollow: (() => void) | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(watchdog);
    unfollow?.();
  }

  function hear(text: string) {
    const notice: Notice = JSON.parse(text);
    if (notice.type !== 'problem') failures = 0;
    listener.connected(true);
    listener.hear(notice);
    if (notice.type === 'company') {
      clearTimeout(watchdog);
      watchdog = setTimeout(connect, SILENCE);
    }
    // Trying again cannot bring back a deleted game or a replaced link.
    if (notice.type === 'problem' && ['forbidden', 'not_found'].includes(notice.problem.kind)) hangUp();
  }

  function connect() {
    hangUp();
    unfollow = transport.follow(listener.address(), hear, () => {
      listener.connected(false);
      retry = setTimeout(connect, Math.min(250 * 2 ** failures++, 4000));
    });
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
