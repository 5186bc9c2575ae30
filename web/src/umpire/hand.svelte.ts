import type { Wire } from '../play/panel';
import type { Session } from '../play/session.svelte';
import {
  bearing,
  beforeFront,
  compass,
  gapTo,
  intoContact,
  isRound,
  nearest,
  ontoTable,
  type Laid,
  type Pose,
} from '../table/bases';
import type { Stop } from '../table/cursor.svelte';
import type { Drag, GestureHandler, Touch } from '../table/gestures';
import { distance, type Point } from '../table/plane';
import { isStanding, laidOf, type Count, type Editable, type OnTable, type UmpireKit } from './kit';

/** A piece that is put down within so many inches of another goes into contact with it. */
const SNAP = 0.35;
/** Pixels from a piece's front to the knob that turns it. */
const STALK = 32;

/**
 * The umpire's hand (C3). While it is out it takes the table's gestures. It holds one piece and the changes
 * to it that have not been made yet.
 */
export class UmpireHand implements GestureHandler {
  kit = $state.raw<UmpireKit<Wire> | null>(null);
  /** Where the piece in hand is to go. */
  pose = $state.raw<Pose | null>(null);
  /** Whether the server would not have the change as it stands. */
  refused = $state(false);
  /** Pixels to an inch, as the table is drawn. */
  scale = $state(20);

  #out = $state(false);
  #key = $state<string | null>(null);
  /** New values, by their labels. */
  #counts = $state.raw<Record<string, number>>({});
  #dragging = $state(false);
  #overOne = $state(false);
  #sending = false;

  constructor(private readonly session: Session) {}

  /** Whether this viewer may use it: anyone at one screen, and a player in a linked game. */
  get isOnHand(): boolean {
    const { review, due, gathering, seat } = this.session;
    return !!this.kit && !review && due.type !== 'over' && (!gathering || seat !== null);
  }
  get out(): boolean {
    return this.#out && this.isOnHand;
  }
  get size() {
    return this.session.scene;
  }

