import type { Drag, GestureHandler, Touch } from './gestures';
import type { Point } from './plane';

/** The tape measure. While it is out it takes the gestures: drag it, or tap each end. */
export class Ruler implements GestureHandler {
  out = $state(false);
  ends = $state.raw<readonly [Point, Point] | null>(null);
  #loose = false;

  toggle(): void {
    this.out = !this.out;
    this.ends = null;
    this.#loose = false;
  }

  point(touch: Touch | null): void {
    if (touch && this.#loose && this.ends) this.ends = [this.ends[0], touch.at];
  }

  tap({ at }: Touch): void {
    this.ends = [this.#loose && this.ends ? this.ends[0] : at, at];
    this.#loose = !this.#loose;
  }

  grab({ at: from }: Touch): Drag {
    this.#loose = false;
    const stretch = ({ at }: Touch) => (this.ends = [from, at]);
    return { move: stretch, drop: stretch, cancel: () => (this.ends = null) };
  }

  cancel(): void {
    this.toggle();
  }
}
