import { Latest } from '../../play/latest.svelte';
import type { Drag, Hands, Touch } from '../../table/gestures';
import { distance, type Point } from '../../table/plane';
import { ActionQueue } from './action-queue.svelte';
import { bearing, beside, gapTo, wrapped } from './field/bases';
import { baseSizeOf, type Standing } from './field/standing';
import { spellOf, troopOf, unitOf } from './lookup';
import type { Battle, Pose, Preview, Query, Unit, UnitId } from './wire';

/** What the table has drawn under a gesture. */
export interface Eye {
  unitAt(touch: Touch): Standing | undefined;
  isOnKnob(touch: Touch): boolean;
}

/** A scroll that has been picked up. A swap takes a friend first, and then the other unit. */
export interface Reading {
  commander: UnitId;
  spell: string;
  friend?: UnitId;
}

/** A dragged knob turns in steps of this many degrees. */
const NOTCH = 5;

/** Turns gestures into questions for the server, and its answers into actions. It judges nothing. */
export class Hand implements Hands {
  /** What the selected unit, or the scroll in hand, can do. */
  readonly options: Latest<Query, Preview>;
  /** What would happen where the player is pointing. */
  readonly intent: Latest<Query, Preview>;
  readonly queue: ActionQueue;
  reading = $state.raw<Reading | null>(null);
  dragging = $state(false);
  hovered = $state<UnitId | null>(null);
  atKnob = $state(false);

  /** The intent that stays put, to be pivoted and confirmed or so that a refusal can be read. */
  #pin = $state.raw<{ query: Query; at: Point | null } | null>(null);
  /** The player's own selection; null for none at all, and undefined to leave it to us. */
  #chosen = $state<UnitId | null>();

  constructor(
    private readonly battle: () => Battle,
    private readonly eye: () => Eye | undefined,
  ) {
    this.options = new Latest((query) => battle().preview(query));
    this.intent = new Latest((query) => battle().preview(query));
    this.queue = new ActionQueue(battle);
  }

  get pinned(): boolean {
    return this.#pin !== null;
  }

  /** What the viewer is being asked. Deployment goes on while the line is drawn up under a drag. */
  get asked() {
    const { canAct, scene } = this.battle();
    const deploying = scene.yours && scene.question.type === 'deploy' && this.queue.busy;
    return canAct || deploying ? scene.question.type : null;
  }

