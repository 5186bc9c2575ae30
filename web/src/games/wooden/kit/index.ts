import { inWords } from '../../../workshop/content';
import type { Kit, Thing, Ware } from '../../../workshop/kit';
import { disc, rectangle } from '../../../workshop/scenario/shapes';
import { HEIGHTS } from '../layout';
import type { Scene, Troop } from '../wire';
import Backdrop from './Backdrop.svelte';
import { isLoose, toysIn, type Scenario } from './models';
import Pieces from './Pieces.svelte';
import Portrait from './Portrait.svelte';

const TROOPS: Troop[] = ['infantry', 'cavalry', 'artillery', 'commander'];

function things(scenario: Scenario): Thing[] {
  const toys = toysIn(scenario).map(({ entry, side, path, facing, model }): Thing => {
    const { name, count = 1, long = 1, troop = 'infantry' } = entry;
    const drawing = side !== null ? troop : long > 1 ? 'wall' : 'block';
    return {
      path,
      label: `${count > 1 ? `${count} × ` : ''}${name || inWords(drawing)}`,
      side: side ?? undefined,
      picture: { drawing, side: side ?? 0 },
      shape: {
        type: 'spot',
        path: [...path, 'at'],
        at: isLoose(entry) ? null : (entry.at ?? null),
        footprint: model?.footprint ?? rectangle(6, 3),
        height: side === null ? 0 : HEIGHTS.foot,
        facing: { path: [...path, 'facing'], degrees: facing },
        deployable: side !== null && !isLoose(entry),
      },
    };
  });
  const flags = scenario.sides.flatMap(({ flag: at }, side): Thing[] => {
    const path = ['sides', side, 'flag'];
    const picture = { drawing: 'flag', side };
    return at
      ? [
          {
            path,
            label: 'Flag',
            side,
            picture,
            shape: { type: 'spot', path, at, footprint: disc(2), height: 5 },
          },
        ]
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
} satisfies Kit<Scenario, Scene>;
