import { createContext, tick } from 'svelte';
import { IS_SITE } from '../app/edition';
import { go } from '../app/router.svelte';
import { settings } from '../app/settings.svelte';
import { Coach } from '../coach/coach.svelte';
import { admit } from '../online/admission';
import { Gathering } from '../online/gathering.svelte';
import { RealTable } from '../own-dice/real-table.svelte';
import { listen } from '../server/feed';
import { Failure } from '../server/request';
import { gameRoutes, type GameRoutes, type Viewer } from '../server/routes';
import type { Action, Piece, Preview, Scene } from '../table/pieces';
import type { Feature } from '../table/terrain/feature';
import { UmpireHand } from '../umpire/hand.svelte';
import type { Confirmed, Frame, NamedPlayers, Notice, Rolled, Seat, Side, Sitting } from '../wire/protocol';
import { Clock } from './clock';
import type { Animator, Play, Wire } from './panel';
import { Reel } from './reel.svelte';
import { Review } from './review.svelte';
import { SharedScreen } from './shared-screen.svelte';

const peopleIn = (seats: readonly Seat[]): Side[] =>
  ([0, 1] as const).filter((side) => seats[side]?.kind === 'person');

/** One browser's place at one game. A panel sees it as a `Play`; the shell sees the rest. */
export class Session implements Play<Required<Wire>> {
  readonly clock = new Clock(() => settings.speed);
  /** The last request that failed, until the next one is made. */
  failure = $state.raw<Failure | null>(null);
  connected = $state(true);
  isDeleted = $state(false);
  sent = $state(0);
  /** For two computer players. */
  paused = $state(false);
  review = $state.raw<Review | null>(null);
  /** The other people, if it is a linked game. */
  readonly gathering: Gathering | undefined;

  /** The figures and dice beside the screen, if it is an own-dice game. */
  readonly realTable: RealTable | undefined;

  /** Their secrets and chances to react, if two people play here. */
  readonly screen: SharedScreen | undefined;

  readonly coach: Coach = new Coach(this);
  readonly umpire: UmpireHand = new UmpireHand(this);

  #sitting: Sitting;
  #reel: Reel;
  #orders = $state.raw<unknown>(null);
  #named = $state.raw<NamedPlayers>();
  #sending = $state(false);
  /** The newest entry that the server has confirmed, which the feed may not have brought yet. */
  #confirmed = $state(0);
  #acting = $state(0);
  #branching = false;
  #animator: Animator<Required<Wire>> | null = null;

  /** Sits in the one seat that a person has. Two people share a view, and with none it is a spectator. */
  static async open(id: string): Promise<Session> {
    const routes = gameRoutes(id);
    const gallery = await admit(id, () => routes.sit(null));
    if (gallery.company) {
      const { you, players } = gallery.company;
      const me = you.type === 'player' ? players[you.player] : undefined;
      return new Session(routes, me ? await routes.sit(me.side) : gallery);
    }
    const [seat, ...others] = peopleIn(gallery.summary.seats);
    if (seat === undefined) return new Session(routes, gallery);
    return new Session(routes, await routes.sit(others.length ? 'shared' : seat));
  }

  private constructor(
    readonly routes: GameRoutes,
    sitting: Sitting,
  ) {
    this.#sitting = $state.raw(sitting);
    this.#reel = $state.raw(this.#reelOf(sitting));
    this.#orders = sitting.orders;
    this.#named = sitting.named;
    const { summary, company } = sitting;
    this.screen = sitting.both_orders && new SharedScreen(this, this.#reel, sitting);
    this.gathering = company && new Gathering(summary, company, (failure) => (this.failure = failure));
    this.realTable = summary.own_dice ? new RealTable(this, sitting) : undefined;
  }

  get summary() {
    return this.#sitting.summary;
  }
  get seat() {
    return this.screen?.seat ?? this.#sitting.seat;
  }
  /** Whose view the game is followed from. */
  get viewer(): Viewer {
    return this.screen ? 'shared' : this.seat;
  }
  get faceDown(): boolean {
    return !!this.screen && !this.screen.open;
  }
  get orders() {
    return this.screen ? this.screen.orders[this.screen.seat] : this.#orders;
  }
  /** The sides that are played at this screen. */
  get people(): Side[] {
    if (this.gathering) return this.seat === null ? [] : [this.seat];
    return peopleIn(this.summary.seats);
  }
  /** The players and their pieces, by link or at one screen, if they have names. */
  get teams(): NamedPlayers | undefined {
    return this.gathering?.company ?? this.#named;
  }
  /** Whether it is a game between two computer players, which moves only when this screen asks. */
  get isExhibition(): boolean {
    return peopleIn(this.summary.seats).length === 0;
  }
  get hasSecrets(): boolean {
    return this.#sitting.has_secrets;
  }
  /** Two people who share one view also share one edge: a table that spun at each knock would be dizzying. */
  get flipped(): boolean {
    return this.seat === 1 && !this.screen;
  }

  get still() {
    return this.review?.still ?? this.screen?.open?.still ?? this.#reel.still;
  }
  get scene() {
    return this.still.scene as Scene;
  }
  get pictures() {
    return this.#sitting.pictures;
  }

  get terrain() {
    return this.#sitting.terrain as Feature[];
  }
  get moment() {
    const { moment } = this.still;
    return { ...moment, phase: this.scene.special?.phase ?? moment.phase };
  }
  get due() {
    return this.still.due;
  }
  get winner() {
    return this.due.type === 'over' ? this.due.winner : undefined;
  }
  get log() {
    const [{ review }, { log }] = [this, this.screen?.open ?? this.#reel];
    return review ? log.filter(({ entry }) => entry <= review.still.entry) : log;
  }
  get draws() {
    return (this.review ? [] : this.#reel.draws).map(({ before, frame: { events, after } }) => ({
      entry: after.entry,
      before: before.scene as Scene,
      events,
      scene: after.scene as Scene,
      film: () => this.routes.film(after.entry).catch(() => null),
    }));
  }
  get suggestion() {
    return (this.coach.hint?.action ?? null) as Action | null;
  }
  get animating(): boolean {
    return this.#acting > 0;
  }

