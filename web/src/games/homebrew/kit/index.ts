import { figureHeight, isRound } from '../../../table/bases';
import { inWords } from '../../../workshop/content';
import type { Kit, Thing, Ware } from '../../../workshop/kit';
import { patch } from '../../../workshop/scenario/shapes';
import { pieceAt, zonesIn, zoneWare } from '../../../workshop/scenario/things';
import type { Entry, Scene } from '../wire';
import Pieces from './Pieces.svelte';
import Portrait from './Portrait.svelte';
import { drawnIn, type Scenario } from './scenario';

const FLAG = { drawing: 'objective', side: 0 };

function things(scenario: Scenario, entries: Entry[]): Thing[] {
  const pieces = drawnIn(scenario, entries).map(({ drawing, facing, ...piece }) =>
    pieceAt(
      {
        ...piece,
        picture: { drawing, side: piece.side, known: piece.known },
        facing: isRound(piece.base) ? undefined : facing,
      },
      isRound(piece.base) ? { height: figureHeight(piece.base) } : {},
    ),
  );
  const objectives = (scenario.objectives ?? []).map(({ name, at }, i) =>
    pieceAt(
      { path: ['objectives', i], label: name || 'Objective', picture: FLAG, at, base: 1 },
      { height: 1.8 },
    ),
  );
  return [...pieces, ...objectives, ...zonesIn(scenario.sides, 'box')];
}

function tray({ sides, rules }: Scenario): Ware[] {
  const armies = sides.flatMap((_, side): Ware[] => [
    ...Object.entries(rules.kinds).map(([kind, { name, drawing = 'soldier' }]): Ware => ({
      group: 'Pieces',
      side,
      label: name || inWords(kind),
      picture: { drawing, side, known: [kind] },
      goes: { into: ['sides', side, 'pieces'] },
      make: (at) => ({ kind, at }),
    })),
    zoneWare('Pieces', side, ([x, y]) => [
      [x - 6, y - 3],
      [x + 6, y + 3],
    ]),
  ]);
  const terrain = Object.entries(rules.grounds).map(([kind, { name, look = 'rocks' }]): Ware => ({
    group: 'Terrain',
    label: name || inWords(kind),
    picture: { terrain: look },
    goes: { into: ['terrain'] },
    make: (at) => ({ kind, outline: patch(at, 3) }),
  }));
  const objective: Ware = {
    group: 'Fought over',
    label: 'Objective',
    picture: FLAG,
    goes: { into: ['objectives'] },
    make: (at) => ({ at }),
  };
  return [...armies, ...terrain, objective];
}

export default {
  Portrait,
  Pieces,
  things,
  tray,
  ground: (scene) => scene?.ground ?? 'meadow',
  midBattle: ['start', 'score', 'hand', 'played'],
} satisfies Kit<Scenario, Scene, Entry>;
