import { Failure } from '../server/request';
import type { Run } from '../wire/protocol';
import { lab } from './routes';

const LOOK_EVERY = 350;

/** One run of the lab, kept up to date until it ends. */
export class Watch {
  run = $state.raw<Run | null>(null);
  failure = $state.raw<Failure | null>(null);
  /** Roughly how long the present part of the work has to go, once that can be told. */
  secondsLeft = $state(0);
  #since = { doing: '', played: 0, time: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(
    readonly id: string,
    private readonly onend: () => void,
  ) {
    void this.#look();
  }

  async stop(): Promise<void> {
    await lab.stop(this.id).catch((error) => (this.failure = Failure.of(error)));
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #time({ doing, played, planned }: Run): void {
    const time = performance.now() / 1000;
    if (doing !== this.#since.doing) this.#since = { doing, played, time };
    const [games, seconds] = [played - this.#since.played, time - this.#since.time];
    this.secondsLeft = games > 0 && seconds > 2 ? ((planned - played) * seconds) / games : 0;
  }

  async #look(): Promise<void> {
    try {
      [this.run, this.failure] = [await lab.look(this.id), null];
      this.#time(this.run);
    } catch (error) {
      this.failure = Failure.of(error);
    }
    if (this.#closed) return;
    const goesOn = this.failure ? this.failure.kind === 'offline' : this.run?.state === 'running';
    if (goesOn) this.#timer = setTimeout(() => this.#look(), LOOK_EVERY);
    else this.onend();
  }
}
