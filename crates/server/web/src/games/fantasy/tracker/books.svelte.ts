import { linkRoutes } from '../../../online/routes';
import { Failure } from '../../../server/request';
import { gameRoutes, type GameRoutes } from '../../../server/routes';
import type { Rolled, Sitting } from '../../../wire/protocol';
import type { Action, Edit, Orders, Preview, Query, Scene, Side } from '../wire';

/**
 * A battle with no map, kept at one screen for both players. It shows the log as a spectator hears it, and takes the
 * scene from whoever is to decide, whose scrolls the page keeps out of sight until they ask.
 */
export class Books {
  /** The last request that failed, until the next one is made. */
  failure = $state.raw<Failure | null>(null);
  #seen: { open: Sitting; own: Sitting };
  #waiting = $state(0);
  #queue: Promise<unknown> = Promise.resolve();

  static async open(id: string): Promise<Books> {
    const routes = gameRoutes(id);
    return new Books(routes, await Books.#look(routes));
  }

  static async #look(routes: GameRoutes) {
    const open = await routes.sit(null);
    const { due } = open.now;
    return { open, own: await routes.sit(('side' in due ? due.side : null) ?? 0) };
  }

  private constructor(
    readonly routes: GameRoutes,
    seen: { open: Sitting; own: Sitting },
  ) {
    this.#seen = $state.raw(seen);
  }

  get summary() {
    return this.#seen.open.summary;
  }
  get log() {
    return this.#seen.open.log;
  }
  get now() {
    return this.#seen.own.now;
  }
  get scene(): Scene {
    return this.now.scene as Scene;
  }
  get seat(): Side {
    return this.#seen.own.seat ?? 0;
  }
  get canUndo(): boolean {
    return this.#seen.own.undo !== null;
  }
  get busy(): boolean {
    return this.#waiting > 0;
  }

  /** A second tap on a button that is still on its way is dropped, since it would answer the next question. */
  act = async (action: Action): Promise<boolean> => !this.busy && this.#send(() => this.#act(action));

  preview = (query: Query): Promise<Preview | null> =>
    this.routes.preview({ seat: this.seat, query }).then(
      (answer) => answer as Preview,
      () => null,
    );

  /** The faces of a throw may be tapped without waiting. Rolling tells the enemy's chance to react that it has passed. */
  roll(die: Omit<Rolled, 'entry'>): Promise<boolean> {
    const purpose = this.#purpose();
    return this.#send(async () => {
      if (this.#purpose() !== purpose) return;
      if (this.now.due.type === 'decide') {
        await this.#act({ type: 'pass' });
        this.#seen = await Books.#look(this.routes);
      }
      if (this.now.due.type === 'roll' && this.#purpose() === purpose)
        await this.routes.roll({ ...die, entry: this.now.entry });
    });
  }

  /** Passes each of this go's phases, until it ends or something needs an answer. */
  async endGo(): Promise<void> {
    const { go, turn } = this.scene;
    const isIdle = ({ question, ...now }: Scene) =>
      now.go === go && now.turn === turn && ['move', 'shoot', 'strike'].includes(question.type);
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
    return Object.values(this.#seen.own.orders as Orders).every((asking) => asking === 'always');
  }

  askAlways(always: boolean): Promise<boolean> {
    const asking = always ? 'always' : 'when_it_matters';
    const orders = Object.fromEntries(
      Object.keys(this.#seen.own.orders as Orders).map((key) => [key, asking]),
    );
    return this.#send(async () => {
      for (const seat of [0, 1] as const) await this.routes.orders({ seat, orders });
    });
  }

  /** The battle as one side knows it. */
  async peek(side: Side): Promise<Scene> {
    return (await this.routes.sit(side)).now.scene as Scene;
  }

  #act(action: Action) {
    return this.routes.act({ seat: this.seat, entry: this.now.entry, action });
  }

  /** What the die that is due, or about to be, belongs to. */
  #purpose(): string | null {
    const { throw: dice, question } = this.scene;
    if (dice && (question.type === 'react' || question.type === 'roll')) return `${dice.unit} ${dice.other}`;
    return this.now.due.type === 'roll' ? this.now.due.purpose : null;
  }

  #send(request: () => Promise<unknown>): Promise<boolean> {
    const send = async () => {
      this.failure = null;
      const fail = (error: unknown) => void (this.failure ??= Failure.of(error));
      await request().catch(fail);
      this.#seen = (await Books.#look(this.routes).catch(fail)) ?? this.#seen;
      return this.failure === null;
    };
    this.#waiting++;
    const sent = this.#queue.then(send).finally(() => this.#waiting--);
    this.#queue = sent;
    return sent;
  }
}
