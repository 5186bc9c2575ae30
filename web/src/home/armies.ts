import { entryOf } from '../games/registry';
import type { Ingredients } from '../wire/protocol';
import { listOf, tableOf, without } from '../workshop/content';
import { shelf } from '../workshop/shelf';

/** A battle in which a side has an army from the shelf, for its player to deploy. */
export async function withArmy(battle: Ingredients, side: number, id: string): Promise<Ingredients> {
  const { label, content } = await shelf.fetch(id);
  const army = tableOf(content['army']);
  const pieces = listOf(army['pieces']).map((piece) => without(tableOf(piece), ['at', 'facing']));
  const set = Object.entries(entryOf(label.game)?.army ?? {}).map(([key, none]) => [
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
