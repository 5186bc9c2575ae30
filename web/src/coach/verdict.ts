import type { Outcome, Review, Side } from '../wire/protocol';

/** The review's totals are rough, so less than this much chance is not put down to luck or to choices. */
const TELLING = 0.1;

type Names = readonly [string, string];
type Totals = Pick<Review, 'luck' | 'mistakes' | 'points' | 'unjudged'>;

/** A change of chance, as "12 points". */
export function points(swing: number): string {
  const size = Math.round(Math.abs(swing) * 100);
  return `${size} ${size === 1 ? 'point' : 'points'}`;
}

/** The side that a change in the first side's chance favours. */
export const favoured = (swing: number): Side => (swing >= 0 ? 0 : 1);

/** Who had the luck and who the better choices, with no claim that either decided anything. */
function account({ luck, mistakes }: Totals, sides: Names): string {
  const choices = mistakes[1] - mistakes[0];
  const [lucky, wiser] = [luck, choices].map((swing) =>
    Math.abs(swing) >= TELLING ? sides[favoured(swing)] : null,
  );
  const little = luck === 0 ? 'Luck played no part' : 'Luck made little difference';
  return `${lucky ? `${lucky} had the luck` : little}, and ${wiser ?? 'neither side'} made ${wiser ? 'the' : 'clearly'} better choices.`;
}

/** What gave `winner` the game, if the totals can account for it. */
function cause(review: Totals, winner: Side, name: string): string | null {
  const sign = winner === 0 ? 1 : -1;
  const [luck, choices] = [sign * review.luck, sign * (review.mistakes[1] - review.mistakes[0])];
  if (luck + choices < TELLING) return null;
  if (luck <= -TELLING) return `${name} won by better choices, against the run of the luck.`;
  if (choices <= -TELLING) return `${name} won by luck, in spite of worse choices.`;
  const isParted = Math.abs(luck - choices) >= TELLING;
  if (Math.min(luck, choices) < TELLING)
    return isParted ? `${name} won mainly by ${luck > choices ? 'luck' : 'better choices'}.` : null;
  const both = `${name} had both the luck and the better choices`;
  return isParted ? `${both}, and the ${luck > choices ? 'luck' : 'choices'} counted for more.` : `${both}.`;
}

/** What decided the game, as far as the review shows it. */
export function verdict(
  review: Totals,
  { winner, way }: Pick<Outcome, 'winner' | 'way'>,
  sides: Names,
): string {
  if (review.unjudged > 0) {
    const [judged, all] = [0, review.unjudged].map((more) =>
      (review.points.length + more).toLocaleString('en'),
    );
    return `This game is too large to go over in full. What follows counts only ${judged} of its ${all} choices and rolls, so it cannot say what decided the game.`;
  }
  const [first, last] = [review.points[0], review.points.at(-1)];
  if (winner === null) return `It was a draw. ${account(review, sides)}`;
  const winners = (chance: number) => (winner === 0 ? chance : 1 - chance);
  if (way === 'Resigned') {
    const loser = sides[winner === 0 ? 1 : 0];
    if (!last) return `${loser} resigned before play began, so there is nothing to judge.`;
    const left = Math.round(100 * (1 - winners(last.chance)));
    return `${loser} resigned, with a chance of about ${left}%. ${account(review, sides)}`;
  }
  const name = sides[winner];
  const hadAStart = first && winners(first.chance - first.luck) >= 0.5 + TELLING;
  return (
    cause(review, winner, name) ??
    `${hadAStart ? `${name} had the better of it from the start.` : `The review cannot say why ${name} won.`} ${account(review, sides)}`
  );
}
