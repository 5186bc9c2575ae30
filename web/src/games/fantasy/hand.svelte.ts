import type { Touch } from '../../table/gestures';
import { compass } from '../../table/bases';
import { Hand, type QueryIn } from '../../table/hand.svelte';
import { pieceOf, type Action } from '../../table/pieces';
import type { Point } from '../../table/plane';
import { count } from '../../words/numbers';
import { ActionQueue } from './action-queue.svelte';
import { spellOf } from './lookup';
import type { Battle, Types, Unit, UnitId } from './wire';

type Query = QueryIn<Types>;

/** A scroll that has been picked up. A swap takes a friend first, and then the other unit. */
export interface Reading {
  commander: UnitId;
  spell: string;
  friend?: UnitId;
}

/** The table's hand, which can also hold a scroll and give a whole line its orders. */
export class FantasyHand extends Hand<Types> {
  readonly queue = new ActionQueue(this.play);
  reading = $state.raw<Reading | null>(null);

  constructor(play: () => Battle) {
    super(play, ({ hits, commander, in_melee: inMelee }) => [
      count(hits, 'hit'),
      commander && `led by ${commander.name} with ${count(commander.points, 'point')}`,
      inMelee && 'in melee',
    ]);
  }

  /** Deployment goes on while the line is drawn up under a drag. */
  override get asked() {
    return this.#isDeploying && this.queue.busy ? 'deploy' : super.asked;
  }

  override get selected(): Unit | undefined {
    const isLeftToUs = this.chosen === undefined;
    return this.reading || (isLeftToUs && (this.#isDeploying || this.queue.busy))
      ? undefined
      : super.selected;
  }

  override get pivoting() {
    return this.selected?.in_melee && this.asked === 'move' ? null : super.pivoting;
  }

  override verb(action: Action): string {
    if (action.type === 'cast') return `Cast ${this.#spell?.name}`;
    return action.type === 'leave' ? 'March off' : super.verb(action);
  }

  override reset(): void {
    this.reading = null;
    if (!this.#isDeploying) super.reset();
    else if (!this.dragging) this.unpin();
  }

  override pick(unit: Unit): void {
    if (this.reading && this.#needsFriend) this.reading = { ...this.reading, friend: unit.id };
    else super.pick(unit);
  }

  override queryOn(target: Unit): Query | null {
    if (!this.reading) return super.queryOn(target);
    const { commander, spell, friend } = this.reading;
    if (friend !== undefined)
      return { type: 'cast', commander, spell, target: friend, swap: { other: target.id } };
    return this.#needsFriend ? null : { type: 'cast', commander, spell, target: target.id };
  }

  /** A swap waits, so that the two can be turned. */
  override give(query: Query, touch?: Touch, waits = false): void {
    if (query.type === 'drag' && this.#isDeploying) this.queue.add(query);
    else super.give(query, touch, waits || (query.type === 'cast' && !!query.swap));
  }

  override cancel(): void {
    if (this.reading && !this.pin) this.reading = null;
    else super.cancel();
  }

  /** Picks up a scroll, or puts it back if it is in hand. */
  read(commander: UnitId, spell: string): void {
    this.unpin();
    const held = this.reading?.commander === commander && this.reading.spell === spell;
    this.reading = held ? null : { commander, spell };
  }

  /** Turns one of the two units of a planned swap. */
  pivotSwapped(unit: Unit, degrees: number): void {
    const query = this.pin?.query;
    const placed = this.intent.current?.answer.placements.find(({ piece }) => piece === unit.id);
    if (query?.type !== 'cast' || !query.swap) return;
    const key = unit.id === query.target ? 'facing' : 'other_facing';
    const from = query.swap[key] ?? (placed ?? unit).facing;
    this.hold({ ...query, swap: { ...query.swap, [key]: compass(from + degrees) } });
  }

  /** Marches every unit that is free to move straight ahead. */
  async advance(): Promise<void> {
    this.unpin();
    const line = (await this.play().preview({ type: 'advance' }))?.placements ?? [];
    if (!this.queue.busy)
      this.queue.add(
        ...line.map(({ piece, at: to, facing }): Query => ({ type: 'drag', piece, to, facing })),
      );
  }

  protected override get subject(): Query | null {
    const { commander, spell, friend: target } = this.reading ?? {};
    return commander !== undefined && spell ? { type: 'cast', commander, spell, target } : super.subject;
  }

  protected override get isPlanned(): boolean {
    return super.isPlanned || this.pin?.query.type === 'cast';
  }

  /** Out of its phase the server describes a move and does not refuse it, so there is nothing to tell. */
  protected override dragTo(to: Point, facing?: number): Query | null {
    return this.gesture === 'aim' ? null : super.dragTo(to, facing);
  }

  /** To take a unit out of the line that is offered, the line must first be set down. */
  protected override choose(id: number | null | undefined): void {
    super.choose(id);
    this.reading = null;
    const unit = pieceOf(this.play().scene, id);
    if (unit?.status === 'waiting' && this.commands(unit) && !this.queue.busy)
      this.queue.add({ type: 'deployment' });
  }

  get #isDeploying(): boolean {
    return this.play().scene.ask?.type === 'deploy';
  }

  get #spell() {
    return spellOf(this.play().scene, this.reading?.spell ?? null);
  }

  get #needsFriend(): boolean {
    return this.reading?.friend === undefined && this.#spell?.effect === 'swap';
  }
}
