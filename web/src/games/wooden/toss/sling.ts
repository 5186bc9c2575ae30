/** The toss as one gesture: draw the ball back, or swing it forward, and let go. */

import { clamp, radians, type Point } from '../../../table/plane';
import { compass, turnBetween } from '../../../table/bases';
import type { Aim, Firing, Wedge } from '../wire';

/** A pull of fewer pixels than this throws nothing, so that a toss can be called off. */
export const SLACK = 22;
/** The share of the top speed that the lightest pull gives. */
const GENTLEST = 0.25;
/** Degrees of aim for a sideways pull as long as a full one. */
const SWEEP = 22;

/** The nearest direction to this one that is inside an arc. */
export function withinArcs(direction: number, arcs: readonly Wedge[]): number {
  // A hair inside, so that rounding never puts the very edge out.
  const held = arcs.map(
    ({ facing, half }) => facing + clamp(turnBetween(facing, direction), 0.01 - half, half - 0.01),
  );
  const [nearest = direction] = held.toSorted(
    (a, b) => Math.abs(turnBetween(direction, a)) - Math.abs(turnBetween(direction, b)),
  );
  return compass(nearest);
}

/** An aim kept to the limits that the server gave. */
export function withinLimits(
  aim: Aim,
  firing: Pick<Firing, 'arcs' | 'heights' | 'elevations' | 'top_speed'>,
): Aim {
  return {
    direction: withinArcs(aim.direction, firing.arcs),
    elevation: clamp(aim.elevation, ...firing.elevations),
    speed: clamp(aim.speed, 0.1, firing.top_speed),
    height: clamp(aim.height, ...firing.heights),
  };
}

export interface Pull {
  /** Degrees to the right of where the aim began. */
  swing: number;
  /** A share of the top speed. */
  strength: number;
}

/**
 * What a drag of so many pixels means, or null while it is slack. `forward` is the way that the throw
 * points on the screen, in degrees clockwise from up, and `full` is the length of the hardest pull.
 */
export function pullOf([dx, dy]: Point, forward: number, full: number): Pull | null {
  const [sin, cos] = [Math.sin(radians(forward)), Math.cos(radians(forward))];
  const [right, ahead] = [dx * cos + dy * sin, dx * sin - dy * cos];
  if (Math.abs(ahead) < SLACK) return null;
  const drawn = Math.min((Math.abs(ahead) - SLACK) / (full - SLACK), 1);
  // Drawn back to the left it flies to the right, as from a catapult.
  return { swing: (Math.sign(ahead) * right * SWEEP) / full, strength: GENTLEST + (1 - GENTLEST) * drawn };
}
