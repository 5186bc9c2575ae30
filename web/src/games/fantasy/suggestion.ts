import { suggestedBy, type Suggested as OnTheTable } from '../../table/pieces';
import type { Action, Scene, UnitId } from './wire';

export interface Suggested extends OnTheTable {
  card?: { commander: UnitId; spell: string };
  die?: number;
}

export function suggested(scene: Scene, action: Action | null): Suggested {
  switch (action?.type) {
    case 'deploy':
      return { ghosts: action.placings.map(({ unit: piece, ...pose }) => ({ piece, ...pose })) };
    case 'move':
      return { actor: action.unit, ghosts: [{ piece: action.unit, at: action.to, facing: action.facing }] };
    case 'attach':
      return { actor: action.commander, targets: [action.unit] };
    case 'special':
      return suggestedBy(action);
    case 'give':
      return { actor: action.commander };
    case 'reroll':
      return { actor: scene.throw?.unit, die: action.die };
    case 'cast': {
      const { commander, spell, target, swap } = action;
      return {
        actor: commander,
        targets: swap ? [target, swap.other] : [target],
        card: { commander, spell },
      };
    }
    default:
      return action && 'unit' in action
        ? { actor: action.unit, targets: 'target' in action ? [action.target] : [] }
        : {};
  }
}
