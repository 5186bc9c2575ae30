import { easeInOut } from '../../../play/clock';
import type { Lens } from '../../../table/camera.svelte';
import { between, bounds, box, clamp, mix, radians, type Point } from '../../../table/plane';
import { turnBetween } from '../../../table/bases';
import { ahead, under, type Place } from '../space';

/** Where the camera is: so far from a point, looking along a bearing and down by a pitch. */
interface Vantage {
  at: Place;
  heading: number;
  pitch: number;
  distance: number;
}

/** Half the angle that the window spans, up and down. */
const HALF_VIEW = 19;
/** High enough to move by, and low enough for flat figures to show their paint. */
const OVERHEAD = 42;
const LOW = 30;
const NEAREST = 12;
/** Pixels kept clear for name tags above, and for the bar of orders below. */
const CLEAR = { side: 22, top: 50, bottom: 66 };

/** A camera in perspective. It does its own sums, so that the page needs no 3D library to place a note. */
export class Eye implements Lens {
  width = $state(600);
  height = $state(600);
  vantage = $state.raw<Vantage>({ at: [0, 0, 0], heading: 0, pitch: OVERHEAD, distance: 200 });
  following = false;
  readonly rim = 0;
  /** What is drawn over the floor is placed in pixels. */
  readonly transform = '';

  /** How the player has turned the camera from their own edge, which later views keep to. */
  #orbit = { heading: 0, pitch: OVERHEAD };
  #frame = 0;

  constructor(
    private readonly table: () => Point,
    private readonly flipped: () => boolean,
  ) {}

  /** In pixels. */
  get focal(): number {
    return Math.min(this.height, this.width * 1.25) / 2 / Math.tan(radians(HALF_VIEW));
  }
  get scale(): number {
    return this.focal / this.vantage.distance;
  }
  get centre(): Point {
    return under(this.vantage.at);
  }
  get sign(): 1 | -1 {
    return Math.cos(radians(this.vantage.heading)) < 0 ? -1 : 1;
  }
  get position(): Place {
    const { at, heading, pitch, distance } = this.vantage;
    const behind = ahead(under(at), heading, -distance * Math.cos(radians(pitch)));
    return [...behind, at[2] + distance * Math.sin(radians(pitch))];
  }

  /** A place's pixel, and the pixels to an inch there, which are 0 behind the camera. */
  project([x, y, z]: Place, { at, heading, pitch, distance } = this.vantage): Place {
    const [dx, dy, dz, h, p] = [x - at[0], y - at[1], z - at[2], radians(heading), radians(pitch)];
    const [right, away] = [dx * Math.cos(h) - dy * Math.sin(h), dx * Math.sin(h) + dy * Math.cos(h)];
    const depth = distance + away * Math.cos(p) - dz * Math.sin(p);
    const scale = this.focal / Math.max(depth, 1);
    const up = away * Math.sin(p) + dz * Math.cos(p);
    return [this.width / 2 + right * scale, this.height / 2 - up * scale, depth > 1 ? scale : 0];
  }

  toScreen(point: Point): Point {
    return under(this.project([...point, 0]));
  }

  /** The floor under a pixel. Above the horizon, that is somewhere far off. */
  toTable([x, y]: Point, vantage = this.vantage): Point {
    const { at, heading, pitch, distance } = vantage;
    const [right, up, p] = [
      (x - this.width / 2) / this.focal,
      (this.height / 2 - y) / this.focal,
      radians(pitch),
    ];
    const depth = (at[2] + distance * Math.sin(p)) / Math.max(Math.sin(p) - up * Math.cos(p), 0.02);
    const away = depth * (Math.cos(p) + up * Math.sin(p)) - distance * Math.cos(p);
    return ahead(ahead(under(at), heading, away), heading + 90, right * depth);
  }

  upright(point: Point, size = 1): string {
    return `translate(${this.toScreen(point)}) scale(${size * this.scale})`;
  }

  farToNear<T>(pieces: readonly T[], at: (piece: T) => Point): T[] {
    return pieces.toSorted((a, b) => this.toScreen(at(a))[1] - this.toScreen(at(b))[1]);
  }

