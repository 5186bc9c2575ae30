import type { LogLine, Side, Sitting, Still, Text } from '../wire/protocol';
import type { SecretsKit } from './panel';
import type { Reel } from './reel.svelte';
import type { Session } from './session.svelte';

/** One side's own view, laid over the shared one. */
interface OpenHand {
  side: Side;
  /** The entry of the shared view that it lies over. */
  entry: number;
  log: LogLine[];
  /** The table now, and then at each other chance that the side is offered. */
  moments: Still[];
  /** The one of those that is shown. */
  still: Still;
}

/**
 * Two people at one screen. Both watch the shared view, which holds no secret. A side's own view is fetched only once
 * the other player has been asked to look away, and is dropped as soon as the game moves on to anything public.
 */
export class SharedScreen {
  /** Set by the `Desk` of a game that can have secrets. */
  kit = $state.raw<SecretsKit<unknown> | null>(null);
  /** The side that is waiting for the other to look away. */
  asking = $state.raw<{ side: Side; wantsHint: boolean } | null>(null);
  open = $state.raw<OpenHand | null>(null);
  /** The panel is made afresh after each, so that no selection, preview or camera position outlives an open hand. */
  closings = $state(0);
  orders: readonly unknown[];

  constructor(
    private readonly session: Session,
    private readonly reel: Reel,
    sitting: Sitting,
  ) {
    this.orders = $state.raw(sitting.both_orders ?? []);
  }

  /** The side that is playing now. */
  get seat(): Side {
    const { due, moment } = this.session.still;
    return this.open?.side ?? (due.type === 'decide' ? due.side : moment.go) ?? 0;
  }

  /** The side that cannot play on without its own view. */
  get needed(): Side | null {
    const { due, scene } = this.reel.still;
    if (due.type === 'roll') return due.secret && this.session.realTable ? due.side : null;
    return due.type === 'decide' ? (this.kit?.inPrivate(scene) ?? null) : null;
  }

  /** The entry at which the open hand is being played, unless that is the present one. */
  get at(): number | undefined {
    const { open } = this;
    return open && open.still.entry !== open.entry ? open.still.entry : undefined;
  }

  /** The dice that carrying on would roll, if that would pass a chance to react. */
  get coming(): Text | undefined {
    const scene = this.reel.reactions?.coming;
    return this.session.settled && scene ? this.kit?.stakes?.(scene) : undefined;
  }

  get isCurrent(): boolean {
    return !this.open || this.open.entry === this.reel.still.entry;
  }

  /** Whether a hand is open only to be looked at or played from, and will close at the next step. */
  get isGlancing(): boolean {
    return !!this.open && this.kit?.inPrivate(this.reel.still.scene) !== this.open.side;
  }

  hides(side: Side): boolean {
    const { due, scene } = this.reel.still;
    return due.type !== 'over' && (this.needed === side || !!this.kit?.holds(scene, side));
  }

  /** Whether the side could play a secret now, for all that anyone else knows. */
  mayPlay(side: Side): boolean {
    const { still, reactions } = this.reel;
    const decides = still.due.type === 'decide' && still.due.side === side;
    return this.session.settled && (decides || !!reactions?.sides.includes(side));
  }

  ask(side: Side, wantsHint = false): void {
    if (this.session.settled) this.asking = { side, wantsHint };
  }

  /** The other player has looked away. */
  async show(): Promise<void> {
    const { asking } = this;
    const hand = asking && (await this.#fetch(asking.side));
    this.asking = null;
    if (!hand || hand.entry !== this.reel.still.entry) return;
    const playable = hand.moments.find(({ scene }) => this.kit?.isPlayable?.(scene));
    this.open = playable && !asking.wantsHint ? { ...hand, still: playable } : hand;
    if (asking.wantsHint) this.hint();
  }

  turnTo(still: Still): void {
    if (this.open) this.open = { ...this.open, still };
  }

  /** A hint is worked out from the hand, so it is as secret as the hand is. */
  hint(): void {
    const { open, seat, session } = this;
    if (!open && session.canAct && this.hides(seat)) return this.ask(seat, true);
    if (open?.moments[0]) this.turnTo(open.moments[0]);
    void session.coach.ask();
  }

  close(): void {
    if (!this.open) return;
    const { session } = this;
    this.open = session.failure = null;
    session.coach.dismiss();
    session.umpire.hold(null);
    this.closings++;
  }

  /** Closes the hand, unless the step that leads to `after` leaves its side still busy in private. */
  moveOn(after: Still): void {
    if (this.kit?.inPrivate(after.scene) !== this.open?.side) this.close();
  }

  /** Brings an open hand up to the shared view. */
  async catchUp(): Promise<void> {
    this.moveOn(this.reel.still);
    const { open } = this;
    if (!open) return;
    const hand = await this.#fetch(open.side);
    if (this.open !== open) return;
    if (!hand) this.close();
    else if (hand.entry === this.reel.still.entry) this.open = hand;
  }

  #fetch(side: Side): Promise<OpenHand | undefined> {
    return this.session.attempt(async () => {
      const { now, log, moments = [] } = await this.session.routes.openHand(side);
      return { side, entry: now.entry, log, moments: [now, ...moments], still: now };
    });
  }
}
