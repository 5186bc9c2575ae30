import { go } from '../../../app/router.svelte';
import { Failure } from '../../../server/request';
import type { Order, Tidings, WarScene } from '../../../wire/campaign';
import type { BattleGame, Council, Side, Way } from '../../../wire/protocol';
import { admit, isFriends } from './admission';
import { warRoutes } from './routes';

export const gameLink = ({ id, key }: BattleGame): string => `/games/${id}${key ? `?key=${key}` : ''}`;

const sceneOf = (council: Council) => council.scene as WarScene;

/** One browser's place at one campaign. */
export class War {
  council: Council;
  /** The last request that failed, until the next one is made. */
  failure = $state.raw<Failure | null>(null);
  #waiting = $state(0);
  #queue: Promise<unknown> = Promise.resolve();

  static async open(id: string): Promise<War> {
    const { key, council } = await admit(id);
    const war = new War(warRoutes(id, key), council);
    await war.#show(war.council);
    return war;
  }

  private constructor(
    readonly routes: ReturnType<typeof warRoutes>,
    council: Council,
  ) {
    this.council = $state.raw(council);
  }

  get scene(): WarScene {
    return sceneOf(this.council);
  }
  get busy(): boolean {
    return this.#waiting > 0;
  }
  /** Two people at one screen see no scrolls unless they ask. */
  get isShared(): boolean {
    return this.council.yours.length > 1;
  }
  get isFriend(): boolean {
    return isFriends(this.council);
  }
  /** The realm that this screen is to give orders to now. */
  get ruling(): Side | null {
    return War.#due(this.council);
  }
  /** The game that has been begun for the battle that is due. */
  get game(): BattleGame | null {
    const { games, summary } = this.council;
    return this.scene.stage.type === 'battle' ? (games[summary.progress.fought] ?? null) : null;
  }

  /** An order that builds on those before it is a function of the scene that they leave. */
  order(order: Order | ((scene: WarScene) => Order), seat = this.ruling): Promise<boolean> {
    const made = () => (typeof order === 'function' ? order(this.scene) : order);
    return seat === null
      ? Promise.resolve(false)
      : this.#send((step) => this.routes.order({ seat, step, order: made() }));
  }

  async fight(way: Way): Promise<void> {
    const { game } = (await this.#send((step) => this.routes.fight({ step, way }))) ? this : { game: null };
    if (game) go(gameLink(game));
  }

  enter(tidings: Tidings): Promise<boolean> {
    return this.#send((step) => this.routes.enter({ step, tidings }));
  }

  reinvite(): Promise<boolean> {
    return this.#send(() => this.routes.reinvite());
  }

  meet(): Promise<boolean> {
    return this.#send((step) => this.routes.meet({ step }));
  }

  /** Catches up with a friend, a battle or another tab. */
  async refresh(): Promise<void> {
    const council = await this.routes.sit(null).catch((error: unknown) => {
      if (Failure.of(error).kind === 'forbidden') this.failure = Failure.of(error);
    });
    if (!council || this.busy) return;
    const isTaken = council.step === this.council.step && this.council.invitation && !council.invitation;
    if (council.step > this.council.step || isTaken) await this.#show(council).catch(() => null);
  }

  static #due(council: Council): Side | null {
    const { stage } = sceneOf(council);
    return 'side' in stage && council.yours.includes(stage.side) ? stage.side : null;
  }

  /** A realm's market is in its own view alone. */
  async #show(council: Council): Promise<void> {
    const due = War.#due(council);
    this.council = due !== null && due !== council.seat ? await this.routes.sit(due) : council;
  }

  /** Requests go one after another, so that a name that is typed and a button that is pressed both count. */
  #send(ask: (step: number) => Promise<Council>): Promise<boolean> {
    const stage = JSON.stringify(this.scene.stage);
    const send = async () => {
      // What waited behind a slow request must not fall on the next realm's turn.
      if (JSON.stringify(this.scene.stage) !== stage) return false;
      this.failure = null;
      try {
        await this.#show(await ask(this.council.step));
        return true;
      } catch (error) {
        this.failure = Failure.ofMove(error);
        if (this.failure.kind === 'stale')
          await this.routes
            .sit(null)
            .then((now) => this.#show(now))
            .catch(() => null);
        return false;
      }
    };
    this.#waiting++;
    const sent = this.#queue.then(send).finally(() => this.#waiting--);
    this.#queue = sent;
    return sent;
  }
}