  pan(dx: number, dy: number): void {
    const [x, y] = this.toScreen(this.centre);
    this.glide(this.#holding(this.centre, [x + dx, y + dy], this.vantage), 0);
  }

  orbit(dx: number, dy: number): void {
    const heading = this.vantage.heading + dx * 0.3;
    const pitch = clamp(this.vantage.pitch + dy * 0.25, 8, 88);
    this.#orbit = { heading: heading - this.#edge, pitch: Math.max(pitch, LOW) };
    this.glide({ ...this.vantage, heading, pitch }, 0);
  }

  zoomBy(factor: number, about: Point = [this.width / 2, this.height / 2]): void {
    const distance = clamp(this.vantage.distance / factor, NEAREST, 4 * Math.max(...this.table()));
    this.glide(this.#holding(this.toTable(about), about, { ...this.vantage, distance }), 0);
  }

  showAll(): void {
    this.#orbit = { heading: 0, pitch: OVERHEAD };
    this.glide(this.framing(box([0, 0], this.table())), 0);
  }

  closeIn(points: readonly Point[], milliseconds: number): () => void {
    return this.glide(this.framing(points), milliseconds);
  }

  reveal(point: Point): void {
    const [x, y] = this.toScreen(point);
    const inside: Point = [clamp(x, 60, this.width - 60), clamp(y, 60, this.height - 90)];
    if (inside[0] !== x || inside[1] !== y) this.glide(this.#holding(point, inside, this.vantage), 0);
  }

  /** The closest view that has all these points in it. */
  framing(
    points: readonly Point[],
    heading = this.#edge + this.#orbit.heading,
    pitch = this.#orbit.pitch,
  ): Vantage {
    const view: Vantage = { at: [...bounds(points).middle, 0], heading, pitch, distance: 0 };
    const spread = () => bounds(points.map((point) => under(this.project([...point, 0], view))));
    const middle: Point = [this.width / 2, (this.height + CLEAR.top - CLEAR.bottom) / 2];
    // From low down the near floor looms so large that centring it would push the subject to the top.
    const rounds = pitch < LOW ? 1 : 4;
    for (let round = 0; round < rounds; round++) {
      if (round) view.at = this.#holding(this.toTable(spread().middle, view), middle, view).at;
      let [near, far] = [2 * NEAREST, 4000];
      while (far / near > 1.01) {
        view.distance = Math.sqrt(near * far);
        const { low, high } = spread();
        const across = low[0] > CLEAR.side && high[0] < this.width - CLEAR.side;
        if (across && low[1] > CLEAR.top && high[1] < this.height - CLEAR.bottom) far = view.distance;
        else near = view.distance;
      }
      view.distance = far;
    }
    return view;
  }

  /** The view of someone who kneels behind a hand, with the ball low in the window. */
  kneeling(hand: Place, direction: number): Vantage {
    const [back, above, pitch, distance] = [25, 14, 20, 60];
    const at = ahead(under(hand), direction, distance * Math.cos(radians(pitch)) - back);
    // From straight behind, the ball's curve would look like a line.
    const heading = direction - 4;
    return { at: [...at, hand[2] + above - distance * Math.sin(radians(pitch))], heading, pitch, distance };
  }

  /** Moves smoothly to another view. Returns how to stop. */
  glide(to: Vantage, milliseconds: number): () => void {
    const [start, from] = [performance.now(), this.vantage];
    const stop = () => cancelAnimationFrame(this.#frame);
    const step = () => {
      const time = milliseconds ? Math.min((performance.now() - start) / milliseconds, 1) : 1;
      // A short glide follows a finger, and must not start slowly.
      const share = milliseconds < 200 ? time : easeInOut(time);
      this.vantage = {
        at: [...between(under(from.at), under(to.at), share), mix(from.at[2], to.at[2], share)],
        heading: from.heading + turnBetween(from.heading, to.heading) * share,
        pitch: mix(from.pitch, to.pitch, share),
        distance: mix(from.distance, to.distance, share),
      };
      if (time < 1) this.#frame = requestAnimationFrame(step);
    };
    stop();
    step();
    return stop;
  }

  get #edge(): number {
    return this.flipped() ? 180 : 0;
  }

  /** The view slid along the floor until `point` is at `pixel`, but never far from the battlefield. */
  #holding(point: Point, pixel: Point, view: Vantage): Vantage {
    const [there, table] = [this.toTable(pixel, view), this.table()];
    const slide = (axis: 0 | 1) => clamp(view.at[axis] + point[axis] - there[axis], -30, table[axis] + 30);
    return { ...view, at: [slide(0), slide(1), view.at[2]] };
  }
}
