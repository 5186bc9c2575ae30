import type { SecretsKit } from '../../../play/panel';
import { unitOf } from '../lookup';
import type { Card, Scene, Side } from '../wire';
import { count } from '../wording';

function heldBy({ units }: Scene, side: Side): Card[] {
  const own = units.filter((unit) => unit.side === side && unit.status !== 'lost');
  return own.flatMap(({ commander }) => commander?.scrolls ?? []);
}

export const secrets: SecretsKit<Scene> = {
  name: 'scrolls',
  holds: (scene, side) => heldBy(scene, side).length + scene.sides[side].delivered.length > 0,
  inPrivate: ({ phase, go }) => (phase === 'delivery' ? go : null),
  label(scene, side, mayPlay) {
    if (scene.phase === 'delivery' && scene.go === side)
      return scene.question.type === 'roll' ? 'Roll in secret' : 'Open the scrolls';
    return mayPlay && scene.turn ? 'Read a scroll' : `See ${count(heldBy(scene, side).length, 'scroll')}`;
  },
  isPlayable: (scene) =>
    scene.decider !== null && heldBy(scene, scene.decider).some(({ targets }) => targets.length),
  stakes: (scene) => scene.throw?.text,
  occasion(scene) {
    const { question } = scene;
    if (question.type === 'test') return 'Before the test';
    if (question.type !== 'react')
      return question.type === 'strike' ? 'Before the strike' : `In ${scene.phase}`;
    const { occasion } = question;
    if ('unit' in occasion) return `After ${unitOf(scene, occasion.unit)?.name} moved`;
    return occasion.type === 'before_dice' ? 'Before the next dice' : 'Before any move';
  },
};
