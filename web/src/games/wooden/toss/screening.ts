import type { Clock } from '../../../play/clock';
import { bounds, circle, mix, type Point } from '../../../table/plane';
import type { Show } from '../show.svelte';
import { bearing, middleOf } from '../../../table/bases';
import { stands } from '../../../table/pieces';
import { under } from '../space';
import type { Event, Film, Scene } from '../wire';
import { ballsAt, motionAt, pacing, passing, placeAt } from './film';
import { sound } from './sound.svelte';
import { verdictOf } from './verdict';

/** How many times slower again a replay runs. */
const REPLAY = 2.4;
/** The camera's pitch over the fallen. */
const RISEN = 54;

/** The moment and the place that a toss is remembered by: the blow, the fault, or the nearest miss. */
function climax(film: Film, scene: Scene): { blow: number; end: number; points: Point[] } | null {
  const [first] = film.balls;
  const struck = [...film.figures, ...film.blocks].flatMap(({ keys }) =>
    [keys[0], keys.at(-1)].flatMap((key) => (key ? [under(key[1])] : [])),
  );
  if (struck.length && film.impact !== null)
    return {
      blow: film.impact,
      end: Math.min(Math.max(film.settled, film.impact + 0.4), film.seconds),
      points: struck,
    };
  for (const flight of film.balls) {
    const { fate, dead_from: dead } = flight;
    if (fate.type !== 'foul' && fate.type !== 'bounce_back') continue;
    const victim = under(scene.figures[fate.figure]?.pose ?? fate.at);
    if (fate.type === 'foul') {
      // It stops just short of the figure, with the whole flight in view, so that it is plain that it never bounced.
      const blow = Math.max((dead ?? 0) - 0.001, 0);
      return { blow, end: blow, points: [victim, under(placeAt(flight, 0))] };
    }
    const blow = passing(flight, victim, dead ?? 0);
    return { blow, end: blow, points: [victim, fate.at] };
  }
  if (!first) return null;
  const side = scene.pieces[film.unit]?.side;
  const brushes = scene.pieces.flatMap((unit) => {
    if (unit.side === side || !stands(unit)) return [];
    const middle = middleOf(unit);
    const blow = passing(first, middle);
    const at = under(placeAt(first, blow));
    return [
      {
        blow,
        end: blow + 0.35,
        points: [at, middle],
        gap: Math.hypot(at[0] - middle[0], at[1] - middle[1]),
      },
    ];
  });
  return (
    brushes.toSorted((a, b) => a.gap - b.gap)[0] ?? {
      blow: 0.3,
      end: 0.8,
      points: [under(placeAt(first, 0.3))],
    }
  );
}

/** Plays the film of a toss, with the camera following the ball in, and then says what came of it. */
export async function screen(
  show: Show,
  clock: Clock,
  { film, events, before }: { film: Film; events: readonly Event[]; before: Scene },
  from: 'behind' | 'afar' | 'replay',
): Promise<void> {
  const [first, peak] = [film.balls[0], climax(film, before)];
  if (!first || !peak) return;
  const [hand, slowness] = [under(placeAt(first, 0)), from === 'replay' ? REPLAY : 1];
  const heading = bearing(hand, under(placeAt(first, 0.05)));
  const closeUp = [...peak.points, ...circle(bounds(peak.points).middle, 7, 8)];

  let heard = 0;
  const roll = (seconds: number) => {
    show.motion = motionAt(film, seconds);
    show.balls = ballsAt(film, seconds);
    for (let noise; (noise = film.sounds[heard]) && noise.seconds <= seconds; heard++)
      if (!clock.skipping) sound(noise.kind, noise.loudness, from === 'replay' ? 0.6 : 1);
  };

  roll(0);
  if (from !== 'behind') {
    const angle = from === 'replay' ? { heading: heading - 70, pitch: 22 } : {};
    show.look = { points: [hand, ...closeUp], milliseconds: 600, ...angle };
    await clock.wait(800);
  }
  // The flat figures are seen from a little to one side, where a fall shows best.
  const angle = { behind: { heading: heading - 32 }, afar: {}, replay: { heading: heading - 52 } }[from];
  show.look = {
    points: closeUp,
    pitch: from === 'replay' ? 17 : 27,
    milliseconds: (peak.blow * 2400 + 250) * slowness,
    ...angle,
  };
  for (const { from, to, slow } of pacing(peak.blow, peak.end)) {
    // Once they are going over, the camera rises: from low down, the fallen show only their bases.
    if (from > peak.blow + 0.1 && show.look?.pitch !== RISEN)
      show.look = { points: closeUp, pitch: RISEN, milliseconds: 1100 * slowness, ...angle };
    await clock.tween((to - from) * 1000 * slow * slowness, (share) => roll(mix(from, to, share)));
  }

  show.verdict = verdictOf(events, before);
  show.faults = events.flatMap((event) => {
    if (event.type === 'foul') return [{ at: event.at, words: 'Hit here before any bounce' }];
    return event.type === 'bounce_back' ? [{ at: event.at, words: 'Out of play from this wall' }] : [];
  });
  // A ball at fault stays where it offended. Any other rolls on while the verdict is read.
  const pause = show.verdict.tone === 'miss' ? 0.8 : 1.3;
  if (show.faults.length) await clock.wait(2400);
  else await clock.tween(pause * 1000, (share) => roll(peak.end + share * pause));
  show.motion = motionAt(film, film.seconds);
  [show.balls, show.verdict, show.faults] = [[], null, []];
}
