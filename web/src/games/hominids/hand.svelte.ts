import { Latest } from '../../play/latest.svelte';
import type { Stop } from '../../table/cursor.svelte';
import type { Drag, Hands, Touch } from '../../table/gestures';
import { distance, type Point } from '../../table/plane';
import { plain } from '../../words/plain';
import type { Battle, PieceScene, Preview, Query } from './wire';

/** Turns gestures into questions for the server, and its answers into actions. It judges nothing. */
export class Hand implements Hands {
  /** What the selected piece can do. */
  readonly options: Latest<Query, Preview>;
  /** What would happen where the player is pointing. */
  readonly intent: Latest<Query, Preview>;
  /** Whether the intent stays put: for a finger's second tap, or so that a refusal can be read. */
  pinned = $state(false);
  dragging = $state(false);
  /** The piece under the pointer. */
  hovered = $state<number | null>(null);

  /** The player's own selection; null for none at all, and undefined to leave it to us. */
  #chosen = $state<number | null>();
  #pinnedAt: Point | null = null;
  #resting: Touch | null = null;

  constructor(
    private readonly battle: () => Battle,
    private readonly pieceAt: (touch: Touch) => PieceScene | undefined,
  ) {
    this.options = new Latest((query) => battle().preview(query));
    this.intent = new Latest((query) => battle().preview(query));
  }

