import type { Point } from '../../table/plane';
import { FlatShow } from '../../table/show.svelte';
import type { Standing } from './field/standing';
import type { Effect, Side } from './wire';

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
export class Show extends FlatShow<Partial<Standing>> {
  flourish = $state.raw<Flourish | null>(null);
  caption = $state.raw<Caption | null>(null);
  herald = $state.raw<{ side: Side; turn: number } | null>(null);

  /** The caption stays, as the dice of one throw fall over several. */
  override strike(): void {
    super.strike();
    this.flourish = this.herald = null;
  }
}
