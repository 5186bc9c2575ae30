import { drawingOf } from '../lookup';
import type { Drawing, Placing, Pose, Scene, Unit, UnitId } from '../wire';
import type { BaseSize } from './bases';

/** How a unit differs from the scene while an event is being shown. */
export interface Acting {
  pose?: Pose;
  hits?: number;
  opacity?: number;
  /** Rises while the figures march, which makes them bob. */
  stride?: number;
  /** From 0 to 1, as the ranks break. */
  scatter?: number;
}

/** A unit as it is drawn. */
export interface Standing extends Omit<Unit, 'pose'>, Omit<Acting, 'hits'> {
  pose: Pose;
  drawing: Drawing;
}

export const baseSizeOf = (scene: Scene): BaseSize => ({ width: scene.base_width, depth: scene.base_depth });

/** The units on the table, and those still to deploy where `proposed` would put them. */
export function standingIn(
  scene: Scene,
  proposed: readonly Placing[],
  acting: (id: UnitId) => Acting | undefined,
): Standing[] {
  return scene.units.flatMap((unit) => {
    const act = acting(unit.id);
    const offer =
      unit.status === 'undeployed' ? proposed.find((placing) => placing.unit === unit.id) : undefined;
    const pose = act?.pose ?? (unit.status === 'standing' ? unit.pose : offer);
    return pose ? [{ ...unit, drawing: drawingOf(scene, unit), opacity: offer ? 0.8 : 1, ...act, pose }] : [];
  });
}
