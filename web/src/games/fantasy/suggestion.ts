import type { Action, Placing, Scene, UnitId } from './wire';

/** What to mark, so that a player can see an action before making it. */
export interface Suggested {
  /** Units as they would stand. */
  ghosts: Placing[];
  /** The unit that would act. */
  actor?: UnitId;
  /** The units that it would be done to. */
  targets: UnitId[];
  card?: { commander: UnitId; spell: string };
  die?: number;
}

export function suggested(scene: Scene, action: Action | null): Suggested {
  const none = { ghosts: [], targets: [] };
  switch (action?.type) {
    case 'deploy':
      return { ...none, ghosts: action.placings };
    case 'move':
      return {
        ...none,
        actor: action.unit,
        ghosts: [{ unit: action.unit, at: action.to, facing: action.facing }],
      };
    case 'charge':
    case 'shoot':
    case 'strike':
      return { ...none, actor: action.unit, targets: [action.target] };
    case 'stay':
    case 'turn':
    case 'leave':
    case 'test':
    case 'rally':
      return { ...none, actor: action.unit };
    case 'attach':
      return { ...none, actor: action.commander, targets: [action.unit] };
    case 'give':
      return { ...none, actor: action.commander };
    case 'reroll':
      return { ...none, actor: scene.throw?.unit, die: action.die };
    case 'cast': {
      const { commander, spell, target, swap } = action;
      return {
        ...none,
        actor: commander,
        targets: swap ? [target, swap.other] : [target],
        card: { commander, spell },
      };
    }
    default:
      return none;
  }
}
