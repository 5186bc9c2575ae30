import type { Point } from '../../../table/plane';
import { inWords, same } from '../../../workshop/content';
import type { Kit, Thing, Ware } from '../../../workshop/kit';
import { disc, patch, rectangle } from '../../../workshop/scenario/shapes';
import type { Ground, Scene } from '../wire';
import Pieces from './Pieces.svelte';
import Portrait from './Portrait.svelte';
import { unitsIn, type Scenario } from './scenario';

const FLAG = { drawing: 'objective', side: 0 };

/** The outline that each kind of terrain is first laid with. */
const OUTLINES: Record<Ground, (at: Point, table: Scenario['table']) => Point[]> = {
  woods: (at) => patch(at, 4),
  hill: (at) => patch(at, 4.5),
  town: (at) => rectangle(6, 6, at),
  marsh: (at) => patch(at, 3.5),
  lake: (at) => patch(at, 3.5),
  river: ([, y], { width }) => rectangle(width, 3, [width / 2, y]),
  bridge: (at) => rectangle(4, 5, at),
  ford: (at) => rectangle(5, 4, at),
  road: ([x], { depth }) => rectangle(3, depth, [x, depth / 2]),
};

function things(scenario: Scenario): Thing[] {
  const { terrain = [], objectives = [], sides, rules } = scenario;
  const footprint = rectangle(rules.base_width, rules.base_depth);
  const units = unitsIn(scenario).map(
    ({ side, index, name, troopName, count = 1, drawing, at = null, facing }): Thing => {
      const path = ['sides', side, 'pieces', index];
      return {
        path,
        label: `${count > 1 ? `${count} × ` : ''}${name || troopName}`,
        side,
        picture: { drawing, side },
        shape: {
          type: 'spot',
          path: [...path, 'at'],
          at,
          footprint,
          facing: { path: [...path, 'facing'], degrees: facing },
          deployable: true,
        },
      };
    },
  );
  const places = objectives.map(({ name, at }, i): Thing => ({
    path: ['objectives', i],
    label: name || 'Objective',
    picture: FLAG,
    shape: { type: 'spot', path: ['objectives', i, 'at'], at, footprint: disc(2), height: 2.3 },
  }));
  const features = terrain.map(({ kind, name, outline }, i): Thing => ({
    path: ['terrain', i],
    label: name || inWords(kind),
    picture: { terrain: kind },
    shape: { type: 'outline', path: ['terrain', i, 'outline'], corners: outline },
  }));
  const zones = sides.flatMap(({ zone }, side): Thing[] => {
    const path = ['sides', side, 'zone'];
    return zone
      ? [{ path, label: 'Deployment zone', side, shape: { type: 'outline', path, corners: zone } }]
      : [];
  });
  return [...units, ...places, ...features, ...zones];
}

function tray({ sides, rules, table }: Scenario): Ware[] {
  const troops = sides.flatMap(({ pieces }, side) =>
    Object.entries(rules.troops).map(([troop, { name, drawing }]): Ware => ({
      group: 'Troops',
      label: name || inWords(troop),
      side,
      picture: { drawing, side },
      goes: { into: ['sides', side, 'pieces'] },
      make: (at) => ({ troop, at, ...(pieces?.length ? {} : { commander: 'The general' }) }),
    })),
  );
  const terrain = Object.entries(OUTLINES).map(([kind, outline]): Ware => ({
    group: 'Terrain',
    label: inWords(kind),
    picture: { terrain: kind as Ground },
    goes: { into: ['terrain'] },
    make: (at) => ({ kind, outline: outline(at, table) }),
  }));
  const zones = sides.map((_, side): Ware => ({
    group: 'Places',
    label: 'Deployment zone',
    side,
    goes: { at: ['sides', side, 'zone'] },
    make: (at) => rectangle(table.width / 2, 6, at),
  }));
  const objective: Ware = {
    group: 'Places',
    label: 'Objective',
    picture: FLAG,
    goes: { into: ['objectives'] },
    make: (at) => ({ name: 'The objective', at }),
  };
  return [...troops, ...terrain, objective, ...zones];
}

export default {
  Portrait,
  Pieces,
  things,
  tray,
  cloth({ terrain = [], random_field }, scene) {
    // Only the server knows what a seed scatters. Its scene lists the file's own features first.
    const isCurrent = terrain.every(({ outline }, i) => same(outline, scene?.terrain[i]?.outline));
    return {
      ground: 'meadow',
      terrain: scene && random_field !== undefined && isCurrent ? scene.terrain : terrain,
    };
  },
  midBattle: ['start', 'score', 'points', 'hits', 'fate', 'must_test', 'jinxes', 'this_go'],
} satisfies Kit<Scenario, Scene>;
