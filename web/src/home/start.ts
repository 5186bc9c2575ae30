import { go } from '../app/router.svelte';
import { seatTheHost } from '../online/admission';
import { practised } from '../practice/practice.svelte';
import { server } from '../server/routes';
import type { GameCard, NewGame, Seat } from '../wire/protocol';

/** A person on the first side, against the game's usual computer player. */
export function usualSeats({ players }: Pick<GameCard, 'players'>): [Seat, Seat] {
  return [{ kind: 'person' }, { kind: 'computer', player: players[0]?.name ?? '' }];
}

/** Starts a game and goes to it. In a linked game, `host` is the player whom this browser is to be. */
export async function startGame(game: NewGame, host: number | null = null): Promise<void> {
  const summary = await server.start({ ...game, battle: await practised(game.battle) });
  go(host === null ? `/games/${summary.id}` : await seatTheHost(summary, host));
}
