import { inWords } from '../../../workshop/content';
import type { Kit, Thing, Ware } from '../../../workshop/kit';
import { rectangle } from '../../../workshop/scenario/shapes';
import { pieceAt } from '../../../workshop/scenario/things';
import { HEIGHTS } from '../layout';
import type { Entry, Scene } from '../wire';
import Backdrop from './Backdrop.svelte';
import { toysIn, TROOPS, type Scenario } from './scenario';
import Pieces from './Pieces.svelte';
import Portrait from './Portrait.svelte';

function things(scenario: Scenario, entries: Entry[]): Thing[] {
  const toys = toysIn(scenario, entries).map(({ name, long = 1, troop = 'infantry', isLoose, ...toy }) => {
    const drawing = toy.side !== null ? troop : long > 1 ? 'wall' : 'block';
    const shape = {
      height: toy.side === null ? 0 : HEIGHTS.foot,
      ...(isLoose && { at: null, deployable: false }),
    };
    return pieceAt(
      { ...toy, label: name || inWords(drawing), picture: { drawing, side: toy.side ?? 0 } },
      shape,
    );
  });
  const flags = scenario.sides.flatMap(({ flag: at }, side) => {
    const [path, picture] = [['sides', side, 'flag'], { drawing: 'flag', side }];
    return at
      ? [pieceAt({ path, label: 'Flag', side, picture, at, base: 2 }, { path, height: 5, deployable: false })]
      : [];
  });
  const objectives = (scenario.objectives ?? []).map(({ name, outline }, i): Thing => ({
    path: ['objectives', i],
    label: name || 'Objective',
    shape: { type: 'outline', path: ['objectives', i, 'outline'], corners: outline },
  }));
  return [...toys, ...flags, ...objectives];
}

function tray({ sides }: Scenario): Ware[] {
  const armies = sides.flatMap((_, side): Ware[] => [
    ...TROOPS.map((troop): Ware => ({
      group: 'Army',
      label: inWords(troop),
      side,
      picture: { drawing: troop, side },
      goes: { into: ['sides', side, 'pieces'] },
      make: (at) => ({ troop, at }),
    })),
    {
      group: 'Army',
      label: 'Flag',
      side,
      picture: { drawing: 'flag', side },
      goes: { at: ['sides', side, 'flag'] },
      make: (at) => at,
    },
  ]);
  const blocks = { group: 'On the floor', goes: { into: ['blocks'] } };
  return [
    ...armies,
    { ...blocks, label: 'Block', picture: { drawing: 'block', side: 0 }, make: (at) => ({ at }) },
    { ...blocks, label: 'Wall', picture: { drawing: 'wall', side: 0 }, make: (at) => ({ at, long: 4 }) },
    {
      ...blocks,
      label: 'Objective',
      goes: { into: ['objectives'] },
      make: (at) => ({ name: 'The objective', outline: rectangle(12, 12, at) }),
    },
  ];
}

export default {
  Portrait,
  Pieces,
  Backdrop,
  things,
  tray,
  midBattle: ['turn', 'phase', 'to_act', 'pose', 'lost', 'activated', 'faced', 'files', 'each'],
  colours: '--side-0: #2b62c0; --side-1: #c8382a',
} satisfies Kit<Scenario, Scene, Entry>;
