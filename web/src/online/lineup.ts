import { recall } from '../app/storage';
import type { Seat, Side } from '../wire/protocol';

export const MOST_A_SIDE = 4;

/** Who is to play a new linked game. A side with no names is the computer's. */
export interface Lineup {
  teams: [string[], string[]];
  /** The side whose first player is the person who starts the game. */
  host: Side | null;
}

export const usualLineup = (): Lineup => ({ teams: [[recall('name') ?? ''], ['']], host: 0 });

export function seatsFor({ teams }: Lineup, computer: Seat): [Seat, Seat] {
  const seat = (names: string[]): Seat => (names.length ? { kind: 'person' } : computer);
  return [seat(teams[0]), seat(teams[1])];
}

/** The names of those at one screen, with someone for each side that is not the computer's. */
export function namesFor(names: Lineup['teams'], seats: [Seat, Seat]): Lineup['teams'] {
  const of = (side: Side) => (seats[side].kind === 'computer' ? [] : names[side].length ? names[side] : ['']);
  return [of(0), of(1)];
}

/** The host's place among all the players. */
export function hostOf({ teams, host }: Lineup): number | null {
  return host === null ? null : host * teams[0].length;
}
