import { getAbortSignal } from 'svelte';
import type { Session } from '../play/session.svelte';
import { Failure } from '../server/request';
import type { Hint, Review } from '../wire/protocol';

/** The computer's advice: a hint during the game, and a review after it. */
export class Coach {
  /** The last hint asked for. It has no answer while the computer thinks. */
  #asked = $state.raw<{ entry: number; hint?: Hint } | null>(null);

  constructor(private readonly session: Session) {}

  /** Friends who play by link get no help. */
  get isOnHand(): boolean {
    return this.session.people.length > 0 && !this.session.gathering;
  }

  get #current() {
    return this.session.canAct && this.#asked?.entry === this.session.still.entry ? this.#asked : null;
  }
  get thinking(): boolean {
    return this.#current !== null && !this.#current.hint;
  }
  get hint(): Hint | undefined {
    return this.#current?.hint;
  }

  async ask(): Promise<void> {
    const { seat, canAct, still, routes } = this.session;
    if (!this.isOnHand || !canAct || seat === null || this.#current) return;
    const asked = (this.#asked = { entry: still.entry });
    try {
      const hint = await routes.hint({ seat, entry: still.entry });
      if (this.#asked === asked) this.#asked = { ...asked, hint };
    } catch (error) {
      // The server gives up on a hint when the game moves on, which may be heard of first.
      const failure = Failure.of(error);
      if (this.#current === asked)
        [this.#asked, this.session.failure] = [null, failure.kind === 'stale' ? null : failure];
    }
  }

  dismiss(): void {
    this.#asked = null;
  }

  /** The request is dropped when whatever shows it goes, and the server then stops working on it. */
  review(): Promise<Review> {
    return this.session.routes.review(getAbortSignal());
  }
}
