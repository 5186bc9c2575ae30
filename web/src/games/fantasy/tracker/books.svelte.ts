import { linkRoutes } from '../../../online/routes';
import { Failure } from '../../../server/request';
import { gameRoutes, type GameRoutes } from '../../../server/routes';
import type { Rolled, Sitting } from '../../../wire/protocol';
import { secrets } from '../scrolls/secrets';
import type { Action, Edit, Orders, Preview, Query, Scene, Side } from '../wire';

interface Seen {
  shared: Sitting;
  /** The view of the side whose scrolls are out. */
  own: Sitting | null;
}

/**
 * A battle with no map, kept at one screen for both players. It shows the view that they share, except while one of
 * them has the scrolls out and the other looks away.
 */
export class Books {
  /** The last request that failed, until the next one is made. */
  failure = $state.raw<Failure | null>(null);
  #seen: Seen;
  #waiting = $state(0);
  #queue: Promise<unknown> = Promise.resolve();

  static async open(id: string): Promise<Books> {
    const routes = gameRoutes(id);
    return new Books(routes, await routes.sit('shared'));
  }

  private constructor(
    readonly routes: GameRoutes,
    shared: Sitting,
  ) {
    this.#seen = $state.raw({ shared, own: null });
  }

  get summary() {
    return this.#seen.shared.summary;
  }
  get log() {
    return this.#seen.shared.log;
  }
  get now() {
    return (this.#seen.own ?? this.#seen.shared).now;
  }
  get scene(): Scene {
    return this.now.scene as Scene;
  }
  get seat(): Side {
    const { due } = this.now;
    return ('side' in due ? due.side : null) ?? 0;
  }
  /** The side whose scrolls are out. */
  get looking(): Side | null {
    return this.#seen.own?.seat ?? null;
  }
  get canUndo(): boolean {
    return this.#seen.shared.undo !== null;
  }
  get busy(): boolean {
    return this.#waiting > 0;
  }

  get canAct(): boolean {
    return !this.busy && this.now.due.type === 'decide';
  }
  /** Every change at this screen moves the journal on. */
  get sent(): number {
    return this.now.entry;
  }

  /** An answer given while another is on its way is dropped, since it was meant for a question that has gone. */
  act = async (action: Action): Promise<boolean> => !this.busy && this.#send(() => this.#act(action));

  preview = (query: Query): Promise<Preview | null> =>
    this.routes.preview({ seat: this.looking, shared: true, query }).then(
      (answer) => answer as Preview,
      () => null,
    );

  /** The faces of a throw may be tapped without waiting. Rolling tells the enemy's chance to react that it has passed. */
  roll(die: Omit<Rolled, 'entry'>): Promise<boolean> {
    const { purpose } = this;
    return this.#send(async () => {
      if (this.purpose !== purpose) return;
      if (this.now.due.type === 'decide') {
        await this.#act({ type: 'pass' });
        await this.#look();
      }
      if (this.now.due.type === 'roll' && this.purpose === purpose)
        await this.routes.roll({ ...die, entry: this.now.entry });
    });
  }

  /** Passes each of this go's phases, until it ends or something needs an answer. */
  async endGo(): Promise<void> {
    const { go, turn } = this.scene;
    const isIdle = ({ ask, ...now }: Scene) =>
      now.go === go && now.turn === turn && ['move', 'shoot', 'strike'].includes(ask?.type ?? '');
    while (isIdle(this.scene) && (await this.act({ type: 'pass' })));
  }

  edit(edit: Edit): Promise<boolean> {
    return this.#send(() => this.routes.edit({ seat: null, entry: this.now.entry, edit }));
  }

  undo(): Promise<boolean> {
    return this.#send(() => this.routes.undo({ seat: this.seat, entry: this.now.entry }));
  }

  resign(seat: Side): Promise<boolean> {
    return this.#send(() => linkRoutes(this.summary.id).resign({ seat }));
  }

  /** Whether play stops for every re-roll, rally and scroll that the rules allow, and not only for those that could help. */
  get asksAlways(): boolean {
    return Object.values(this.#orders).every((asking) => asking === 'always');
  }

  askAlways(always: boolean): Promise<boolean> {
    const asking = always ? 'always' : 'when_it_matters';
    const orders = Object.fromEntries(Object.keys(this.#orders).map((key) => [key, asking]));
    return this.#send(async () => {
      for (const seat of [0, 1] as const) await this.routes.orders({ seat, orders });
    });
  }

  /** Takes out a side's scrolls. The other player has looked away. */
  takeOut(side: Side): Promise<boolean> {
    return this.#send(async () => (this.#seen = { ...this.#seen, own: await this.routes.sit(side) }));
  }

  putAway(): void {
    this.#seen = { ...this.#seen, own: null };
    this.failure = null;
  }

  get #orders(): Orders {
    return this.#seen.shared.both_orders?.[0] as Orders;
  }

  /** The scrolls are put away at the first step that both players should see. */
  async #look(): Promise<void> {
    const shared = await this.routes.sit('shared');
    const { looking, now } = this;
    const staysOut =
      shared.now.entry === now.entry || secrets.inPrivate(shared.now.scene as Scene) === looking;
    const own = looking !== null && staysOut ? await this.routes.sit(looking) : null;
    this.#seen = { shared, own: this.looking === looking ? own : null };
  }

  #act(action: Action) {
    return this.routes.act({ seat: this.seat, entry: this.now.entry, action });
  }

  /** What the die that is due, or about to be, belongs to. */
  get purpose(): string | null {
    const { throw: dice, ask } = this.scene;
    if (dice && (ask?.type === 'react' || this.now.due.type === 'roll')) return `${dice.unit} ${dice.other}`;
    return this.now.due.type === 'roll' ? this.now.due.purpose : null;
  }

  #send(request: () => Promise<unknown>): Promise<boolean> {
    const send = async () => {
      this.failure = null;
      const fail = (error: unknown) => void (this.failure ??= Failure.ofMove(error));
      await request().catch(fail);
      await this.#look().catch(fail);
      return this.failure === null;
    };
    this.#waiting++;
    const sent = this.#queue.then(send).finally(() => this.#waiting--);
    this.#queue = sent;
    return sent;
  }
}
