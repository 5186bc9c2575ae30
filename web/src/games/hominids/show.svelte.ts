import type { Point } from '../../table/plane';
import { FlatShow } from '../../table/show.svelte';
import type { Stance } from './stances';
import type { Side } from './wire';

/** Dice and a word or two, over the place where something happened. */
export interface Shout {
  at: Point;
  rolls?: { dice: number[]; faces?: number; side: Side | null; then?: string }[];
  words?: string;
  loud?: boolean;
}

/** All that is on the table only while an event is being shown. */
export class Show extends FlatShow<Partial<Stance>> {
  rock = $state.raw<{ over: Point; height: number; spin: number } | null>(null);
  burst = $state.raw<{ at: Point; share: number; kind: 'hit' | 'dust' } | null>(null);
  tracer = $state.raw<readonly Point[] | null>(null);
  shout = $state.raw<Shout | null>(null);

  /** The last shout stays, and fades by itself. */
  override strike(): void {
    super.strike();
    this.rock = this.burst = this.tracer = null;
  }
}
