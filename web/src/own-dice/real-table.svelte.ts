import { parsed, recall, remember } from '../app/storage';
import type { Session } from '../play/session.svelte';
import type { Due } from '../wire/protocol';
import { ordersIn, type Order } from './orders';

export type DueDie = Extract<Due, { type: 'roll' }>;

/** How far the person has got with the orders. This browser remembers it. */
interface Progress {
  /** Orders up to this entry are done with. */
  through: number;
  /** The later ones that have been carried out. */
  ticked: string[];
}

function progressIn(text: string | null): Progress | null {
  const progress = parsed(text);
  return typeof progress?.through === 'number' && Array.isArray(progress.ticked) ? progress : null;
}

/** An own-dice game: what the person beside the real table has still to do there. */
export class RealTable {
  /** The entry that the person last answered. Lines of the log after it are news. */
  answered = $state(Infinity);
  #progress = $state.raw<Progress>({ through: -1, ticked: [] });

  constructor(private readonly session: Session) {
    const remembered = progressIn(recall(this.#name));
    // A browser that joins a game under way is shown the orders of this go and the last.
    const goes = session.moment.turn > 1 ? session.log.filter(({ weight }) => weight === 'heading') : [];
    this.#progress = remembered ?? { through: goes.at(-2)?.entry ?? -1, ticked: [] };
  }

  /** The orders since the person last did anything, and any older ones that are still to do. */
  readonly orders: Order[] = $derived.by(() =>
    ordersIn(this.session.log).filter(({ entry }) => entry > this.#progress.through),
  );
  readonly left: Order[] = $derived(this.orders.filter((order) => !this.isDone(order)));

  /** The die that a person is to roll. The computer's secret dice are the program's. */
  get die(): DueDie | null {
    const { due, people } = this.session;
    return due.type === 'roll' && (!due.secret || people.some((side) => side === due.side)) ? due : null;
  }

  /** What the person is wanted for. An order that needs no tape is read along with the die that follows it. */
  readonly wants: 'order' | 'die' | null = $derived.by(() => {
    const { review, due, canAct, umpire, screen } = this.session;
    if (review || umpire.out || screen?.isGlancing || due.type === 'over') return null;
    if (this.left.some(({ taped }) => taped)) return 'order';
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
    this.#keep({ through, ticked: kept.map(({ key }) => key) });
  }

  get #name(): string {
    return `orders.${this.session.summary.id}`;
  }

  #keep(progress: Progress): void {
    this.#progress = progress;
    remember(this.#name, JSON.stringify(progress));
  }
}
