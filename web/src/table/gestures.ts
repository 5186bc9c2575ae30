import type { Lens } from './camera.svelte';
import { between, distance, type Point } from './plane';

export type Device = 'mouse' | 'touch' | 'keyboard';

/** Where a gesture is on the table, and what made it. */
export interface Touch {
  at: Point;
  device: Device;
  /** How far off, in inches, this device may be from what it means. */
  slop: number;
  shift: boolean;
}

/** A piece in hand. */
export interface Drag {
  move(touch: Touch): void;
  drop(touch: Touch): void;
  cancel(): void;
}

/** What a game does about gestures. The table reports them and knows nothing of their meaning. */
export interface GestureHandler {
  /** The mouse or the keyboard's cursor is over a point, or has left. */
  point?(touch: Touch | null): void;
  /** A click, a tap, or Enter at the cursor. */
  tap?(touch: Touch): void;
  /** A drag began here. With no `Drag` returned it pans the table. */
  grab?(touch: Touch): Drag | null;
  /** Escape, or a right click. */
  cancel?(): void;
}

export interface Contact {
  id: number;
  pixel: Point;
  device: Device;
  shift: boolean;
}

const SLOP_PIXELS = { mouse: 6, touch: 18, keyboard: 2 };
/** A press that wanders less than this many pixels is still a tap. */
const WANDER = { mouse: 4, touch: 9, keyboard: 0 };

export function touchAt(camera: Lens, at: Point, device: Device, shift = false): Touch {
  return { at, device, shift, slop: SLOP_PIXELS[device] / camera.scale };
}

type Doing = { is: 'idle' | 'panning' } | { is: 'pressing'; from: Contact } | { is: 'dragging'; drag: Drag };

/** Sorts raw pointer movements into pointing, taps, drags, pans and pinches. */
export class Gestures {
  #down = new Map<number, Point>();
  #doing: Doing = { is: 'idle' };

  constructor(
    private readonly camera: Lens,
    private readonly hands: () => GestureHandler,
  ) {}

  press(contact: Contact): void {
    this.#down.set(contact.id, contact.pixel);
    if (this.#down.size === 1) this.#doing = { is: 'pressing', from: contact };
    else this.#letGo();
  }

  move(contact: Contact): void {
    const last = this.#down.get(contact.id);
    if (!last) return this.hands().point?.(this.#touch(contact));

    if (this.#doing.is === 'pressing') {
      const { from } = this.#doing;
      if (distance(from.pixel, contact.pixel) < WANDER[contact.device]) return;
      const drag = this.hands().grab?.(this.#touch(from));
      this.#doing = drag ? { is: 'dragging', drag } : { is: 'panning' };
    }
    this.#down.set(contact.id, contact.pixel);
    if (this.#doing.is === 'dragging') return this.#doing.drag.move(this.#touch(contact));

    const other = [...this.#down].find(([id]) => id !== contact.id)?.[1];
    const share = other ? 0.5 : 1;
    const by: Point = [(contact.pixel[0] - last[0]) * share, (contact.pixel[1] - last[1]) * share];
    if (this.camera.orbit && !other && !contact.shift) this.camera.orbit(...by);
    else this.camera.pan(...by);
    if (other) {
      const spread = distance(contact.pixel, other) / (distance(last, other) || 1);
      this.camera.zoomBy(spread, between(contact.pixel, other, 0.5));
    }
  }

  release(contact: Contact): void {
    if (!this.#down.delete(contact.id) || this.#down.size) return;
    const doing = this.#doing;
    this.#doing = { is: 'idle' };
    if (doing.is === 'dragging') doing.drag.drop(this.#touch(contact));
    if (doing.is === 'pressing') this.hands().tap?.(this.#touch(doing.from));
  }

  /** Gives up whatever is under way, with no tap and no drop. */
  abandon(): void {
    this.#letGo();
    this.#down.clear();
    this.#doing = { is: 'idle' };
  }

  #letGo(): void {
    if (this.#doing.is === 'dragging') this.#doing.drag.cancel();
    this.#doing = { is: 'panning' };
  }

  #touch({ pixel, device, shift }: Contact): Touch {
    return touchAt(this.camera, this.camera.toTable(pixel), device, shift);
  }
}
