import type { Piece, UmpireKit } from '../../umpire/kit';
import { baseSizeOf } from './field/standing';
import type { Edit, Scene, Types, Unit } from './wire';

const ABSENT = {
  standing: undefined,
  undeployed: 'not deployed',
  coming: 'yet to arrive',
  lost: 'lost',
  left: 'broke through',
};

function pieceOf(scene: Scene, { id: unit, name, side, status, pose, hits, commander }: Unit): Piece<Edit> {
  const counts: Piece<Edit>['counts'] = [
    { label: 'Hits', value: hits, set: (hits) => ({ type: 'hits', unit, hits }) },
  ];
  if (commander)
    counts.push({
      label: 'Points',
      value: commander.points,
      set: (points) => ({ type: 'points', unit, points }),
    });
  return {
    key: `${unit}`,
    name,
    side,
    absent: ABSENT[status],
    body: {
      pose,
      shape: baseSizeOf(scene),
      facing: side ? 180 : 0,
      snaps: true,
      place: ({ at, facing }) => ({ type: 'place', unit, at, facing }),
    },
    counts,
    deeds: status === 'standing' ? [{ label: 'Take off the table', edit: { type: 'remove', unit } }] : [],
  };
}

export const umpireKit: UmpireKit<Types> = {
  size: ({ table }) => table,
  pieces: (scene) => scene.units.map((unit) => pieceOf(scene, unit)),
  read: (edit) => ({ key: `${edit.unit}`, pose: edit.type === 'place' ? edit : undefined }),
};
