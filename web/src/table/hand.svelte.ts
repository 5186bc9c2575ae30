import { untrack } from 'svelte';
import { Latest } from '../play/latest.svelte';
import type { Play, Wire } from '../play/panel';
import { capitalised } from '../words/capitals';
import { plain } from '../words/plain';
import { bearing, beforeFront, compass, gapTo, isRound, middleOf, type Pose } from './bases';
import type { Stop } from './cursor.svelte';
import type { Drag, GestureHandler, Touch } from './gestures';
import { isPlaced, pieceOf, stands, type Action, type Placed, type Query } from './pieces';
import { distance, type Point } from './plane';
import { Picker } from './special/picker.svelte';
import { Pointer } from './special/pointer';
import { tagsOf } from './special/words';

export type PieceIn<W extends Wire> = W['scene']['pieces'][number];
export type QueryIn<W extends Wire> = W['query'] | Query;

/** What the table has drawn. */
export interface Sight<W extends Wire> {
  pieceAt(touch: Touch): Placed<PieceIn<W>> | undefined;
  /** About how many inches a pixel covers. */
  pixel(): number;
  /** The pieces on show, where that includes some that are only offered a place. */
  pieces?(): Placed<PieceIn<W>>[];
}

/** A dragged knob turns in steps of this many degrees. */
const NOTCH = 5;
/** Pixels from a piece's front to its knob. */
const STALK = 30;

const isDrag = (query: { type: string } | undefined): query is Extract<Query, { type: 'drag' }> =>
  query?.type === 'drag';
const isAim = (query: { type: string }): query is Extract<Query, { type: 'aim' }> => query.type === 'aim';

/**
 * Turns gestures into questions for the server, and its answers into actions. It judges nothing. A round piece goes
 * where it is let go. One with a front is set down as a plan, to be turned and then confirmed.
 */
export class Hand<W extends Wire> implements GestureHandler {
  /** What the selected piece can do. */
  readonly options = new Latest<QueryIn<W>, W['preview']>((query) => this.play().preview(query));
  /** What would happen where the player is pointing. */
  readonly intent = new Latest<QueryIn<W>, W['preview']>((query) => this.play().preview(query));
  /** A special rule's action or question. While one is being chosen, the game's own orders wait. */
  readonly special = new Picker(() => this.play());
  /** The intent that stays put: a plan, a finger's first tap, or a refusal that is to be read. */
  pin = $state.raw<{ query: QueryIn<W>; at: Point | null; over?: number } | null>(null);
  dragging = $state(false);
  hovered = $state<number | null>(null);
  atKnob = $state(false);
  eye = $state.raw<Sight<W>>({ pieceAt: () => undefined, pixel: () => 1 });

  /** The player's own selection; null for none at all, and undefined to leave it to us. */
  protected chosen = $state<number | null>();
  readonly #pointer = new Pointer(this.special, (touch) => this.eye.pieceAt(touch));
  #resting: Touch | null = null;
  /** What the player was last being asked, and how much they had sent by then. */
  #occasion = '';
  /** What was in hand when a team-mate's move cleared it. */
  #interrupted: { occasion: string; piece: number; pin: Hand<W>['pin'] } | null = null;

  /** `facts` is how a piece fares, for a screen reader. */
  constructor(
    protected readonly play: () => Play<W>,
    private readonly facts: (piece: PieceIn<W>) => (string | false | null)[] = () => [],
  ) {}

  get pictures(): Play<W>['pictures'] {
    return this.play().pictures;
  }

  /** Keeps up with the game. Call it once, as a panel is made. */
  attend(onScene: () => void): void {
    this.special.attend();
    const scene = $derived(this.play().scene);
    $effect.pre(() => {
      void scene;
      untrack(() => (this.reset(), onScene()));
    });
    // A preview asked for while the table is catching up has no answer, so it is asked again at rest.
    const subject = $derived(`${JSON.stringify(this.subject)} ${this.play().canAct}`);
    $effect(() => {
      void [scene, subject];
      untrack(() => this.refresh());
    });
  }

  /** What a table is to report its gestures to. */
  get handler(): GestureHandler {
    return this.special.order ? this.#pointer : this;
  }

  /** What the viewer is being asked. */
  get asked(): NonNullable<W['scene']['ask']>['type'] | null {
    const { canAct, scene } = this.play();
    return (canAct && !this.special.order && scene.ask?.type) || null;
  }

  get gesture() {
    return this.asked && this.play().scene.gesture;
  }

