import { parsed, recall, remember } from '../app/storage';
import type { Session } from '../play/session.svelte';
import type { Due, Sitting } from '../wire/protocol';
import { ordersIn, type Order } from './orders';

export type DueDie = Extract<Due, { type: 'roll' }>;

/** How far the person has got with the orders. This browser remembers it. */
interface Progress {
  /** The table was set out as it stood after this entry, or with none, at the start. */
  from?: number;
  /** Orders up to this entry are done with. */
  through: number;
  /** The later ones that have been carried out. */
  ticked: string[];
}

const settingOut = (from: number): Progress => ({ from, through: from - 1, ticked: [] });

function progressIn(text: string | null): Progress | null {
  const progress = parsed(text);
  return typeof progress?.through === 'number' && Array.isArray(progress.ticked) ? progress : null;
}

/** An own-dice game: what the person beside the real table has still to do there. */
export class RealTable {
  /** The entry that the person last answered. Lines of the log after it are news. */
  answered = $state(Infinity);
  #progress = $state.raw(settingOut(0));

  constructor(
    private readonly session: Session,
    { summary: { set_out_at: first }, now, undo }: Sitting,
  ) {
    // A browser that comes to a game under way knows nothing of the table, so it starts from how things stand.
    const isFresh = first !== undefined && !(undo && undo.to >= first);
    this.#progress = progressIn(recall(this.#name)) ?? settingOut(isFresh ? first : now.entry);
  }

  /** The orders since the person last did anything, and any older ones that are still to do. */
  readonly orders: Order[] = $derived.by(() =>
    ordersIn(this.session.log, this.#progress.from ?? 0).filter(
      ({ entry }) => entry > this.#progress.through,
    ),
  );
  readonly left: Order[] = $derived(this.orders.filter((order) => !this.isDone(order)));

  /** The die that a person is to roll. The computer's secret dice are the program's. */
  get die(): DueDie | null {
    const { due, people } = this.session;
    return due.type === 'roll' && (!due.secret || people.some((side) => side === due.side)) ? due : null;
  }

  /** What the person is wanted for. An order that moves no figure is read along with the die that follows it. */
  readonly wants: 'order' | 'die' | null = $derived.by(() => {
    const { review, due, canAct, umpire, screen } = this.session;
    if (review || umpire.out || screen?.isGlancing || due.type === 'over') return null;
    if (this.left.some(({ handled }) => handled)) return 'order';
    return this.die ? 'die' : this.left.length && canAct ? 'order' : null;
  });

  /** The order to carry out now. */
  get current(): Order | undefined {
    return this.wants === 'order' ? this.left[0] : undefined;
  }

  isDone({ key }: Order): boolean {
    return this.#progress.ticked.includes(key);
  }

  tick(orders: readonly Order[], done = true): void {
    const keys = orders.map(({ key }) => key);
    const others = this.#progress.ticked.filter((key) => !keys.includes(key));
    this.#keep({ ...this.#progress, ticked: done ? [...others, ...keys] : others });
  }

  /** Puts away all orders, for one that sets the table out as it now stands. */
  setOutAgain(): void {
    this.#keep(settingOut(this.session.still.entry));
  }

  /** Goes back to the last order that was ticked. */
  stepBack(): void {
    this.tick(this.orders.filter((order) => this.isDone(order)).slice(-1), false);
  }

  /** Types a face, or with none has the program roll. */
  async roll(die: { face?: number; rest?: boolean }): Promise<void> {
    if (this.wants !== 'die' || !this.session.settled) return;
    this.tick(this.left);
    await this.session.roll(die);
  }

  /** The person has answered `entry`, so the orders that they had carried out by then are put away. */
  moveOn(entry: number): void {
    this.answered = entry;
    const through = Math.min(entry, (this.left[0]?.entry ?? Infinity) - 1);
    const kept = this.orders.filter((order) => order.entry > through && this.isDone(order));
    this.#keep({ ...this.#progress, through, ticked: kept.map(({ key }) => key) });
  }

  get #name(): string {
    return `orders.${this.session.summary.id}`;
  }

  #keep(progress: Progress): void {
    this.#progress = progress;
    remember(this.#name, JSON.stringify(progress));
  }
}