  get #placing(): boolean {
    return this.asked === 'move' || this.asked === 'deploy';
  }

  get #aiming(): boolean {
    return this.asked === 'move' || this.asked === 'shoot' || this.asked === 'strike';
  }

  /** The next unit with something to do is selected unasked, which shows a newcomer what to do. */
  readonly selected: Unit | undefined = $derived.by(() => {
    const { scene } = this.battle();
    if (this.reading) return undefined;
    if (this.#chosen !== undefined) return unitOf(scene, this.#chosen);
    return this.#aiming && !this.queue.busy ? scene.units.find(({ ready }) => ready) : undefined;
  });

  commands(unit: Unit): boolean {
    return this.asked !== null && unit.ready;
  }

  /** The pose that the knob and the pivot buttons turn: a planned move's end, or the unit where it stands. */
  readonly pivoting: Pose | null = $derived.by(() => {
    const unit = this.selected;
    if (!unit || !this.#placing || !this.commands(unit) || (unit.in_melee && this.asked === 'move'))
      return null;
    const { action, drag } = (this.pinned && this.intent.current?.answer) || {};
    if (!action || !drag) return unit.pose;
    return action.type === 'move' || action.type === 'deploy' ? drag.to : null;
  });

  /** Starts afresh on a new scene. */
  reset(): void {
    const { question, yours } = this.battle().scene;
    this.reading = null;
    if (question.type !== 'deploy' || !yours) {
      this.#chosen = undefined;
      this.dragging = false;
    }
    if (!this.dragging) this.unpin();
  }

  /** Asks again about the selection or the scroll. */
  refresh(): void {
    const { reading, selected } = this;
    this.options.clear();
    if (reading)
      this.options.ask({
        type: 'cast',
        commander: reading.commander,
        spell: reading.spell,
        target: reading.friend,
      });
    else if (selected) this.options.ask({ type: 'select', unit: selected.id });
  }

  /** Picks a unit, on the table or in a list. */
  pick(unit: Unit): void {
    this.unpin();
    this.reading = null;
    const test = unit.offers.find(({ action }) => action.type === 'test');
    if (test && this.asked) return void this.battle().act(test.action);
    this.#chosen = unit.id;
    if (unit.status === 'undeployed' && this.commands(unit) && !this.queue.busy)
      this.queue.add({ type: 'deployment' });
  }

  /** Picks up a scroll, or puts it back if it is in hand. */
  read(commander: UnitId, spell: string): void {
    this.unpin();
    const held = this.reading?.commander === commander && this.reading.spell === spell;
    this.reading = held ? null : { commander, spell };
  }

  /** What the scroll in hand, or else the selected unit, asks about another unit. */
  queryOn(target: Unit): Query | null {
    const { reading, selected } = this;
    if (reading) {
      const { commander, spell, friend } = reading;
      if (friend === undefined)
        return this.#needsFriend ? null : { type: 'cast', commander, spell, target: target.id };
      return { type: 'cast', commander, spell, target: friend, swap: { other: target.id } };
    }
    const aims = selected && this.#aiming && this.commands(selected) && target.side !== selected.side;
    return aims ? { type: 'aim', unit: selected.id, target: target.id } : null;
  }

  get #needsFriend(): boolean {
    const { reading } = this;
    return (
      !!reading &&
      reading.friend === undefined &&
      spellOf(this.battle().scene, reading.spell)?.effect === 'swap'
    );
  }

  /** Goes for a unit with whatever is in hand. A swap waits, so that the two can be turned. */
  goFor(target: Unit, at: Point | null = null): void {
    const query = this.queryOn(target);
    if (this.reading && this.#needsFriend) this.reading = { ...this.reading, friend: target.id };
    else if (query?.type === 'cast' && query.swap) this.#hold(query, at);
    else if (query) void this.#commit(query, at);
  }

  /** Shows what a button would do, or with null stops showing it. */
  consider(query: Query | null): void {
    if (this.pinned) return;
    if (query) this.intent.ask(query);
    else this.intent.clear();
  }

  /** Turns the planned move, or the selected unit on the spot, by so many degrees clockwise. */
  pivot(degrees: number): void {
    if (this.pinned) this.intent.whenAnswered(() => this.#pivot(degrees));
    else this.#pivot(degrees);
  }

  #pivot(degrees: number): void {
    const [pose, unit, pinned] = [this.pivoting, this.selected, this.#pin?.query];
    if (!pose || !unit) return;
    const facing = wrapped(((pinned?.type === 'drag' ? pinned.facing : undefined) ?? pose.facing) + degrees);
    const query: Query = { type: 'drag', unit: unit.id, to: pose.at, facing };
    if (this.asked === 'deploy') this.queue.add(query);
    else this.#hold(query, this.#pin?.at ?? pose.at);
  }

  /** Turns one of the two units of a planned swap. */
  pivotSwapped(unit: UnitId, degrees: number): void {
    const query = this.#pin?.query;
    const placing = this.intent.current?.answer.placings.find((placing) => placing.unit === unit);
    if (query?.type !== 'cast' || !query.swap) return;
    const key = unit === query.target ? 'facing' : 'other_facing';
    const from = query.swap[key] ?? placing?.facing ?? unitOf(this.battle().scene, unit)?.pose?.facing ?? 0;
    this.#hold({ ...query, swap: { ...query.swap, [key]: wrapped(from + degrees) } }, this.#pin?.at ?? null);
  }

  confirm(): void {
    this.intent.whenAnswered(() => this.#pin && this.#commit(this.#pin.query, this.#pin.at));
  }

  /** Marches every unit that is free to move straight ahead, at the pace of the slowest. */
  advance(): void {
    const { scene } = this.battle();
    const line = scene.units.flatMap((unit) =>
      unit.ready && unit.pose && !unit.in_melee ? [{ ...unit, pose: unit.pose }] : [],
    );
    const pace = Math.min(...line.map(({ troop }) => troopOf(scene, troop)?.move ?? 0));
    const forwardness = ({ at, facing }: Pose) => beside({ at: [0, 0], facing: -facing }, ...at)[1];
    const frontFirst = line.toSorted((a, b) => forwardness(b.pose) - forwardness(a.pose));
    this.unpin();
    this.queue.add(
      ...frontFirst.map(({ id, pose }): Query => ({
        type: 'drag',
        unit: id,
        to: beside(pose, 0, pace),
        facing: pose.facing,
      })),
    );
  }

  point(touch: Touch | null): void {
    this.atKnob = touch?.device === 'mouse' && !!this.eye()?.isOnKnob(touch);
    this.hovered = (touch && this.eye()?.unitAt(touch)?.id) ?? null;
    const planned =
      this.intent.behind || this.intent.current?.answer.action || this.#pin?.query.type === 'cast';
    if (this.pinned && touch?.device !== 'keyboard' && (!touch || planned || this.#nearPin(touch, 14)))
      return;
    this.#pin = null;
    this.consider(touch && !this.atKnob ? this.#queryAt(touch) : null);
  }

  tap(touch: Touch): void {
    if (this.#nearPin(touch, 1.5) || this.#onGhost(touch)) return this.confirm();
    const [unit, query] = [this.eye()?.unitAt(touch), this.#queryAt(touch)];
    const pinned = this.#pin?.query;
    if (query?.type === 'drag') {
      if (this.asked === 'deploy') this.queue.add(query);
      else this.#hold(query, touch.at);
    } else if (!unit) this.cancel();
    // A finger cannot hover, so its first tap shows and its second does.
    else if (query && touch.device === 'touch' && JSON.stringify(query) !== JSON.stringify(pinned))
      this.#hold(query, touch.at);
    else if (query || this.reading) this.goFor(unit, touch.at);
    else this.pick(unit);
  }

  grab(touch: Touch): Drag | null {
    const [pose, selected] = [this.pivoting, this.selected];
    if (pose && selected && this.eye()?.isOnKnob(touch)) {
      const facing = (at: Point) => wrapped(Math.round(bearing(pose.at, at) / NOTCH) * NOTCH);
      return this.#drag(({ at }) => ({ type: 'drag', unit: selected.id, to: pose.at, facing: facing(at) }));
    }
    const planned = pose && selected && this.#onGhost(touch) ? { ...selected, pose } : undefined;
    const unit = planned ?? this.eye()?.unitAt(touch);
    // Any of the viewer's own can be picked up, so that one that may not move can say why.
    if (!unit || unit.side !== this.battle().seat || !(this.#placing || this.#aiming)) return null;
    this.pick(unit);
    const [dx, dy] = [unit.pose.at[0] - touch.at[0], unit.pose.at[1] - touch.at[1]];
    const carries = this.#placing;
    return this.#drag((now) => {
      const other = this.eye()?.unitAt(now);
      const aimed = other && this.queryOn(other);
      if (aimed || !carries || (!planned && distance(now.at, touch.at) <= now.slop)) return aimed ?? null;
      return { type: 'drag', unit: unit.id, to: [now.at[0] + dx, now.at[1] + dy] };
    });
  }

  cancel(): void {
    if (!this.pinned && !this.reading) this.#chosen = null;
    else if (!this.pinned) this.reading = null;
    this.unpin();
  }

  unpin(): void {
    this.#pin = null;
    this.intent.clear();
  }

  #drag(queryAt: (touch: Touch) => Query | null): Drag {
    this.dragging = true;
    this.hovered = null;
    return {
      move: (touch) => {
        const query = this.dragging ? queryAt(touch) : null;
        if (query && this.pinned) this.#hold(query, touch.at);
        else this.consider(query);
      },
      drop: (touch) => {
        const query = this.dragging ? queryAt(touch) : null;
        this.dragging = false;
        if (!query) this.unpin();
        else if (query.type !== 'drag') void this.#commit(query, touch.at);
        else if (this.battle().scene.phase === 'deployment') this.queue.add(query);
        else this.#hold(query, touch.at);
      },
      cancel: () => {
        this.dragging = false;
        this.unpin();
      },
    };
  }

  #queryAt(touch: Touch): Query | null {
    const [unit, other] = [this.selected, this.eye()?.unitAt(touch)];
    if (other && !touch.shift) return this.queryOn(other);
    return unit && this.#placing && this.commands(unit)
      ? { type: 'drag', unit: unit.id, to: touch.at }
      : null;
  }

  async #commit(query: Query, at: Point | null): Promise<void> {
    const { scene } = this.battle();
    const preview = await this.battle().preview(query);
    if (scene !== this.battle().scene || !this.asked) return;
    if (preview?.action) await this.battle().act(preview.action);
    else this.#hold(query, at);
  }

  #hold(query: Query, at: Point | null): void {
    this.#pin = { query, at };
    this.intent.ask(query);
  }

  #nearPin(touch: Touch, slops: number): boolean {
    return !!this.#pin?.at && distance(this.#pin.at, touch.at) <= touch.slop * slops;
  }

  #onGhost({ at }: Touch): boolean {
    const ghost = this.pinned ? this.intent.current?.answer.drag?.to : undefined;
    return !!ghost && gapTo(ghost, baseSizeOf(this.battle().scene), at) === 0;
  }
}
