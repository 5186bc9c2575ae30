import type { Stop } from '../../../table/cursor.svelte';
import { distance } from '../../../table/plane';
import { plain } from '../../../words/plain';
import type { Scene, Target, Unit } from '../wire';
import { count } from '../wording';
import type { Standing } from './standing';

/** Where the keyboard's cursor goes: targets, nearest first; then the units that can act; then the rest. */
export function stopsAmong(
  scene: Scene,
  units: readonly Standing[],
  targets: readonly Target[],
  selected?: Unit,
): Stop[] {
  const targetOf = ({ id }: Standing) => targets.find(({ unit }) => unit === id);
  const rank = (unit: Standing) => (targetOf(unit)?.action ? 0 : unit.ready && scene.yours ? 1 : 2);
  const away = (unit: Standing) =>
    selected?.pose && !rank(unit) ? distance(selected.pose.at, unit.pose.at) : 0;
  return units
    .toSorted((a, b) => rank(a) - rank(b) || away(a) - away(b))
    .map((unit) => {
      const state = [`${unit.name}, ${scene.sides[unit.side].name}`, count(unit.hits, 'hit')];
      if (unit.commander)
        state.push(`led by ${unit.commander.name} with ${count(unit.commander.points, 'point')}`);
      if (unit.in_melee) state.push('in melee');
      if (rank(unit) === 1) state.push('can act');
      state.push(plain(targetOf(unit)?.text ?? []));
      return { at: unit.pose.at, label: state.filter(Boolean).join('. ') };
    });
}
