import type { Touch } from '../../table/gestures';
import type { Piece, UmpireKit } from '../../umpire/kit';
import type { Edit, PieceScene, Types } from './wire';

const ABSENT = { standing: undefined, waiting: 'not deployed', fallen: 'fallen', escaped: 'got away' };

function pieceOf({
  id: piece,
  name,
  side,
  status,
  at,
  base,
  rage,
  wounds,
  crippled,
}: PieceScene): Piece<Edit> {
  const counts: Piece<Edit>['counts'] = [
    { label: 'Rage', value: rage, set: (rage) => ({ type: 'rage', piece, rage }) },
    { label: 'Wounds', value: wounds, set: (wounds) => ({ type: 'wounds', piece, wounds }) },
  ];
  const deeds: Piece<Edit>['deeds'] = [
    { label: crippled ? 'Mend its leg' : 'Cripple', edit: { type: 'crippled', piece, crippled: !crippled } },
    { label: 'Take off the table', edit: { type: 'remove', piece } },
  ];
  return {
    key: `${piece}`,
    name,
    side,
    absent: ABSENT[status],
    body: {
      pose: at && { at, facing: 0 },
      shape: { radius: base / 2 },
      snaps: true,
      place: ({ at: to }) => ({ type: 'move', piece, to }),
    },
    counts: status === 'standing' || status === 'fallen' ? counts.slice(side === null ? 1 : 0) : [],
    deeds: status === 'standing' ? deeds : [],
  };
}

export const umpireKit = (pieceAt: (touch: Touch) => PieceScene | undefined): UmpireKit<Types> => ({
  size: ({ width, depth }) => ({ width, depth }),
  // One that is hiding from the viewer stands nowhere that they know of.
  pieces: ({ pieces }) => pieces.filter(({ status, at }) => at || status !== 'standing').map(pieceOf),
  keyAt: (touch) => pieceAt(touch)?.id.toString(),
  read: (edit) => ({
    key: `${edit.piece}`,
    pose: edit.type === 'move' ? { at: edit.to, facing: 0 } : undefined,
  }),
});
