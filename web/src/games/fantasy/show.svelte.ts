import { SvelteMap } from 'svelte/reactivity';
import type { Point } from '../../table/plane';
import type { Acting } from './field/standing';
import type { Effect, Side, UnitId } from './wire';

/** Dice and a few words over a unit. */
export interface Caption {
  at: Point;
  /** Where the unit that it is attacking stands, which is kept in sight. */
  against?: Point;
  side: Side;
  dice?: (number | null)[];
  faces?: number;
  sigil?: Effect;
  words?: string;
  loud?: boolean;
}

/** Something that flies or flashes, `share` of the way through. */
export type Flourish = { share: number; at: Point } & (
  | { kind: 'arrows' | 'fireball'; from: Point }
  | { kind: 'spell'; from: Point; drawing: Effect }
  | { kind: 'clash' }
  | { kind: 'number'; words: string; good: boolean }
);

/** All that is on the table only while an event is being shown. */
export class Show {
  readonly acting = new SvelteMap<UnitId, Acting>();
  flourish = $state.raw<Flourish | null>(null);
  caption = $state.raw<Caption | null>(null);
  herald = $state.raw<{ side: Side; turn: number } | null>(null);

  direct(unit: UnitId, change: Acting): void {
    this.acting.set(unit, { ...this.acting.get(unit), ...change });
  }

  /** Clears the stage for the next scene. The caption stays, as the dice of one throw fall over several. */
  strike(): void {
    this.acting.clear();
    this.flourish = this.herald = null;
  }
}
