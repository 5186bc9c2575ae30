import type { Lens, TableSize } from './camera.svelte';
import { clamp, distance, type Point } from './plane';

/** A place that the keyboard's cursor can jump to: a piece that can act, or a target. */
export interface Stop {
  at: Point;
  label: string;
}

/** The keyboard's pointer. */
export class Cursor {
  shown = $state(false);
  #placed = $state.raw<Point | null>(null);
  #touring = false;

  constructor(
    private readonly camera: Lens,
    private readonly table: () => TableSize,
  ) {}

  get at(): Point {
    return this.#placed ?? this.camera.centre;
  }

  place([x, y]: Point): void {
    const { width, depth } = this.table();
    this.#placed = [clamp(x, 0, width), clamp(y, 0, depth)];
  }

  /** Moves by inches to the viewer's right and away from the viewer. */
  step(right: number, away: number): void {
    this.place([this.at[0] + right * this.camera.sign, this.at[1] + away * this.camera.sign]);
  }

  /** Begins a new decision: the next jump is to the first stop, and the arrows start from `at`. */
  restart(at?: Point | null): void {
    this.#touring = false;
    if (at) this.place(at);
  }

  stopAmong(stops: readonly Stop[]): Stop | undefined {
    return stops.find((stop) => distance(stop.at, this.at) < 0.01);
  }

  /** Jumps to the next stop, or with -1 to the one before. */
  jump(stops: readonly Stop[], by: 1 | -1): void {
    const here = this.#touring ? this.stopAmong(stops) : undefined;
    this.#touring = true;
    const index = here ? stops.indexOf(here) + by : Math.min(by, 0);
    const stop = stops.at(index % stops.length);
    if (stop) this.place(stop.at);
  }
}
