import { createContext } from 'svelte';
import { easeInOut } from '../play/clock';
import { between, bounds, clamp, mix, type Point } from './plane';

export interface TableSize {
  width: number;
  depth: number;
}

/** The closest view, in pixels to an inch. */
const CLOSEST = 140;
/** Inches left round the action when following it. */
const ELBOW_ROOM = 6;
/** In a window narrower than this many pixels, pieces are too small unless the view follows them. */
const CRAMPED = 520;

/** Maps inches on the table to pixels in its window, through pan, zoom and the viewer's seat. */
export class Camera {
  /** The window, in pixels. */
  width = $state(600);
  height = $state(600);
  /** 1 shows the whole table. */
  zoom = $state(1);
  #aim = $state.raw<Point | null>(null);
  #following = $state<boolean>();

  readonly #table: () => TableSize;
  readonly #flipped: () => boolean;

  constructor(table: () => TableSize, flipped: () => boolean) {
    this.#table = table;
    this.#flipped = flipped;
  }

  /** Whether the view keeps to the action. Panning or zooming by hand ends that. */
  get following(): boolean {
    return this.#following ?? this.width < CRAMPED;
  }
  set following(following: boolean) {
    this.#following = following;
  }

  /** Pixels left round the whole table for its frame. */
  get rim(): number {
    return clamp(Math.min(this.width, this.height) * 0.032, 8, 30);
  }

  readonly #whole = $derived.by(() => {
    const { width, depth } = this.#table();
    const room = (pixels: number) => Math.max(pixels - 2 * this.rim, 1);
    return Math.min(room(this.width) / width, room(this.height) / depth);
  });

  /** Pixels to an inch. */
  readonly scale = $derived(this.#whole * this.zoom);

  /** 1 from the first side's edge, -1 from the second's. */
  get sign(): 1 | -1 {
    return this.#flipped() ? -1 : 1;
  }

  /** The point of the table in the middle of the window, kept so that the table never slides away. */
  readonly centre: Point = $derived.by(() => {
    const { width, depth } = this.#table();
    // Zoomed in, there is room past the edge for a figure that stands on it.
    const slack = this.rim + Math.min((this.zoom - 1) * 120, 90);
    const hold = (aim: number | undefined, inches: number, pixels: number) => {
      const half = Math.min((pixels / 2 - slack) / this.scale, inches / 2);
      return clamp(aim ?? inches / 2, half, inches - half);
    };
    return [hold(this.#aim?.[0], width, this.width), hold(this.#aim?.[1], depth, this.height)];
  });

  /** The SVG transform under which drawing is in the table's own inches. */
  get transform(): string {
    const [x, y] = this.toScreen([0, 0]);
    const k = this.scale * this.sign;
    return `matrix(${k},0,0,${-k},${x},${y})`;
  }

  /** The SVG transform, inside `transform`, for something that stands the right way up at a point. */
  upright([x, y]: Point, size = 1): string {
    return `translate(${x} ${y}) scale(${size * this.sign} ${-size * this.sign})`;
  }

  /** Pieces sorted so that nearer ones are drawn over farther ones. */
  farToNear<T>(pieces: readonly T[], at: (piece: T) => Point): T[] {
    return pieces.toSorted((a, b) => (at(b)[1] - at(a)[1]) * this.sign);
  }

  toScreen([x, y]: Point): Point {
    const k = this.scale * this.sign;
    return [this.width / 2 + (x - this.centre[0]) * k, this.height / 2 - (y - this.centre[1]) * k];
  }

  toTable([x, y]: Point): Point {
    const k = this.scale * this.sign;
    return [this.centre[0] + (x - this.width / 2) / k, this.centre[1] - (y - this.height / 2) / k];
  }

  /** Slides the table by so many pixels. */
  pan(dx: number, dy: number): void {
    if (this.zoom > 1) this.following = false;
    this.#aim = this.toTable([this.width / 2 - dx, this.height / 2 - dy]);
  }

  /** Zooms, leaving what is under the pixel `about` where it is. */
  zoomBy(factor: number, about: Point = [this.width / 2, this.height / 2]): void {
    const held = this.toTable(about);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(CLOSEST / this.#whole, 1));
    const now = this.toScreen(held);
    this.pan(about[0] - now[0], about[1] - now[1]);
  }

  showAll(): void {
    this.following = false;
    this.zoom = 1;
    this.#aim = null;
  }

  /** Glides to a view of these points, or of the whole table if that is hardly wider. Returns how to stop. */
  closeIn(points: readonly Point[], milliseconds: number): () => void {
    const { low, high, middle } = bounds(points.length ? points : [this.centre]);
    const across = this.width / (high[0] - low[0] + 2 * ELBOW_ROOM);
    const down = this.height / (high[1] - low[1] + 2 * ELBOW_ROOM);
    const closest = Math.min(across, down) / this.#whole;
    const zoom = points.length && closest > 1.15 ? closest : 1;

    const [start, from, zoomed] = [performance.now(), this.centre, this.zoom];
    let frame = 0;
    const glide = () => {
      const share = milliseconds ? Math.min((performance.now() - start) / milliseconds, 1) : 1;
      const eased = easeInOut(share);
      this.zoom = mix(zoomed, zoom, eased);
      this.#aim = between(from, middle, eased);
      if (share < 1) frame = requestAnimationFrame(glide);
    };
    glide();
    return () => cancelAnimationFrame(frame);
  }

  /** Pans by the least that brings a point into view. */
  reveal(point: Point): void {
    const [x, y] = this.toScreen(point);
    const edge = Math.min(70, this.width / 4, this.height / 4);
    const [dx, dy] = [clamp(x, edge, this.width - edge) - x, clamp(y, edge, this.height - edge) - y];
    if (dx || dy) this.pan(dx, dy);
  }
}

/** A way of looking at the table. A game that draws in perspective brings its own. */
export type Lens = Omit<Camera, 'zoom'> & {
  /** Takes a drag of the bare table. Two fingers, or Shift, still pan. */
  orbit?(dx: number, dy: number): void;
};

/** The camera of the enclosing `Table`. */
export const [useCamera, provideCamera] = createContext<Lens>();
