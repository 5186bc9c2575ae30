import { Failure } from './request';

/** Runs what a button asks for, and keeps why it failed for a `Trouble` to show. */
export class Attempt {
  failure = $state.raw<Failure | null>(null);
  #busy = false;

  readonly fail = (error: unknown): null => {
    this.failure = Failure.of(error);
    return null;
  };

  async run(deed: () => Promise<unknown>): Promise<void> {
    this.failure = null;
    await deed().catch(this.fail);
  }

  /** For what must not be begun again while the server is slow to answer, such as starting a game. */
  async once(deed: () => Promise<unknown>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await this.run(deed);
    this.#busy = false;
  }
}
