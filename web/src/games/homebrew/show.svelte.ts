import type { Point } from '../../table/plane';
import { FlatShow } from '../../table/show.svelte';
import type { Model, Text } from './wire';

export class Show extends FlatShow<Partial<Model>> {
  /** The last few things that the dice have said. */
  lines = $state.raw<Text[]>([]);
  /** From the piece that is acting to its target. */
  aim = $state.raw<Point[]>([]);

  override strike(): void {
    super.strike();
    [this.lines, this.aim] = [[], []];
  }
}
