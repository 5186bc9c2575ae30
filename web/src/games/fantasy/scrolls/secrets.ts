import type { SecretsKit } from '../../../play/panel';
import { pieceOf } from '../../../table/pieces';
import type { Card, Scene, Side } from '../wire';
import { count } from '../../../words/numbers';

function heldBy({ pieces }: Scene, side: Side): Card[] {
  const own = pieces.filter((unit) => unit.side === side && unit.status !== 'fallen');
  return own.flatMap(({ commander }) => commander?.scrolls ?? []);
}

export const secrets: SecretsKit<Scene> = {
  name: 'scrolls',
  holds: (scene, side) => heldBy(scene, side).length + scene.sides[side].delivered.length > 0,
  inPrivate: ({ phase, go }) => (phase === 'delivery' ? go : null),
  label(scene, side, mayPlay) {
    if (scene.phase === 'delivery' && scene.go === side)
      return scene.deciding === null ? 'Roll in secret' : 'Open the scrolls';
    return mayPlay && scene.turn ? 'Read a scroll' : `See ${count(heldBy(scene, side).length, 'scroll')}`;
  },
  isPlayable: (scene) =>
    scene.deciding !== null && heldBy(scene, scene.deciding).some(({ targets }) => targets.length),
  stakes: (scene) => scene.throw?.text,
  occasion(scene) {
    const { ask } = scene;
    if (ask?.type === 'test') return 'Before the test';
    if (ask?.type !== 'react') return ask?.type === 'strike' ? 'Before the strike' : `In ${scene.phase}`;
    const { occasion } = ask;
    if ('unit' in occasion) return `After ${pieceOf(scene, occasion.unit)?.name} moved`;
    return occasion.type === 'before_dice' ? 'Before the next dice' : 'Before any move';
  },
};
