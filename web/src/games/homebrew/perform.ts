import { easeInOut, type Clock } from '../../play/clock';
import { turnBetween } from '../../table/bases';
import { pieceOf } from '../../table/pieces';
import { along, lineLength } from '../../table/plane';
import type { Show } from './show.svelte';
import type { Event, Scene, Text } from './wire';

/** Acts out one of the events that lead from one scene to the next. */
export async function perform(event: Event, show: Show, clock: Clock, before: Scene): Promise<void> {
  const now = (id: number) => ({ ...pieceOf(before, id), ...show.acting.get(id) });
  const say = (text: Text, milliseconds: number) => {
    show.lines = [...show.lines.slice(-2), text];
    return clock.wait(milliseconds);
  };
  switch (event.type) {
    case 'moved': {
      const { piece, path } = event;
      const from = now(piece).facing ?? event.facing;
      return clock.tween(180 + Math.min(lineLength(path) * 45, 500), (share) =>
        show.direct(piece, {
          at: along(path, easeInOut(share)),
          facing: from + turnBetween(from, event.facing) * share,
        }),
      );
    }
    case 'placed':
      show.direct(event.piece, { at: event.at, facing: event.facing, status: 'standing' });
      return clock.wait(60);
    case 'acted': {
      const [from, to] = [now(event.piece).at, event.target === null ? null : now(event.target).at];
      show.lines = [];
      show.aim = from && to ? [from, to] : [];
      return clock.wait(to ? 350 : 0);
    }
    case 'fell':
    case 'left':
      return clock.tween(450, (share) => show.direct(event.piece, { opacity: 1 - share }));
    case 'began':
      return event.side === null ? say([`Turn ${event.turn}`], 500) : undefined;
    case 'special':
      return event.text.some((span) => typeof span === 'object' && 'die' in span)
        ? say(event.text, 900)
        : undefined;
    case 'ended':
      return clock.wait(600);
    default:
  }
}
