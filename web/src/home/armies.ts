import { entryOf } from '../games/registry';
import type { Ingredients } from '../wire/protocol';
import { listOf, tableOf, textOf, without, type Content } from '../workshop/content';

/** A battle in which a side has the army of a file, for its player to deploy. */
export function withArmy(battle: Ingredients, side: number, content: Content): Ingredients {
  const army = tableOf(content['army']);
  const pieces = listOf(army['pieces']).map((piece) => without(tableOf(piece), ['at', 'facing']));
  const set = Object.entries(entryOf(textOf(content['game'])).army ?? {}).map(([key, none]) => [
    `sides.${side}.${key}`,
    key === 'pieces' ? pieces : (army[key] ?? none),
  ]);
  // The rules that it needs come first, so that house rules chosen for the battle have the last word.
  return {
    ...battle,
    rules: [content, ...(battle.rules ?? [])],
    set: { ...battle.set, ...Object.fromEntries(set) },
  };
}
