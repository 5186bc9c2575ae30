import { movable, type Editable, type UmpireKit } from '../../umpire/kit';
import type { Edit, Types, Unit } from './wire';

function pieceOf(regiment: Unit): Editable<Edit> {
  const { id: unit, status, hits, commander } = regiment;
  const counts: Editable<Edit>['counts'] = [
    { label: 'Hits', value: hits, set: (hits) => ({ type: 'hits', unit, hits }) },
  ];
  if (commander)
    counts.push({
      label: 'Points',
      value: commander.points,
      set: (points) => ({ type: 'points', unit, points }),
    });
  return {
    ...movable<Edit>(regiment, ({ at, facing }) => ({ type: 'place', unit, at, facing })),
    counts,
    deeds: status === 'standing' ? [{ label: 'Take off the table', edit: { type: 'remove', unit } }] : [],
  };
}

export const umpireKit: UmpireKit<Types> = {
  pieces: ({ pieces }) => pieces.map(pieceOf),
  read: (edit) => ({ key: `${edit.unit}`, pose: edit.type === 'place' ? edit : undefined }),
};