  /** The next piece with something to do is selected unasked, which makes most orders one click. */
  get selected(): PieceIn<W> | undefined {
    const { scene } = this.play();
    if (this.special.order) return pieceOf<PieceIn<W>>(scene, this.special.actor);
    if (this.chosen !== undefined && this.gesture !== 'push') return pieceOf<PieceIn<W>>(scene, this.chosen);
    const first = this.gesture ? scene.pieces.find(({ ready }) => ready) : undefined;
    return first ?? scene.pieces.find((piece) => this.special.actionsOf(piece).length);
  }

  /** Whether the selected piece may be moved or set down. */
  get moving(): boolean {
    return this.commands(this.selected) && !!this.gesture && this.gesture !== 'aim';
  }

  /** The pose that the knob and the pivot keys turn: a plan's end, or the piece where it stands. */
  get pivoting(): Pose | null {
    const [piece, drag] = [this.selected, this.pin && this.intent.current?.answer.drag];
    if (!this.moving || isRound(piece?.base)) return null;
    if (!drag) return isPlaced(piece) ? { at: piece.at, facing: piece.facing } : null;
    const isSquaredUp = drag.contacts.length > 0 || drag.snap === 'contact' || drag.snap === 'exit';
    return isSquaredUp ? null : { at: drag.to, facing: drag.facing };
  }

  /** The stalk from that pose's front to the knob that turns it. */
  get knob(): [Point, Point] | null {
    const laid = this.pivoting && this.selected && { ...this.pivoting, base: this.selected.base };
    return laid ? [beforeFront(laid), beforeFront(laid, STALK * this.eye.pixel())] : null;
  }

  /** Whom the selected piece can go for, nearest first; then who else can act; then the rest. */
  get stops(): Stop[] {
    if (this.special.order) return this.#pointer.stops;
    const [{ scene }, { selected }] = [this.play(), this];
    // A round piece that is aimed at any enemy goes as far toward it as it can.
    const roams = this.gesture === 'move' && isRound(selected?.base);
    const rank = (piece: PieceIn<W>) =>
      this.targetOf(piece)?.action || (roams && piece.side !== selected?.side)
        ? 0
        : this.commands(piece)
          ? 1
          : 2;
    const away = ({ at }: Placed) => (selected?.at ? distance(selected.at, at) : 0);
    const label = (piece: PieceIn<W>) => [
      `${piece.name}, ${piece.side === null ? 'a creature' : scene.sides[piece.side].name}`,
      this.playerOf(piece) && `played by ${this.playerOf(piece)}`,
      ...this.facts(piece),
      ...tagsOf(this.special, piece),
      this.commands(piece) && 'can act',
      plain(this.targetOf(piece)?.text ?? []),
    ];
    return (this.eye.pieces?.() ?? scene.pieces.filter(stands))
      .toSorted((a, b) => rank(a) - rank(b) || away(a) - away(b))
      .map((piece) => ({ at: middleOf(piece), label: label(piece).filter(Boolean).join('. ') }));
  }

  /** Whether the viewer is being asked to do something with this piece. */
  commands(piece: PieceIn<W> | undefined): boolean {
    return !!piece && ((this.asked !== null && piece.ready) || this.special.actionsOf(piece).length > 0);
  }

  playerOf(piece: PieceIn<W>): string | undefined {
    return this.play().playerOf(piece);
  }

  /** What the selected piece could do to another: something that it may do now, if there is a choice. */
  targetOf({ id }: { id: number }): W['preview']['targets'][number] | undefined {
    const targets = this.options.current?.answer.targets.filter(({ piece }) => piece === id);
    return targets?.find(({ action }) => action) ?? targets?.[0];
  }

  /** The word on the button that confirms an action. */
  verb({ type }: Action): string {
    return type === 'deploy' ? 'Place' : capitalised(type);
  }

  /** Starts afresh on a new scene. */
  reset(): void {
    const query = this.pin?.query;
    const plan = query && (isDrag(query) || isAim(query)) ? query : null;
    const piece = plan?.piece ?? this.chosen;
    if (typeof piece === 'number')
      this.#interrupted = { occasion: this.#occasion, piece, pin: plan && this.pin };
    this.choose(undefined);
    this.dragging = false;
  }

