import { movable, type Editable, type UmpireKit } from '../../umpire/kit';
import type { Edit, PieceScene, Types } from './wire';

function pieceOf(hominid: PieceScene): Editable<Edit> {
  const { id: piece, side, status, rage, wounds, crippled } = hominid;
  const counts: Editable<Edit>['counts'] = [
    { label: 'Rage', value: rage, set: (rage) => ({ type: 'rage', piece, rage }) },
    { label: 'Wounds', value: wounds, set: (wounds) => ({ type: 'wounds', piece, wounds }) },
  ];
  const deeds: Editable<Edit>['deeds'] = [
    { label: crippled ? 'Mend its leg' : 'Cripple', edit: { type: 'crippled', piece, crippled: !crippled } },
    { label: 'Take off the table', edit: { type: 'remove', piece } },
  ];
  return {
    ...movable<Edit>(hominid, ({ at: to }) => ({ type: 'move', piece, to })),
    counts: status === 'standing' || status === 'fallen' ? counts.slice(side === null ? 1 : 0) : [],
    deeds: status === 'standing' ? deeds : [],
  };
}

export const umpireKit: UmpireKit<Types> = {
  // One that is hiding from the viewer stands nowhere that they know of.
  pieces: ({ pieces }) => pieces.filter(({ status, at }) => at || status !== 'standing').map(pieceOf),
  read: (edit) => ({
    key: `${edit.piece}`,
    pose: edit.type === 'move' ? { at: edit.to, facing: 0 } : undefined,
  }),
};
