import type { Point } from '../../../table/plane';
import { inWords } from '../../../workshop/content';
import type { Kit, Thing, Ware } from '../../../workshop/kit';
import { patch, rectangle } from '../../../workshop/scenario/shapes';
import { pieceAt, terrainWare, zonesIn, zoneWare } from '../../../workshop/scenario/things';
import type { ArmyEntry, Ground, Scene } from '../wire';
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
  const units = unitsIn(scenario).map(({ index, name, troopName, drawing, ...unit }) =>
    pieceAt({
      ...unit,
      path: ['sides', unit.side, 'pieces', index],
      label: name || troopName,
      note: [name && troopName, unit.commander && `with ${unit.commander}`].filter(Boolean).join(', '),
      picture: { drawing, side: unit.side, known: unit.known },
    }),
  );
  const places = (scenario.objectives ?? []).map(({ name, at }, i) =>
    pieceAt(
      { path: ['objectives', i], label: name || 'Objective', picture: FLAG, at, base: 2 },
      { height: 2.3 },
    ),
  );
  return [...units, ...places, ...zonesIn(scenario.sides, 'outline')];
}

function tray({ sides, rules, table }: Scenario): Ware[] {
  const troops = sides.flatMap(({ pieces }, side) =>
    Object.entries(rules.troops).map(([troop, { name, drawing }]): Ware => ({
      group: 'Troops',
      label: name || inWords(troop),
      side,
      picture: { drawing, side, known: [troop] },
      goes: { into: ['sides', side, 'pieces'] },
      make: (at) => ({ troop, at, ...(pieces?.length ? {} : { commander: 'The general' }) }),
    })),
  );
  const terrain = Object.entries(OUTLINES).map(([kind, outline]) =>
    terrainWare(kind as Ground, (at) => outline(at, table)),
  );
  const zones = sides.map((_, side) => zoneWare('Places', side, (at) => rectangle(table.width / 2, 6, at)));
  const objective: Ware = {
    group: 'Places',
    label: 'Objective',
    picture: FLAG,
    goes: { into: ['objectives'] },
    make: (at) => ({ name: 'The objective', at }),
  };
  return [...troops, ...terrain, objective, ...zones];
}

function sumUp({ sides }: Scenario, entries: ArmyEntry[], side: number): string | undefined {
  const [bill, army] = [entries[side]?.bill, sides[side]];
  if (!bill || !army?.pieces?.length) return;
  const spent = army.budget
    ? `${bill.total} of ${army.budget} points`
    : `${bill.total} points, with no budget`;
  const unspent =
    bill.total < (army.budget ?? 0)
      ? ' The rest is not spent: its player buys an army only if it has no units here.'
      : '';
  return `${spent}: ${bill.units} on units, ${bill.commanders} on commanders and ${bill.scrolls} on scrolls.${unspent}`;
}

export default {
  Portrait,
  Pieces,
  things,
  tray,
  sumUp,
  notPieces: ['spells'],
  personal: ['commander', 'scrolls', 'points'],
  midBattle: ['start', 'score', 'points', 'hits', 'fate', 'must_test', 'jinxes', 'this_go'],
} satisfies Kit<Scenario, Scene, ArmyEntry>;
