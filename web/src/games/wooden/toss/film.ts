/** Reading the server's film: where everything is at a moment, and how fast to run it. */

import { clamp, mix } from '../../../table/plane';
import type { Ball, Motion } from '../layout';
import { blend, type Place } from '../space';
import type { BallFlight, Film, Pose, Track } from '../wire';

/** The keys on either side of a time, and how far it is between them. */
function around<Key extends readonly [number, ...unknown[]]>(keys: readonly Key[], seconds: number) {
  const next = keys.findIndex(([time]) => time > seconds);
  const [from, to] = next < 0 ? [keys.at(-1), keys.at(-1)] : [keys[Math.max(next - 1, 0)], keys[next]];
  return from && to && { from, to, share: from === to ? 0 : (seconds - from[0]) / (to[0] - from[0]) };
}

function posesAt(tracks: readonly Track[], seconds: number): Map<number, Pose> {
  const poses = new Map<number, Pose>();
  for (const { number, keys } of tracks) {
    const span = around(keys, seconds);
    if (span) poses.set(number, blend(span.from[1], span.to[1], span.share));
  }
  return poses;
}

export const motionAt = (film: Film, seconds: number): Motion => ({
  figures: posesAt(film.figures, seconds),
  blocks: posesAt(film.blocks, seconds),
});

export function placeAt({ keys }: BallFlight, seconds: number): Place {
  const span = around(keys, seconds);
  const axis = (index: 1 | 2 | 3) => (span ? mix(span.from[index], span.to[index], span.share) : 0);
  return [axis(1), axis(2), axis(3)];
}

/** A ball that breaks a rule keeps its whole wake, which shows what it did. */
export function ballsAt(film: Film, seconds: number): Ball[] {
  return film.balls.map((flight) => {
    const { keys, fate, dead_from: dead } = flight;
    const since = fate.type === 'foul' || fate.type === 'bounce_back' ? 0 : seconds - 0.22;
    const at = placeAt(flight, seconds);
    const wake = keys.filter(([time]) => time >= since && time < seconds).map(([, ...place]): Place => place);
    return { at, dead: dead !== null && seconds >= dead, wake: [...wake, at] };
  });
}

/** When a ball passes closest to a point of the floor, at or after a time. */
export function passing({ keys }: BallFlight, [x, y]: readonly [number, number], after = 0): number {
  const off = (key: BallFlight['keys'][number]) => Math.hypot(key[1] - x, key[2] - y);
  return keys.filter(([time]) => time >= after).toSorted((a, b) => off(a) - off(b))[0]?.[0] ?? after;
}

/** A stretch of the film, and how many times slower than life it is shown. */
interface Stretch {
  from: number;
  to: number;
  slow: number;
}

/** A real toss is over in a blink, so the flight is slowed, and the blow itself slowed more. */
export function pacing(blow: number, end: number): Stretch[] {
  const cuts = [0, blow - 0.05, blow + 0.16, blow + 0.7, end].map((time) => clamp(time, 0, end));
  return [2.4, 4.5, 1.7, 1]
    .map((slow, index) => ({ from: cuts[index] ?? 0, to: cuts[index + 1] ?? end, slow }))
    .filter(({ from, to }) => to > from);
}
