import type { SecretsKit } from '../../play/panel';
import type { Scene } from './wire';

/** A side that is to decide, and is asked nothing in the view that both share, has only hidden hominids to see to. */
const inPrivate = ({ deciding, ask, special, pass }: Scene) =>
  ask || special?.is_asked || pass?.action.type === 'special' ? null : deciding;

export const secrets: SecretsKit<Scene> = {
  name: 'hidden hominids',
  holds: ({ pieces }, side) =>
    pieces.some((piece) => piece.side === side && piece.hidden && piece.status === 'standing'),
  inPrivate,
  label(scene, side) {
    if (inPrivate(scene) !== side) return 'See who is where';
    return scene.phase === 'deploy' ? 'Hide the tribe' : 'Move unseen';
  },
};
