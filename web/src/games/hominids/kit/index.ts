import type { Point } from '../../../table/plane';
import { inWords } from '../../../workshop/content';
import type { Kit, Thing, Ware } from '../../../workshop/kit';
import { patch } from '../../../workshop/scenario/shapes';
import { pieceAt, terrainWare, zonesIn, zoneWare } from '../../../workshop/scenario/things';
import { GROUNDS } from '../grounds';
import type { Entry, Scene, TerrainKind } from '../wire';
import Pieces from './Pieces.svelte';
import Portrait from './Portrait.svelte';
import { drawnIn, heightOn, objectivePlace, type Scenario } from './scenario';

const TERRAIN: TerrainKind[] = ['rocks', 'woods', 'swamp', 'hill'];

const PRIZES = {
  watering_hole: { size: 'pool', picture: { terrain: 'lake' } },
  carcass: { size: 'carcass', picture: { drawing: 'carcass', side: 0 } },
} as const;

function things(scenario: Scenario, entries: Entry[]): Thing[] {
  const { sides, objective, rules } = scenario;
  const pieces = drawnIn(scenario, entries).map(({ count = 1, label, drawing, regalia, ...piece }) => {
    const picture = { drawing: regalia ?? drawing, side: piece.side ?? 0, known: piece.known };
    return pieceAt(
      { ...piece, label: count > 1 ? `${count} hominids` : label, picture },
      { height: heightOn(piece.base) },
    );
  });
  const prizes = Object.entries(PRIZES)
    .filter(([kind]) => kind === objective?.kind)
    .map(([kind, { size, picture }]) =>
      pieceAt({
        path: ['objective'],
        label: inWords(kind),
        picture,
        at: objectivePlace(scenario),
        base: Math.max(rules[size] ?? 0, 1),
      }),
    );
  return [...pieces, ...prizes, ...zonesIn(sides, 'box')];
}

function tray({ sides, rules }: Scenario): Ware[] {
  const tribes = sides.flatMap(({ faction = '' }, side): Ware[] => {
    const own = { group: 'Tribe', side, goes: { into: ['sides', side, 'pieces'] } };
    const drawing = rules.factions?.[faction]?.drawing ?? 'hominid';
    const roles = Object.entries(rules.roles ?? {}).map(([role, { name, drawing }]) => ({
      ...own,
      label: name || inWords(role),
      picture: { drawing, side, known: [role, faction, 'hominid'] },
      make: (at: Point) => ({ role, at }),
    }));
    return [
      {
        ...own,
        label: 'Hominid',
        picture: { drawing, side, known: [faction, 'hominid'] },
        make: (at) => ({ at }),
      },
      ...roles,
      zoneWare('Tribe', side, ([x, y]) => [
        [x - 6, y - 3],
        [x + 6, y + 3],
      ]),
    ];
  });
  const terrain = TERRAIN.map((kind) => terrainWare(kind, (at) => patch(at, kind === 'rocks' ? 2 : 3.5)));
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
    picture: { drawing, side: 0, known: [kind] },
    goes: { into: ['creatures'] },
    make: (at) => ({ kind, at }),
  }));
  return [...tribes, ...terrain, ...prizes, ...creatures];
}

const unspoilt = (scenario: Scenario): Scenario => ({
  ...scenario,
  sides: scenario.sides.map((side) => ({
    ...side,
    pieces: side.pieces.map((piece) => (piece.hidden ? { ...piece, at: undefined } : piece)),
  })),
});

export default {
  Portrait,
  Pieces,
  things,
  tray,
  unspoilt,
  plainPiece: ['hominid'],
  ground: (scene) => GROUNDS[scene?.ground ?? 'grass'],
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
} satisfies Kit<Scenario, Scene, Entry>;
