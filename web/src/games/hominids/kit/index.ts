import type { Point } from '../../../table/plane';
import { inWords } from '../../../workshop/content';
import type { Kit, Thing, Ware } from '../../../workshop/kit';
import { disc, patch } from '../../../workshop/scenario/shapes';
import { GROUNDS } from '../grounds';
import type { Scene, Terrain } from '../wire';
import Pieces from './Pieces.svelte';
import Portrait from './Portrait.svelte';
import { drawnIn, heightOn, objectivePlace, type Scenario } from './scenario';

const TERRAIN: Terrain['kind'][] = ['rocks', 'woods', 'swamp', 'hill'];
const looksOf = (kind: Terrain['kind']) => (kind === 'swamp' ? 'marsh' : kind);

const PRIZES = {
  watering_hole: { size: 'pool', picture: { terrain: 'lake' } },
  carcass: { size: 'carcass', picture: { drawing: 'carcass', side: 0 } },
} as const;

function things(scenario: Scenario): Thing[] {
  const { terrain = [], sides, objective, rules } = scenario;
  const pieces = drawnIn(scenario).map(
    ({ path, label, count = 1, side, at = null, base, drawing, regalia }): Thing => ({
      path,
      label: count > 1 ? `${count} hominids` : label,
      side: side ?? undefined,
      picture: { drawing: regalia ?? drawing, side: side ?? 0 },
      shape: {
        type: 'spot',
        path: [...path, 'at'],
        at,
        footprint: disc(base),
        height: heightOn(base),
        deployable: side !== null,
      },
    }),
  );
  const features = terrain.map(({ kind, outline }, i): Thing => ({
    path: ['terrain', i],
    label: inWords(kind),
    picture: { terrain: looksOf(kind) },
    shape: { type: 'outline', path: ['terrain', i, 'outline'], corners: outline },
  }));
  const zones = sides.flatMap(({ zone }, side): Thing[] => {
    const path = ['sides', side, 'zone'];
    return zone
      ? [{ path, label: 'Deployment zone', side, shape: { type: 'box', path, corners: zone } }]
      : [];
  });
  const prizes = Object.entries(PRIZES)
    .filter(([kind]) => kind === objective?.kind)
    .map(([kind, { size, picture }]): Thing => ({
      path: ['objective'],
      label: inWords(kind),
      picture,
      shape: {
        type: 'spot',
        path: ['objective', 'at'],
        at: objectivePlace(scenario),
        footprint: disc(Math.max(rules[size] ?? 0, 1)),
      },
    }));
  return [...pieces, ...prizes, ...features, ...zones];
}

function tray({ sides, rules }: Scenario): Ware[] {
  const tribes = sides.flatMap(({ faction = '' }, side): Ware[] => {
    const own = { group: 'Tribe', side, goes: { into: ['sides', side, 'pieces'] } };
    const drawing = rules.factions?.[faction]?.drawing ?? 'hominid';
    const roles = Object.entries(rules.roles ?? {}).map(([role, { name, drawing }]) => ({
      ...own,
      label: name || inWords(role),
      picture: { drawing, side },
      make: (at: Point) => ({ role, at }),
    }));
    return [
      { ...own, label: 'Hominid', picture: { drawing, side }, make: (at) => ({ at }) },
      ...roles,
      {
        ...own,
        label: 'Deployment zone',
        goes: { at: ['sides', side, 'zone'] },
        make: ([x, y]) => [
          [x - 6, y - 3],
          [x + 6, y + 3],
        ],
      },
    ];
  });
  const terrain = TERRAIN.map((kind): Ware => ({
    group: 'Terrain',
    label: inWords(kind),
    picture: { terrain: looksOf(kind) },
    goes: { into: ['terrain'] },
    make: (at) => ({ kind, outline: patch(at, kind === 'rocks' ? 2 : 3.5) }),
  }));
  const prizes = Object.entries(PRIZES)
    .filter(([, { size }]) => size in rules)
    .map(([kind, { picture }]): Ware => ({
      group: 'Fought over',
      label: inWords(kind),
      picture,
      goes: { at: ['objective'] },
      make: (at) => ({ kind, at }),
    }));
  const creatures = Object.entries(rules.creatures ?? {}).map(([kind, { name, drawing }]): Ware => ({
    group: 'Creatures',
    label: name || inWords(kind),
    picture: { drawing, side: 0 },
    goes: { into: ['creatures'] },
    make: (at) => ({ kind, at }),
  }));
  return [...tribes, ...terrain, ...prizes, ...creatures];
}

export default {
  Portrait,
  Pieces,
  things,
  tray,
  cloth: ({ terrain = [] }, scene) => ({
    ground: GROUNDS[scene?.ground ?? 'grass'],
    terrain: terrain.map(({ kind, outline }) => ({ kind: looksOf(kind), outline })),
  }),
  midBattle: [
    'start',
    'held_water',
    'crippled',
    'acted',
    'fallen',
    'escaped',
    'carrying',
    'called',
    'deaths_cheated',
    'wounds_ignored',
  ],
} satisfies Kit<Scenario, Scene>;
