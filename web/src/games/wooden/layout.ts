/** What is on the floor at one instant, for either view to draw. */

import { castingOf, type Casting } from './art/castings';
import type { Place } from './space';
import type { BlockScene, Pose, Scene } from './wire';

export interface PlacedFigure {
  id: number;
  unit: number;
  casting: Casting;
  pose: Pose;
}

export interface Layout {
  scene: Scene;
  figures: PlacedFigure[];
  blocks: Pick<BlockScene, 'pose' | 'size'>[];
}

export interface Ball {
  at: Place;
  /** Out of play, and passing through things. */
  dead?: boolean;
  /** Where it has just been, oldest first. */
  wake?: Place[];
}

/** Poses that stand in for the scene's during an animation. A figure with null is off the floor. */
export interface Motion {
  figures: ReadonlyMap<number, Pose | null>;
  blocks: ReadonlyMap<number, Pose>;
}

/** A place's pixel in the window, and the pixels to an inch there. */
export type Projection = (place: Place) => Place;

export const STILL: Motion = { figures: new Map(), blocks: new Map() };
export const BALL = { rubber: '#22a85c', stripe: '#ffe66b' };
/** A figure that leans by more degrees than this is drawn as lying. Who is a casualty is the server's word. */
export const LYING = 20;
/** About how tall each cutout is, in inches. */
export const HEIGHTS = { foot: 3.3, horse: 3.9, gun: 1.9 };

export function placed(scene: Scene, id: number, pose: Pose | null): PlacedFigure[] {
  const figure = scene.figures[id];
  const unit = figure && scene.pieces[figure.unit];
  return figure && unit && pose ? [{ id, unit: unit.id, casting: castingOf(figure, unit), pose }] : [];
}

/** The floor with one unit's standing figures picked up. */
export function without({ figures }: Scene, unit: number | undefined): Motion {
  const lifted = figures.filter((figure) => figure.unit === unit && figure.status !== 'fallen');
  return { ...STILL, figures: new Map(lifted.map(({ id }) => [id, null])) };
}

export function layOut(scene: Scene, { figures, blocks }: Motion): Layout {
  return {
    scene,
    figures: scene.figures.flatMap(({ id, pose }) =>
      placed(scene, id, figures.has(id) ? (figures.get(id) ?? null) : pose),
    ),
    blocks: scene.blocks.map(({ pose, size }, index) => ({ size, pose: blocks.get(index) ?? pose })),
  };
}
