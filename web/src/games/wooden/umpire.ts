import { movable, type Deed, type Editable, type UmpireKit } from '../../umpire/kit';
import type { BlockScene, Edit, Role, Scene, Side, Status, Types, UnitScene } from './wire';

const ROLES: [Role, string][] = [
  ['soldier', 'a soldier'],
  ['officer', 'the officer'],
  ['commander', 'the Commander'],
  ['gun', 'a gun'],
];
const FORMATIONS = ['line', 'column', 'square'] as const;
const UP: Status[] = ['standing', 'shoved'];
const DOWN: Status[] = ['fallen', 'set_aside'];

/** For each kind of figure in a unit: felling one, standing one up, and putting one in the box. */
function figureDeeds({ figures }: Scene, unit: number): Deed<Edit>[] {
  return ROLES.flatMap(([role, one]) => {
    const last = (statuses: Status[]) =>
      figures.findLast((each) => each.unit === unit && each.role === role && statuses.includes(each.status))
        ?.id;
    const deed = (label: string, figure: number | undefined, status: Status): Deed<Edit>[] =>
      figure === undefined ? [] : [{ label, edit: { type: 'figure', figure, status } }];
    return [
      ...deed(`Fell ${one}`, last(UP), 'fallen'),
      ...deed(`Stand ${one} up`, last(DOWN) ?? last(['lost']), 'standing'),
      ...deed(`Remove ${one}`, last(DOWN) ?? last(UP), 'lost'),
    ];
  });
}

function unitOf(scene: Scene, company: UnitScene): Editable<Edit> {
  const { id: unit, troop, status, at, facing, formation } = company;
  const { body, ...piece } = movable<Edit>(
    company,
    (pose) => ({ type: 'place', unit, ...pose, formation }),
    false,
  );
  const deeds = figureDeeds(scene, unit);
  if (status !== 'standing' || !at) return { ...piece, counts: [], deeds };
  const others = scene.advanced && troop !== 'commander' ? FORMATIONS.filter((one) => one !== formation) : [];
  const forming = others.map((formation): Deed<Edit> => ({
    label: `Form ${formation}`,
    edit: { type: 'place', unit, at, facing, formation },
  }));
  return { ...piece, body, counts: [], deeds: [...deeds, ...forming] };
}

const blockOf = ({ ground: { at, facing, width, depth } }: BlockScene, block: number): Editable<Edit> => ({
  key: `block ${block}`,
  name: `Block ${block + 1}`,
  side: null,
  body: {
    pose: { at, facing },
    base: { width, depth },
    facing,
    place: ({ at, facing }) => ({ type: 'block', block, at, facing }),
  },
  counts: [],
  deeds: [],
});

const purseOf = ({ sides: armies }: Scene, side: Side): Editable<Edit> => ({
  key: `purse ${side}`,
  name: `${armies[side].name}: coins`,
  side,
  counts: [{ label: 'Coins', value: armies[side].coins, set: (coins) => ({ type: 'coins', side, coins }) }],
  deeds: [],
});

export const umpireKit: UmpireKit<Types> = {
  pieces: (scene) => [
    ...scene.pieces.map((unit) => unitOf(scene, unit)),
    purseOf(scene, 0),
    purseOf(scene, 1),
    ...scene.blocks.map(blockOf),
  ],
  read: (edit, { figures }) => {
    if (edit.type === 'place') return { key: `${edit.unit}`, pose: edit };
    if (edit.type === 'block') return { key: `block ${edit.block}`, pose: edit };
    return edit.type === 'figure' ? { key: `${figures[edit.figure]?.unit}` } : null;
  },
};