  readonly pieces: Editable[] = $derived.by(() => this.kit?.pieces(this.session.scene) ?? []);
  readonly standing: OnTable[] = $derived(this.pieces.filter(isStanding));
  readonly held: Editable | undefined = $derived(this.pieces.find(({ key }) => key === this.#key));
  readonly stops: Stop[] = $derived(
    this.standing.map(({ name, body, counts }) => ({
      at: body.pose.at,
      label: [name, ...counts.map(({ label, value }) => `${label} ${value}`)].join('. '),
    })),
  );

  /** The piece in hand, where it is to go or else where it is. */
  get laid(): Laid | null {
    const { held } = this;
    const pose = this.pose ?? (held && isStanding(held) ? held.body.pose : null);
    return held?.body && pose ? { ...pose, base: held.body.base } : null;
  }

  /** The stalk from the front of the piece in hand to the knob that turns it. */
  get knob(): [Point, Point] | null {
    const { laid } = this;
    return laid && !isRound(laid.base) ? [beforeFront(laid), beforeFront(laid, STALK / this.scale)] : null;
  }

  get pointer(): string {
    return this.#dragging ? 'grabbing' : this.#overOne ? 'grab' : this.held?.body ? 'crosshair' : 'default';
  }

  /** The numbers come first, so that the fallen can be healed and stood up in one go. */
  readonly #changes = $derived.by(() => {
    const { held, pose } = this;
    const counts = (held?.counts ?? [])
      .filter((count) => this.valueOf(count) !== count.value)
      .map((count) => ({ edit: count.set(this.valueOf(count)), done: () => this.#forget(count) }));
    const move = held?.body && pose ? [{ edit: held.body.place(pose), done: () => (this.pose = null) }] : [];
    return [...counts, ...move];
  });

  get hasChanges(): boolean {
    return this.#changes.length > 0;
  }

  toggle(): void {
    this.#out = !this.out && this.isOnHand;
    this.hold(null);
    this.session.failure = null;
    if (this.#out && this.session.isExhibition) this.session.paused = true;
  }

  /** Takes up a piece, and drops the changes to the last. */
  hold(key: string | null): void {
    [this.#key, this.pose, this.#counts, this.refused] = [key, null, {}, false];
  }

  valueOf({ label, value }: Count): number {
    return this.#counts[label] ?? value;
  }

  count({ label }: Count, value: number): void {
    this.#counts = { ...this.#counts, [label]: value };
  }

  /** Changes where the piece in hand is to go. */
  lay(change: Partial<Pose>): void {
    const { body } = this.held ?? {};
    if (!body) return;
    const { width, depth } = this.size;
    const from = this.pose ?? body.pose ?? { at: [width / 2, depth / 2], facing: body.facing ?? 0 };
    const { at, facing } = { ...from, ...change };
    [this.pose, this.refused] = [{ at, facing: compass(facing) }, false];
  }

  turn(degrees: number): void {
    if (this.laid && this.held?.body?.facing !== undefined) this.lay({ facing: this.laid.facing + degrees });
  }

  /** Makes the changes. A linked game takes one proposal at a time, so there the rest stay in hand. */
  async apply(): Promise<void> {
    for (const { edit, done } of this.#changes.slice(0, this.session.gathering ? 1 : undefined)) {
      if (!(await this.make(edit))) return;
      done();
    }
  }

  async make(edit: unknown): Promise<boolean> {
    if (this.#sending) return false;
    this.#sending = true;
    const made = await this.session.edit(edit);
    [this.#sending, this.refused] = [false, !made];
    return made;
  }

  point(touch: Touch | null): void {
    const piece = touch && this.#pieceAt(touch);
    this.#overOne = !!piece || (!!touch && this.#isOnKnob(touch));
    if (touch?.device !== 'keyboard') return;
    if (piece) this.pose = null;
    else this.#carry(touch.at, touch);
  }

  tap(touch: Touch): void {
    const piece = this.#pieceAt(touch);
    const again = touch.device !== 'keyboard' && this.pose && this.laid;
    if (again && gapTo(again, touch.at) <= touch.slop / 2) void this.apply();
    else if (piece && piece.key !== this.#key) this.hold(piece.key);
    else if (!piece) this.#carry(touch.at, touch);
    if (touch.device === 'keyboard') void this.apply();
  }

  grab(touch: Touch): Drag | null {
    const turning = this.#isOnKnob(touch);
    if (!turning && !(this.pose && this.laid && gapTo(this.laid, touch.at) <= touch.slop / 2)) {
      const piece = this.#pieceAt(touch);
      if (!piece) return null;
      if (piece.key === this.#key) this.pose = null;
      else this.hold(piece.key);
    }
    const [before, from] = [this.pose, this.laid?.at];
    if (!from) return null;
    const move = (now: Touch) => {
      const notch = now.shift ? 1 : 5;
      if (turning) this.lay({ facing: Math.round(bearing(from, now.at) / notch) * notch });
      else this.#carry([from[0] + now.at[0] - touch.at[0], from[1] + now.at[1] - touch.at[1]], now);
    };
    this.#dragging = true;
    return {
      move,
      drop: (now) => {
        this.#dragging = false;
        move(now);
        void this.apply();
      },
      cancel: () => ([this.#dragging, this.pose] = [false, before]),
    };
  }

  /** Drops the changes, then the piece, and then puts the hand away. */
  cancel(): void {
    if (this.hasChanges) this.hold(this.#key);
    else if (this.held) this.hold(null);
    else this.toggle();
  }

  #forget({ label }: Count): void {
    this.#counts = Object.fromEntries(Object.entries(this.#counts).filter(([other]) => other !== label));
  }

  #carry([x, y]: Point, { shift, device }: Touch): void {
    const { body } = this.held ?? {};
    this.lay({ at: [Math.round(x * 10) / 10, Math.round(y * 10) / 10] });
    if (!body || !this.pose) return;
    const pose = ontoTable({ ...this.pose, base: body.base }, this.size);
    const others = this.standing.filter(({ key }) => key !== this.#key).map(laidOf);
    const reach = device === 'keyboard' ? SNAP / 4 : SNAP;
    this.pose = body.snaps && !shift ? intoContact({ ...pose, base: body.base }, others, reach) : pose;
  }

  #isOnKnob({ at, slop, device }: Touch): boolean {
    return device !== 'keyboard' && !!this.knob && distance(this.knob[1], at) <= slop + 4 / this.scale;
  }

  #pieceAt(touch: Touch): OnTable | undefined {
    // With a piece in hand, the keyboard's cursor must be able to go right up to the others.
    if (touch.device === 'keyboard' && this.held)
      return this.standing.find(({ body }) => distance(body.pose.at, touch.at) < 0.01);
    const key = this.kit?.pieceAt?.(touch)?.id.toString();
    const bases = this.standing.map((piece) => ({ ...laidOf(piece), piece }));
    return (
      this.standing.find((piece) => piece.key === key) ?? nearest(bases, touch.at, touch.slop / 2)?.piece
    );
  }
}
