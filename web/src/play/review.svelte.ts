import type { Frame, Still } from '../wire/protocol';
import type { Clock } from './clock';

interface Archive {
  frame(entry: number): Promise<Frame | undefined>;
  animate(frame: Frame): Promise<void>;
}

/** Stepping through a finished game. */
export class Review {
  still: Still;
  /** Which of `steps` is shown, or on its way. */
  index: number;
  playing = $state(false);
  #trip = 0;
  #acting: Promise<void> | undefined;

  constructor(
    /** The entries to stop at. */
    readonly steps: readonly number[],
    end: Still,
    private readonly clock: Clock,
    private readonly archive: Archive,
  ) {
    this.still = $state.raw(end);
    this.index = $state(steps.length - 1);
  }

  get atEnd(): boolean {
    return this.index >= this.steps.length - 1;
  }

  /** Jumps to a step. The very next one is acted out. */
  goTo(index: number): Promise<void> {
    this.playing = false;
    return this.#travel(index);
  }

  async toggle(): Promise<void> {
    this.playing = !this.playing;
    for (let trip = this.#trip; this.playing && trip === this.#trip;) {
      trip++;
      await this.#travel(this.atEnd ? 0 : this.index + 1);
      if (this.atEnd) this.playing = false;
      await new Promise((resolve) => setTimeout(resolve, this.clock.skipping ? 400 : 60));
    }
  }

  async #travel(index: number): Promise<void> {
    const entry = this.steps[index];
    if (entry === undefined) return;
    const [trip, adjacent] = [++this.#trip, this.steps[index - 1] === this.still.entry];
    this.index = index;
    this.clock.hurry();
    const [frame] = await Promise.all([this.archive.frame(entry), this.#acting]);
    if (trip !== this.#trip) return;
    this.clock.relax();
    if (!frame) return void (this.playing = false);
    if (adjacent && !this.clock.skipping) await (this.#acting = this.archive.animate(frame));
    if (trip === this.#trip) this.still = frame.after;
  }
}
