import { getContext, setContext } from 'svelte';
import type { GestureHandler, Touch } from '../table/gestures';
import type { Point } from '../table/plane';
import type { Side } from '../wire/protocol';

interface Pointed {
  player: number;
  name: string;
  side: Side;
  at: Point;
}

const LINGER = 6000;

/** Pointing at the table. While the finger is out, the next tap points and does nothing else. */
export class Finger implements GestureHandler {
  out = $state(false);
  /** Each player's latest, for a few seconds. */
  shown = $state.raw<Pointed[]>([]);

  constructor(
    readonly mayPoint: () => boolean,
    private readonly send: (at: Point) => unknown,
  ) {}

  toggle(): void {
    this.out = !this.out && this.mayPoint();
  }

  tap({ at }: Pick<Touch, 'at'>): void {
    this.out = false;
    this.send(at);
  }

  cancel(): void {
    this.out = false;
  }

  show(pointed: Pointed): void {
    this.shown = [...this.shown.filter(({ player }) => player !== pointed.player), pointed];
    setTimeout(() => (this.shown = this.shown.filter((other) => other !== pointed)), LINGER);
  }
}

export const provideFinger = (finger: Finger | undefined) => setContext(Finger, finger);

/** Undefined unless the table is in a linked game. */
export const useFinger = () => getContext<Finger | undefined>(Finger);
