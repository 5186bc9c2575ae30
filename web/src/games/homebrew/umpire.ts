import { movable, type Editable, type UmpireKit } from '../../umpire/kit';
import { inWords } from '../../workshop/content';
import type { Edit, PieceScene, Types } from './wire';

function pieceOf(model: PieceScene): Editable<Edit> {
  const { id: piece, status } = model;
  const counters = status === 'standing' ? model.counters : [];
  const setting = (counter: string, value: number): Edit => ({ type: 'count', piece, counter, value });
  const marks = counters
    .filter(({ is_mark: isMark }) => isMark)
    .map(({ name, value }) => ({
      label: inWords(value ? `not ${name}` : name),
      edit: setting(name, 1 - value),
    }));
  return {
    ...movable<Edit>(model, ({ at: to, facing }) => ({ type: 'move', piece, to, facing })),
    counts: counters
      .filter(({ is_mark: isMark }) => !isMark)
      .map(({ name, value }) => ({ label: inWords(name), value, set: (now) => setting(name, now) })),
    deeds:
      status === 'standing'
        ? [...marks, { label: 'Take off the table', edit: { type: 'remove', piece } }]
        : [],
  };
}

export const umpireKit: UmpireKit<Types> = {
  pieces: ({ pieces }) => pieces.map(pieceOf),
  read: (edit) => ({
    key: `${edit.piece}`,
    pose: edit.type === 'move' ? { at: edit.to, facing: edit.facing } : undefined,
  }),
};
