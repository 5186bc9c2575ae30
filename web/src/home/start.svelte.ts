import { go } from '../app/router.svelte';
import { seatTheHost } from '../online/admission';
import { Failure } from '../server/request';
import { server } from '../server/routes';
import type { GameCard, NewGame, Seat } from '../wire/protocol';

/** A person on the first side, against the game's usual computer player. */
export function usualSeats({ players }: GameCard): [Seat, Seat] {
  return [{ kind: 'person' }, { kind: 'computer', player: players[0]?.name ?? '' }];
}

/** Starts a game and goes to it, once however often it is asked. */
export class Starter {
  failure = $state.raw<Failure | null>(null);
  #busy = false;

  /** In a linked game, `host` is the player whom this browser is to be. */
  async start(game: NewGame, host: number | null = null): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const summary = await server.start(game);
      go(host === null ? `/games/${summary.id}` : await seatTheHost(summary, host));
    } catch (error) {
      this.failure = Failure.of(error);
    }
    this.#busy = false;
  }
}
