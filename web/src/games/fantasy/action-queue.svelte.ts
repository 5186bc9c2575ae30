import type { Action, Battle, Query } from './wire';

/** An action to send, or a question whose answer is to be sent. */
type Queued = Query | Extract<Action, { type: 'give' }>;

/**
 * Several orders given at once, as when the whole line advances. Each is put to the server only when the
 * one before has been carried out, because each may change what is possible for the next.
 */
export class ActionQueue {
  #left = $state.raw<readonly Queued[]>([]);
  #phase = '';
  #running = $state(false);

  constructor(private readonly battle: () => Battle) {}

  get busy(): boolean {
    return this.#running || this.#left.length > 0;
  }

  get #now(): string {
    const { turn, go, phase } = this.battle().scene;
    return `${turn} ${go} ${phase}`;
  }

  add(...queued: Queued[]): void {
    this.#phase = this.#now;
    this.#left = [...this.#left, ...queued];
  }

  /** Does the next, if now is the time. Call it from an effect. */
  attend(): void {
    const [next, ...rest] = this.#left;
    if (!next || this.#running || !this.battle().canAct) return;
    const current = this.#phase === this.#now;
    this.#left = current ? rest : [];
    if (current) void this.#run(next);
  }

  async #run(queued: Queued): Promise<void> {
    this.#running = true;
    if (queued.type === 'give') await this.battle().act(queued);
    else {
      // A march that runs into the enemy comes back as a charge, which nobody ordered.
      const outcome = await this.battle().carryOut(
        queued,
        ({ type }) => type === 'move' || type === 'deploy',
      );
      if (outcome === 'overtaken') this.#left = [queued, ...this.#left];
    }
    this.#running = false;
  }
}
