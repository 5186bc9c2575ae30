import { go } from '../app/router.svelte';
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

  async start(game: NewGame): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      go(`/games/${(await server.start(game)).id}`);
    } catch (error) {
      this.failure = Failure.of(error);
    }
    this.#busy = false;
  }
}
