import { Failure } from '../server/request';
import type { Run } from '../wire/protocol';
import { lab } from './routes';

const LOOK_EVERY = 350;

/** One run of the lab, kept up to date until it ends. */
export class Watch {
  run = $state.raw<Run | null>(null);
  failure = $state.raw<Failure | null>(null);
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

  async #look(): Promise<void> {
    try {
      [this.run, this.failure] = [await lab.look(this.id), null];
    } catch (error) {
      this.failure = Failure.of(error);
    }
    if (this.#closed) return;
    const goesOn = this.failure ? this.failure.kind === 'offline' : this.run?.state === 'running';
    if (goesOn) this.#timer = setTimeout(() => this.#look(), LOOK_EVERY);
    else this.onend();
  }
}
