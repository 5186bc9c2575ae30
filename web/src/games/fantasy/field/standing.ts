import type { Placed } from '../../../table/pieces';
import type { Drawing, Unit } from '../wire';

/** A unit as it is drawn. */
export interface Standing extends Placed<Unit> {
  drawing: Drawing;
  opacity?: number;
  /** Rises while the figures march, which makes them bob. */
  stride?: number;
  /** From 0 to 1, as the ranks break. */
  scatter?: number;
}
