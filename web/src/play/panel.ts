import type { Action, Piece, Preview, Query, Scene } from '../table/pieces';
import type { Feature } from '../table/terrain/feature';
import type { Due, Moment, Pictures, Side, Summary, Text } from '../wire/protocol';
import type { Clock } from './clock';

/** A game's generated wire types. */
export interface Wire {
  scene: Scene;
  action: Action;
  event: unknown;
  query: { type: string };
  preview: Preview;
  film?: unknown;
  orders?: unknown;
  edit?: unknown;
}

/** One entry of the journal, to act out. */
export interface Step<W extends Wire> {
  events: W['event'][];
  /** The table afterwards. `Play.scene` is still the table before. */
  scene: W['scene'];
  /** Fetches the animation of this entry's draw. Null if it has none. */
  film(): Promise<W['film'] | null>;
}

/** A step that had a draw, kept so that it can be shown again. */
export interface Draw<W extends Wire> extends Step<W> {
  entry: number;
  before: W['scene'];
}

/** Acts out a step, taking all its time from the clock. It is not called when animation is off or hurried. */
export type Animator<W extends Wire> = (step: Step<W>, clock: Clock) => Promise<void>;

/** All that a game's panel gets from the shell. Every property is reactive. */
export interface Play<W extends Wire> {
  readonly summary: Summary;
  /** The table to draw. It runs behind the server while steps are being acted out. */
  readonly scene: W['scene'];
  readonly terrain: readonly Feature[];
  /** The user's own, by the keys that pieces give, and `table`. */
  readonly pictures: Pictures;
  readonly moment: Moment;
  readonly due: Due;
  /** Whose view this is; null for a spectator. At one screen it is the side that is playing now. */
  readonly seat: Side | null;
  /** Whether two people are watching, so that the scene holds nobody's secrets. */
  readonly faceDown: boolean;
  /** Whether to draw the table from the second side's edge. */
  readonly flipped: boolean;
  /** Whether the viewer is to decide now, with nothing left to animate or on its way to the server. */
  readonly canAct: boolean;
  readonly animating: boolean;
  /** How many changes this page has asked for. */
  readonly sent: number;
  /** The last few draws that this page has shown, newest first, whether or not they were acted out. */
  readonly draws: readonly Draw<W>[];
  /** Null for a draw, and undefined until the game is over. */
  readonly winner: Side | null | undefined;
  /** The action that a hint suggests, to be shown on the table. */
  readonly suggestion: W['action'] | null;
  /** The seat's standing orders. */
  readonly orders: W['orders'] | null;

  /** Whether a piece is on the viewer's side, and not a team-mate's at another screen. */
  owns(piece: Piece): boolean;
  /** The name of the player who has a piece, if a team shares its side and that is not the viewer. */
  playerOf(piece: Piece): string | undefined;
  /** Sends an action, and says whether it was taken. The shell tells the player if it was not. */
  act(action: W['action'] | Action): Promise<boolean>;
  /**
   * Sends the action that a query is answered with, if `accepts` it. If play moves on meanwhile, as it may at a
   * team-mate's hand, nothing is done and the query is worth asking again.
   */
  carryOut(
    query: W['query'] | Query,
    accepts?: (action: Action) => boolean,
  ): Promise<'done' | 'refused' | 'overtaken'>;
  /** Null if there is no answer, as while an earlier position is shown. During a drag, ask through `Latest`. */
  preview(query: W['query'] | Query): Promise<W['preview'] | null>;
  /** Makes a change by the umpire's hand, which the log records. */
  edit(edit: W['edit']): Promise<boolean>;
  giveOrders(orders: W['orders']): Promise<boolean>;
  /** Returns how to stop, so it can be the whole of an `$effect`. */
  animateWith(animator: Animator<W>): () => void;
}

/** What a game tells the shell about its secrets, for two people at one screen. */
export interface SecretsKit<Scene> {
  /** Completes "wants to see its …". */
  name: string;
  /** Whether the side has anything face down. */
  holds(scene: Scene, side: Side): boolean;
  /** The side, if any, whose next steps in the shared scene are all made unseen. */
  inPrivate(scene: Scene): Side | null;
  /** For the button that opens the side's hand. */
  label(scene: Scene, side: Side, mayPlay: boolean): string;
  /** Whether a side's own scene has a secret that can be played. */
  isPlayable?(scene: Scene): boolean;
  /** Names a chance to play one. */
  occasion?(scene: Scene): string;
  /** What the dice that are due are for. */
  stakes?(scene: Scene): Text | undefined;
}