  get #ask() {
    return this.battle().canAct ? this.battle().scene.ask : null;
  }

  /** The next piece with something to do is selected unasked, which makes most orders one click. */
  readonly selected: PieceScene | undefined = $derived.by(() => {
    const [ask, { pieces }] = [this.#ask, this.battle().scene];
    if (ask?.type === 'knock') return pieces[ask.piece];
    if (this.#chosen !== undefined) return this.#chosen === null ? undefined : pieces[this.#chosen];
    if (ask?.type === 'deploy') return pieces[ask.next];
    return ask && ask.type !== 'enrage' ? pieces.find(({ ready }) => ready) : undefined;
  });

  /** Whether the viewer is being asked to do something with this piece. */
  commands(piece: PieceScene): boolean {
    const ask = this.#ask;
    return ask?.type === 'knock' ? ask.piece === piece.id : ask !== null && piece.ready;
  }

  /** Whom the selected piece can go for, nearest first; then who else can act; then the rest. */
  readonly stops: Stop[] = $derived.by(() => {
    const { pieces } = this.battle().scene;
    const options = this.options.current?.answer;
    const targets = (options?.targets ?? []).filter(({ action }) => action).map(({ piece }) => piece);
    const { at: from, side } = this.selected ?? {};
    const charging = this.#ask?.type === 'rush';
    const rank = (piece: PieceScene) =>
      targets.includes(piece.id) || (charging && piece.side !== side) ? 0 : this.commands(piece) ? 1 : 2;
    const away = ({ at }: PieceScene) => (from && at ? distance(from, at) : 0);
    return pieces
      .toSorted((a, b) => rank(a) - rank(b) || away(a) - away(b))
      .flatMap((piece) =>
        piece.at && piece.status === 'standing' ? [{ at: piece.at, label: this.#label(piece) }] : [],
      );
  });

  #label(piece: PieceScene): string {
    const tribe = piece.side === null ? 'a creature' : this.battle().scene.sides[piece.side].name;
    const target = this.options.current?.answer.targets.find((target) => target.piece === piece.id);
    const state = [`${piece.name}, ${tribe}`, `${piece.rage} Rage`, `${piece.wounds} wounds`];
    if (piece.crippled) state.push('crippled');
    if (this.commands(piece)) state.push('can act');
    if (target) state.push(plain(target.text));
    return state.join('. ');
  }

  /** Starts afresh on a new scene. */
  reset(): void {
    this.#chosen = undefined;
    this.dragging = false;
    this.unpin();
  }

  /** Asks again about the selection, and about wherever the mouse was left. */
  refresh(): void {
    this.options.clear();
    if (this.selected) this.options.ask({ type: 'select', piece: this.selected.id });
    if (this.#resting?.device === 'mouse' && !this.dragging) this.point(this.#resting);
  }

  /** Picks a piece, on the table or in the roster. */
  pick(piece: PieceScene): void {
    this.unpin();
    if (piece.tap && this.commands(piece)) void this.battle().act(piece.tap);
    else this.#chosen = piece.id;
  }

  /** Shows what aiming the selected piece at another would do, or with null stops showing it. */
  consider(query: Query | null): void {
    this.unpin();
    if (query) this.intent.ask(query);
  }

  point(touch: Touch | null): void {
    this.#resting = touch;
    this.hovered = (touch && this.pieceAt(touch)?.id) ?? null;
    const stillPinned = touch?.device !== 'keyboard' && (!touch || this.#nearPin(touch, 14));
    if (this.pinned && stillPinned) return;
    this.pinned = false;
    const query = touch && this.#queryAt(touch);
    if (query) this.intent.ask(query);
    else this.intent.clear();
  }

  tap(touch: Touch): void {
    const [piece, query] = [this.pieceAt(touch), this.#queryAt(touch)];
    if (!query) return piece ? this.pick(piece) : this.cancel();
    if (touch.device !== 'touch') return void this.#commit(query, touch);

    // A finger cannot hover, so its first tap shows and its second does.
    const shown = this.pinned ? this.intent.current : null;
    const again =
      query.type === 'aim'
        ? shown?.question.type === 'aim' && shown.question.target === query.target
        : shown?.question.type === 'drag' && this.#nearPin(touch, 1.2);
    if (again && shown?.answer.action) void this.battle().act(shown.answer.action);
    else this.#pin(query, touch);
  }

  /** Any of the viewer's own can be picked up, so that one that may not move can say why. */
  grab(touch: Touch): Drag | null {
    const piece = this.pieceAt(touch);
    if (!piece?.at || !this.#ask || !(this.commands(piece) || piece.side === this.battle().seat)) return null;
    this.unpin();
    this.#chosen = piece.id;
    this.dragging = true;
    this.hovered = null;

    const [dx, dy] = [piece.at[0] - touch.at[0], piece.at[1] - touch.at[1]];
    const carried = ({ at }: Touch): Query => ({
      type: 'drag',
      piece: piece.id,
      to: [at[0] + dx, at[1] + dy],
    });
    const aimed = (now: Touch) => (this.selected?.id === piece.id ? this.#aimAt(now) : null);
    const attacking = this.commands(piece) && (this.#ask.type === 'lob' || this.#ask.type === 'scrap');
    return {
      move: (now) => {
        const query = this.dragging && (aimed(now) ?? (attacking ? null : carried(now)));
        if (query) this.intent.ask(query);
        else this.intent.clear();
      },
      drop: (now) => {
        if (!this.dragging) return;
        this.dragging = false;
        this.#resting = null;
        if (distance(now.at, touch.at) <= now.slop * 1.5) this.pick(piece);
        else void this.#commit(aimed(now) ?? carried(now), now);
      },
      cancel: () => {
        this.dragging = false;
        this.unpin();
      },
    };
  }

  cancel(): void {
    if (!this.pinned) this.#chosen = null;
    this.unpin();
  }

  unpin(): void {
    this.pinned = false;
    this.intent.clear();
  }

  /** What pointing here asks of the selected piece. */
  #queryAt(touch: Touch): Query | null {
    const [ask, piece] = [this.#ask?.type, this.selected];
    if (!piece) return null;
    // One of the viewer's own that cannot attack is still aimed, so that the server can say why not.
    if (!this.commands(piece)) return piece.side === this.battle().seat ? this.#aimAt(touch) : null;
    const moving = ask === 'deploy' || ask === 'rush' || ask === 'knock';
    // A friend with nothing left to do must not get in the way of the ground behind it.
    const other = this.pieceAt(touch);
    const atGround = ask === 'knock' || touch.shift || !other || !this.commands(other);
    return (
      this.#aimAt(touch) ?? (moving && atGround ? { type: 'drag', piece: piece.id, to: touch.at } : null)
    );
  }

  /** The selected piece going for the enemy that is here, if there is one. */
  #aimAt(touch: Touch): Query | null {
    const [ask, piece, other] = [this.#ask?.type, this.selected, this.pieceAt(touch)];
    const aims = ask === 'lob' || ask === 'scrap' || (ask === 'rush' && !touch.shift);
    return aims && piece && other && other.side !== piece.side
      ? { type: 'aim', piece: piece.id, target: other.id }
      : null;
  }

  async #commit(query: Query, touch: Touch): Promise<void> {
    const { scene } = this.battle();
    const preview = await this.battle().preview(query);
    if (scene !== this.battle().scene || !this.#ask) return;
    if (preview?.action) await this.battle().act(preview.action);
    else this.#pin(query, touch);
  }

  #pin(query: Query, touch: Touch): void {
    this.intent.clear();
    this.intent.ask(query);
    this.pinned = true;
    this.#pinnedAt = touch.at;
  }

  #nearPin(touch: Touch, slops: number): boolean {
    return this.#pinnedAt !== null && distance(this.#pinnedAt, touch.at) <= touch.slop * slops;
  }
}
