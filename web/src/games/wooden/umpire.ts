import type { Touch } from '../../table/gestures';
import type { Deed, Piece, UmpireKit } from '../../umpire/kit';
import { seenFrom } from '../../umpire/shape';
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

function unitOf(
  scene: Scene,
  { id: unit, name, side, troop, stand, ground, waiting }: UnitScene,
): Piece<Edit> {
  const piece = { key: `unit ${unit}`, name, side, counts: [], deeds: figureDeeds(scene, unit) };
  if (!stand || !ground) return { ...piece, absent: waiting ? 'not deployed' : 'none standing' };
  const others =
    scene.advanced && troop !== 'commander' ? FORMATIONS.filter((one) => one !== stand.formation) : [];
  const forming = others.map((formation): Deed<Edit> => ({
    label: `Form ${formation}`,
    edit: { type: 'place', unit, ...stand, formation },
  }));
  return {
    ...piece,
    body: {
      pose: { at: stand.at, facing: stand.facing },
      shape: { width: ground.width, depth: ground.depth, middle: seenFrom(stand, ground.at) },
      facing: stand.facing,
      place: ({ at, facing }) => ({ type: 'place', unit, at, facing, formation: stand.formation }),
    },
    deeds: [...piece.deeds, ...forming],
  };
}

const blockOf = ({ ground: { at, facing, width, depth } }: BlockScene, block: number): Piece<Edit> => ({
  key: `block ${block}`,
  name: `Block ${block + 1}`,
  side: null,
  body: {
    pose: { at, facing },
    shape: { width, depth },
    facing,
    place: ({ at, facing }) => ({ type: 'block', block, at, facing }),
  },
  counts: [],
  deeds: [],
});

const purseOf = ({ armies }: Scene, side: Side): Piece<Edit> => ({
  key: `purse ${side}`,
  name: `${armies[side].name}: coins`,
  side,
  counts: [{ label: 'Coins', value: armies[side].coins, set: (coins) => ({ type: 'coins', side, coins }) }],
  deeds: [],
});

export const umpireKit = (unitAt: (touch: Touch) => UnitScene | undefined): UmpireKit<Types> => ({
  size: ({ table }) => ({ width: table.max[0], depth: table.max[1] }),
  pieces: (scene) => [
    ...scene.units.map((unit) => unitOf(scene, unit)),
    purseOf(scene, 0),
    purseOf(scene, 1),
    ...scene.blocks.map(blockOf),
  ],
  keyAt: (touch) => {
    const unit = unitAt(touch);
    return unit && `unit ${unit.id}`;
  },
  read: (edit, { figures }) => {
    if (edit.type === 'place') return { key: `unit ${edit.unit}`, pose: edit };
    if (edit.type === 'block') return { key: `block ${edit.block}`, pose: edit };
    return edit.type === 'figure' ? { key: `unit ${figures[edit.figure]?.unit}` } : null;
  },
});
