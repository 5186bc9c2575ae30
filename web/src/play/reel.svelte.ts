import type { Frame, LogLine, Reactions, Sitting, Still, Undo, Update } from '../wire/protocol';
import type { Clock } from './clock';

/** After a long absence, more frames than this are skipped rather than sat through. */
const PATIENCE = 300;
const DRAWS_KEPT = 3;

/** Shows the server's frames one after another, at the pace of their animation. */
export class Reel {
  /** The table as the player has seen it so far, and the log to match. */
  still: Still;
  log: LogLine[];
  undo: Undo | null;
  reactions: Reactions | undefined;
  /** Whether `still` is the newest that the server has told of. */
  caughtUp = $state(true);
  /** The last entry received, from which a new connection goes on. */
  through: number;
  /** The last frames with a draw, newest first, each with the table before it. */
  draws = $state.raw<{ before: Still; frame: Frame }[]>([]);

  #queue: Frame[] = [];
  #newest: Update | null = null;
  #running = false;

  constructor(
    sitting: Pick<Sitting, 'now' | 'log' | 'undo' | 'reactions'>,
    private readonly clock: Clock,
    private readonly animate: (frame: Frame) => Promise<void>,
  ) {
    this.still = $state.raw(sitting.now);
    this.log = $state.raw(sitting.log);
    this.undo = $state.raw(sitting.undo);
    this.reactions = $state.raw(sitting.reactions);
    this.through = sitting.now.entry;
  }

  async receive(update: Update): Promise<void> {
    this.#queue.push(...update.frames.filter(({ after }) => after.entry > this.through));
    this.through = Math.max(this.through, update.through);
    this.#newest = update;
    if (this.#queue.length > PATIENCE) this.clock.hurry();
    if (this.#running) return;

    this.#running = true;
    for (let frame; (frame = this.#queue.shift());) {
      this.caughtUp = false;
      if (frame.back_to === null && !this.clock.skipping) await this.animate(frame);
      if (frame.back_to !== null) this.draws = [];
      else if (frame.drawn) this.draws = [{ before: this.still, frame }, ...this.draws].slice(0, DRAWS_KEPT);
      this.#show(frame);
    }
    this.#running = false;

    const { now, undo, reactions } = this.#newest;
    this.caughtUp = this.through >= now.entry;
    if (!this.caughtUp) return;
    // In a team, what a player is offered can change with no new entry. A scene that is replaced clears their hand.
    const isSame =
      now.entry === this.still.entry && JSON.stringify(now.scene) === JSON.stringify(this.still.scene);
    if (!isSame) this.still = now;
    else if (JSON.stringify(now.prompt) !== JSON.stringify(this.still.prompt))
      this.still = { ...this.still, prompt: now.prompt };
    this.undo = undo;
    this.reactions = reactions;
  }

  #show({ after, log, back_to: backTo }: Frame): void {
    const kept =
      backTo === null
        ? this.log
        : this.log.map((line) => (line.entry > backTo ? { ...line, undone: true } : line));
    this.log = [...kept, ...log];
    this.still = after;
  }
}