  /** Asks again about the selection, and about wherever the mouse was left. */
  refresh(): void {
    this.#resume();
    if (this.special.order) [this.#resting, this.hovered] = [null, null];
    this.options.clear();
    if (this.subject) this.options.ask(this.subject);
    if (this.#resting?.device === 'mouse' && !this.dragging) this.point(this.#resting);
  }

  /** Picks a piece, on the table or in a list. */
  pick(piece: PieceIn<W>): void {
    if (this.special.order) this.special.takePiece(piece);
    else if (piece.tap && this.asked) void this.play().act(piece.tap);
    else this.choose(piece.id);
  }

  /** Starts on a piece's special action. */
  begin(action: string, piece: number): void {
    this.choose(piece);
    this.special.begin(action, piece);
  }

  /** What the selected piece asks about another. One that cannot attack is still aimed, so that it can say why not. */
  queryOn(other: PieceIn<W>): QueryIn<W> | null {
    const piece = this.selected;
    const isOurs = this.commands(piece) || (!!piece && this.play().owns(piece));
    const aims = isOurs && (this.gesture === 'aim' || this.gesture === 'move') && other.side !== piece?.side;
    return aims && piece ? { type: 'aim', piece: piece.id, target: other.id } : null;
  }

  /** Does what a query asks about, or only shows it if it `waits` or is a plan. */
  give(query: QueryIn<W>, touch?: Touch, waits = false): void {
    if (waits || (isDrag(query) && !isRound(this.selected?.base))) this.hold(query, touch);
    else void this.#commit(query, touch);
  }

  /** Shows what a button would do, or with null stops showing it. */
  consider(query: QueryIn<W> | null): void {
    if (this.pin && this.isPlanned) return;
    this.pin = null;
    if (query) this.intent.ask(query);
    else this.intent.clear();
  }

  /** Turns the plan, or the selected piece on the spot, by so many degrees clockwise. */
  pivot(degrees: number): void {
    this.withPlan(() => {
      const [pose, pinned] = [this.pivoting, this.pin?.query];
      const facing = (isDrag(pinned) ? pinned.facing : undefined) ?? pose?.facing ?? 0;
      const query = pose && this.dragTo(pose.at, compass(facing + degrees));
      if (query) this.give(query);
    });
  }

  confirm(): void {
    this.withPlan(() => {
      const [query, shown] = [this.pin?.query, this.intent.current];
      if (query && query !== shown?.question) void this.#commit(query);
      else if (query && shown?.answer.action) void this.play().act(shown.answer.action);
    });
  }

  point(touch: Touch | null): void {
    this.#resting = touch;
    this.atKnob = touch?.device === 'mouse' && this.#isOnKnob(touch);
    this.hovered = (touch && this.eye.pieceAt(touch)?.id) ?? null;
    if (touch?.device === 'keyboard') this.leavePlan();
    else if (this.pin && (!touch || this.#isNearPin(touch, 14))) return;
    this.consider(touch && !this.atKnob ? this.queryAt(touch) : null);
  }

  tap(touch: Touch): void {
    const [piece, query] = [this.eye.pieceAt(touch), this.queryAt(touch)];
    const aims = !!query && !isDrag(query);
    const isMove = isDrag(this.pin?.query);
    // In a scrum a friend may stand within a finger's width of what is pinned.
    const picks = !!piece && !query && !(isMove && piece.id === this.selected?.id);
    const again = aims ? !isMove && this.pin?.over === piece?.id : !picks && this.#isNearPin(touch, 1.2);
    if (again || (touch.device !== 'keyboard' && this.isOnGhost(touch))) this.confirm();
    // A finger cannot hover, so its first tap shows and its second does.
    else if (query) this.give(query, touch, touch.device === 'touch');
    else if (piece) this.pick(piece);
    else this.cancel();
  }

  /** Any of the viewer's own can be picked up, so that one that may not move can say why. */
  grab(touch: Touch): Drag | null {
    const pose = this.pivoting;
    if (pose && this.#isOnKnob(touch))
      return this.#drag(({ at }) =>
        this.dragTo(pose.at, compass(Math.round(bearing(pose.at, at) / NOTCH) * NOTCH)),
      );
    const planned = this.isOnGhost(touch) ? this.intent.current?.answer.drag : null;
    const piece = planned ? this.selected : this.eye.pieceAt(touch);
    const from = planned?.to ?? piece?.at;
    if (!from || !piece || !this.#mayLift(piece)) return null;
    if (!planned) this.choose(piece.id);
    const attacks = this.gesture === 'aim' && this.commands(piece);
    // A round piece goes where it is let go, so it forgives more of a wobble.
    const wobble = touch.slop * (isRound(piece.base) ? 1.5 : 1);
    const queryAt = (now: Touch, isDrop: boolean) => {
      if (!planned && distance(now.at, touch.at) <= wobble) return null;
      const other = now.shift ? undefined : this.eye.pieceAt(now);
      const to: Point = [now.at[0] + from[0] - touch.at[0], now.at[1] + from[1] - touch.at[1]];
      return (other && this.queryOn(other)) ?? (attacks && !isDrop ? null : this.dragTo(to));
    };
    return this.#drag(queryAt, () => piece.tap && this.pick(piece));
  }

  cancel(): void {
    if (this.pin) this.unpin();
    else this.choose(null);
  }

  unpin(): void {
    this.pin = null;
    this.intent.clear();
  }

  /** What `options` is about. */
  protected get subject(): QueryIn<W> | null {
    return this.selected && !this.special.order ? { type: 'select', piece: this.selected.id } : null;
  }

  /** Whether the pinned intent is more than a refusal, and so stays when the mouse moves away. */
  protected get isPlanned(): boolean {
    return this.intent.behind || !!this.intent.current?.answer.action;
  }

  /** The keyboard's cursor has moved on from the plan. */
  protected leavePlan(): void {
    this.pin = null;
  }

  protected choose(piece: number | null | undefined): void {
    this.unpin();
    this.chosen = piece;
  }

  protected dragTo(to: Point, facing?: number): QueryIn<W> | null {
    return this.selected ? { type: 'drag', piece: this.selected.id, to, facing } : null;
  }

  protected queryAt(touch: Touch): QueryIn<W> | null {
    const other = touch.shift && this.moving ? undefined : this.eye.pieceAt(touch);
    // A tall figure with nothing left to do must not get in the way of the ground behind it.
    const atGround = !other || this.gesture === 'push' || (isRound(other.base) && !this.commands(other));
    return (other && this.queryOn(other)) ?? (atGround && this.moving ? this.dragTo(touch.at) : null);
  }

  protected hold(query: QueryIn<W>, touch?: Touch): void {
    const named = { at: isDrag(query) ? query.to : null, over: isAim(query) ? query.target : undefined };
    const place = touch ? { at: touch.at, over: this.eye.pieceAt(touch)?.id } : (this.pin ?? named);
    this.pin = { ...place, query };
    this.intent.ask(query);
  }

  /** Until the server has answered about the plan, what is on show is an earlier one. */
  protected withPlan(deed: () => void): void {
    if (this.pin) this.intent.whenAnswered(deed);
    else deed();
  }

  protected isOnGhost({ at }: Touch): boolean {
    const [drag, base] = [this.pin && this.intent.current?.answer.drag, this.selected?.base];
    return !!drag && !!base && gapTo({ at: drag.to, facing: drag.facing, base }, at) === 0;
  }

  /** Team-mates move at the same time, and one's move must not undo what another is in the middle of. */
  #resume(): void {
    const play = this.play();
    const { scene, seat } = play;
    if (!this.asked || scene.pieces.every((piece) => piece.side !== seat || play.owns(piece))) return;
    this.#occasion = `${play.sent} ${scene.turn} ${this.asked}`;
    const held = this.#interrupted;
    if (held?.occasion !== this.#occasion) return;
    this.#interrupted = null;
    if (this.chosen !== undefined || !pieceOf(scene, held.piece)?.ready) return;
    this.choose(held.piece);
    this.pin = held.pin;
    if (held.pin) this.intent.ask(held.pin.query);
  }

  #mayLift(piece: PieceIn<W>): boolean {
    const isOwn = !!this.gesture && this.gesture !== 'push' && this.play().owns(piece);
    return isOwn || (this.commands(piece) && !!(this.gesture || piece.tap));
  }

  /** `onStill` is for a drag that has gone nowhere, and so was a clumsy tap. */
  #drag(queryAt: (touch: Touch, isDrop: boolean) => QueryIn<W> | null, onStill?: () => unknown): Drag {
    [this.dragging, this.hovered] = [true, null];
    return {
      move: (touch) => {
        const query = this.dragging ? queryAt(touch, false) : null;
        if (query && this.pin) this.hold(query, touch);
        else this.consider(query);
      },
      drop: (touch) => {
        if (!this.dragging) return;
        const query = queryAt(touch, true);
        [this.dragging, this.#resting] = [false, null];
        if (query) return this.give(query, touch);
        this.unpin();
        onStill?.();
      },
      cancel: () => {
        this.dragging = false;
        this.unpin();
      },
    };
  }

  async #commit(query: QueryIn<W>, touch?: Touch): Promise<void> {
    const { scene } = this.play();
    const preview = await this.play().preview(query);
    if (scene !== this.play().scene || !this.asked) return;
    if (preview?.action) await this.play().act(preview.action);
    else this.hold(query, touch);
  }

  #isOnKnob({ at, slop }: Touch): boolean {
    return !!this.knob && distance(this.knob[1], at) <= slop + 10 * this.eye.pixel();
  }

  #isNearPin({ at, slop }: Touch, slops: number): boolean {
    return !!this.pin?.at && distance(this.pin.at, at) <= slop * slops;
  }
}
