import type { SecretsKit } from '../../play/panel';
import type { Scene } from './wire';

export const secrets: SecretsKit<Scene> = {
  name: 'hidden hominids',
  holds: ({ pieces }, side) =>
    pieces.some((piece) => piece.side === side && piece.hidden && piece.status === 'standing'),
  inPrivate: ({ deciding, ask }) => (ask ? null : deciding),
  label({ deciding, ask, phase }, side) {
    if (deciding !== side || ask) return 'See who is where';
    return phase === 'deploy' ? 'Hide the tribe' : 'Move unseen';
  },
};