  /** Whether all that the server has told of, or confirmed, has been acted out. */
  readonly caughtUp: boolean = $derived.by(
    () => !this.#sending && this.#reel.caughtUp && this.#reel.still.entry >= this.#confirmed,
  );
  /** Whether the screen shows the game exactly as the server has it. */
  readonly settled: boolean = $derived.by(
    () => !this.review && this.caughtUp && this.screen?.isCurrent !== false,
  );
  /** It waits for a lost connection, so that whatever could not be previewed meanwhile is asked again. */
  readonly canAct: boolean = $derived.by(() => {
    const { settled, connected, due, seat, umpire } = this;
    const { ask, pass, special } = this.scene;
    const hasAPart = !!ask || (!!special && (special.is_asked || special.actions.length > 0 || !!pass));
    const isAsked = due.type === 'decide' && due.side === seat && (!this.gathering || hasAPart);
    return settled && connected && isAsked && !umpire.out;
  });
  get undo() {
    return this.settled ? this.#reel.undo : null;
  }

  /** Follows the game from the present seat. Returns how to stop. */
  listen(): () => void {
    const [reel, viewer] = [this.#reel, this.viewer];
    const hear = async (notice: Notice) => {
      if (notice.type === 'problem' && notice.problem.kind === 'not_found') this.isDeleted = true;
      if (notice.type === 'update') this.#named = notice.update.named;
      if (notice.type === 'problem') this.failure = new Failure(notice.problem.error, notice.problem);
      else if (notice.type === 'update') await reel.receive(notice.update);
      else return this.gathering?.hear(notice);
      // A hurry lasts through the computer's whole go, which comes in several updates.
      if (reel.caughtUp && !this.review && !this.#computerIsDue()) this.clock.relax();
    };
    return listen({
      address: () => this.routes.live(viewer, reel.through),
      hear,
      connected: (connected) => {
        // The site's worker is back too soon for a player to have read why the move was not made.
        if (connected && !IS_SITE && this.failure?.kind === 'offline') this.failure = null;
        this.connected = connected;
      },
    });
  }

  async sit(seat: Side): Promise<void> {
    const sitting = await this.attempt(() => this.routes.sit(seat));
    if (!sitting) return;
    this.#sitting = sitting;
    this.#reel = this.#reelOf(sitting);
    this.#orders = sitting.orders;
  }

  owns(piece: Piece): boolean {
    return piece.side === this.seat && !(this.gathering && this.playerOf(piece));
  }

  playerOf({ id }: Piece): string | undefined {
    const player = this.teams?.pieces.find(({ piece }) => piece === id)?.player ?? -1;
    return player === this.gathering?.me ? undefined : this.teams?.players[player]?.name;
  }

  async carryOut(query: unknown, accepts = (action: Action) => !!action) {
    const { scene, entry } = this.still;
    const action = (await this.preview(query))?.action;
    if (scene !== this.scene || !this.canAct) return 'overtaken';
    if (!action || !accepts(action)) return 'refused';
    if (await this.act(action)) return 'done';
    if (this.failure?.kind !== 'stale') return 'refused';
    [this.failure, this.#confirmed] = [null, entry + 1];
    return 'overtaken';
  }

  async act(action: unknown): Promise<boolean> {
    const { seat } = this;
    if (!this.canAct || seat === null) return false;
    const [shared, at] = [!!this.screen, this.screen?.at];
    return this.#change((entry) => this.routes.act({ seat, entry, action, shared, at }));
  }

  async takeBack(): Promise<boolean> {
    const { seat } = this;
    return !!this.undo && seat !== null && this.#change((entry) => this.routes.undo({ seat, entry }));
  }

  /** Lets one of two computer players make its next decision. */
  async advance(): Promise<void> {
    if (!this.settled) return;
    await this.#change((entry) => this.routes.advance({ entry }));
    if (this.failure && this.connected) this.paused = true;
  }

  /** Answers the die that an own-dice game is waiting for. */
  async roll(die: Omit<Rolled, 'entry'>): Promise<boolean> {
    return (
      this.settled && this.#change((entry) => this.routes.roll({ ...die, entry, shared: !!this.screen }))
    );
  }

  async giveOrders(orders: unknown): Promise<boolean> {
    const { seat, screen } = this;
    if (seat === null || !(await this.#change(() => this.routes.orders({ seat, orders })))) return false;
    if (screen) screen.orders = screen.orders.with(seat, orders);
    else this.#orders = orders;
    return true;
  }

  async edit(edit: unknown): Promise<boolean> {
    // One edit may follow another before the feed has brought the first.
    const send = (shown: number) =>
      this.routes.edit({ seat: this.seat, entry: Math.max(shown, this.#confirmed), edit });
    return !this.review && this.#change(send);
  }

  async preview(query: unknown): Promise<Preview | null> {
    if (this.review || !this.#reel.caughtUp) return null;
    const { faceDown, seat, screen } = this;
    const from = faceDown ? { seat: null, shared: true } : { seat, at: screen?.at };
    return this.routes.preview({ ...from, query }).catch(() => null) as Promise<Preview | null>;
  }

  animateWith(animator: Animator<Required<Wire>>): () => void {
    this.#animator = animator;
    return () => (this.#animator = null);
  }

  /** Skips to the next point at which a person has something to do. */
  hurry(): void {
    if (this.animating) this.clock.hurry();
  }

  /** Steps through the game, from the first stop at or after `entry`. */
  async startReview(entry = 0): Promise<void> {
    const sitting = await this.attempt(() => this.routes.sit(this.viewer));
    if (!sitting) return;
    this.review = new Review(sitting.steps, sitting.now, this.clock, {
      frame: (entry) => this.attempt(() => this.routes.frame(this.viewer, entry)),
      animate: (frame) => this.#animate(frame),
    });
    await this.review.goTo(
      Math.max(
        0,
        sitting.steps.findIndex((step) => step >= entry),
      ),
    );
  }

  endReview(): void {
    if (this.review) this.review.playing = false;
    this.clock.hurry();
    this.clock.relax();
    this.review = null;
  }

  /** Starts a new game from an entry of this one, and goes to it. */
  async playOn(entry: number, seats: [Seat, Seat]): Promise<void> {
    if (this.#branching) return;
    this.#branching = true;
    const game = await this.attempt(() => this.routes.branch({ entry, seats }));
    this.#branching = false;
    if (game) go(`/games/${game.id}`);
  }

  #computerIsDue(): boolean {
    return (
      !this.isExhibition &&
      this.due.type === 'decide' &&
      this.summary.seats[this.due.side].kind === 'computer'
    );
  }

  #reelOf(sitting: Sitting): Reel {
    return new Reel(sitting, this.clock, (frame) => this.#animate(frame));
  }

  async #animate({ events, after, drawn }: Frame): Promise<void> {
    const film = async () => (drawn ? this.routes.film(after.entry).catch(() => null) : null);
    this.#acting++;
    try {
      if (this.screen?.open) {
        this.screen.moveOn(after);
        if (this.screen.open) return;
        // The panel that acts it out has yet to be made.
        await tick();
      }
      await this.#animator?.({ events, scene: after.scene as Scene, film }, this.clock);
    } catch (error) {
      // A fault in an animation must not stop the game.
      reportError(error);
    } finally {
      this.#acting--;
    }
  }

  async #change(send: (entry: number) => Promise<Confirmed>): Promise<boolean> {
    this.#sending = true;
    this.sent++;
    const { entry } = this.#reel.still;
    this.realTable?.moveOn(entry);
    if (this.gathering) this.gathering.dropped = null;
    const confirmed = await this.attempt(() => send(entry), Failure.ofMove);
    if (confirmed) this.#confirmed = confirmed.entry;
    this.#sending = false;
    return confirmed !== undefined;
  }

  /** Makes a request, and tells the player if it fails. */
  async attempt<Answer>(request: () => Promise<Answer>, failureOf = Failure.of): Promise<Answer | undefined> {
    this.failure = null;
    try {
      return await request();
    } catch (error) {
      this.failure = failureOf(error);
    }
  }
}

export const [useSession, provideSession] = createContext<Session>();
