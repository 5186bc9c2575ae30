import type { Review, Side } from '../wire/protocol';

/** A change of chance, as "12 points". */
export function points(swing: number): string {
  const size = Math.round(Math.abs(swing) * 100);
  return `${size} ${size === 1 ? 'point' : 'points'}`;
}

/** The side that a change in the first side's chance favours. */
export const favoured = (swing: number): Side => (swing >= 0 ? 0 : 1);

/** What decided the game, in a sentence. */
export function verdict(
  { luck, mistakes }: Pick<Review, 'luck' | 'mistakes'>,
  winner: Side | null,
  sides: readonly [string, string],
): string {
  if (winner === null) return 'Neither luck nor judgement could part them.';
  const sign = winner === 0 ? 1 : -1;
  const [byLuck, byChoice] = [sign * luck, sign * (mistakes[1] - mistakes[0])];
  const name = sides[winner];
  if (byLuck <= 0 && byChoice <= 0) return `${name} had the better of it from the start.`;
  if (byLuck <= 0) return `${name} won by better choices, against the run of the luck.`;
  if (byChoice <= 0) return `${name} won by luck, and made no better choices.`;
  return `${name} had both the luck and the better choices, and ${byLuck > byChoice ? 'the luck' : 'the choices'} counted for more.`;
}
