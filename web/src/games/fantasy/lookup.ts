/** Finding things in a scene by the ids and keys that the server uses. */
import type { Drawing, Effect, Scene, SpellCard, TroopCard, Unit } from './wire';

export const troopOf = (scene: Pick<Scene, 'troops'>, key: string): TroopCard | undefined =>
  scene.troops.find((troop) => troop.key === key);

export const spellOf = (scene: Pick<Scene, 'spells'>, key: string | null): SpellCard | undefined =>
  scene.spells.find((spell) => spell.key === key);

export const drawingOf = (scene: Pick<Scene, 'troops'>, { troop }: { troop: string }): Drawing =>
  troopOf(scene, troop)?.drawing ?? 'levies';

/** The spells that are still at work on a unit. */
export function spellsOn({ this_go: now, jinxes }: Pick<Unit, 'this_go' | 'jinxes'>): Effect[] {
  const lasting = (['frenzy', 'swiftness', 'confusion', 'arrow_storm', 'luck'] as const).filter(
    (spell) => now[spell],
  );
  return jinxes ? [...lasting, 'jinx'] : lasting;
}

export const FACES = { front: 'front', left: 'flank', right: 'flank', rear: 'rear' };
