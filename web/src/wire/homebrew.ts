// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { RuleId, Side, Text } from './protocol';
import type { EntryOf, Facing, FeatureOf, Inches, Key, Nothing, Point, PreviewOf, QueryOf, SceneOf, SpecialOrder } from './tabletop';

/**
 * What a player asks to do. Scenes and previews carry these ready to send.
 */
export type Action = { "type": "recruit", kind: Key, } | { "type": "dismiss", piece: number, } | { "type": "deploy", piece: number, at: Point, facing: Facing, } | { "type": "deploy_all" } | { "type": "move", action?: string, piece: number, to: Point, via: Array<Point>, 
/**
 * With none it does not turn.
 */
facing?: Facing, } | { "type": "rest", piece: number, } | { "type": "pass" } | { "type": "special" } & SpecialOrder;

/**
 * What the viewer is being asked. A rule's other questions are in the scene's `special`.
 */
export type Ask = { "type": "muster" } | { "type": "deploy" } | { "type": "act" } | { "type": "shift" };

export type CardScene = { name: string, 
/**
 * What it does, and the rule that says so.
 */
text: Text, rule: RuleId | null, };

export type Cloth = "meadow" | "savanna" | "jungle" | "ash" | "sea";

export type Count = { name: string, value: number, is_mark: boolean, };

export type Drawing = "soldier" | "veteran" | "officer" | "trooper" | "general" | "cannon" | "levies" | "skirmishers" | "missile_foot" | "shieldwall" | "men_at_arms" | "warband" | "lord" | "cavalry" | "knights" | "ogres" | "giant" | "dragon" | "skeletons" | "wizard" | "hominid" | "yeti" | "sasquatch" | "skunk_ape" | "chieftain" | "shaman" | "mutant" | "hunter" | "dinosaur" | "ship" | "tank" | "aeroplane";

/**
 * A change by the umpire's hand (C3).
 */
export type Edit = { "type": "move", piece: number, to: Point, facing: Facing, } | { "type": "count", piece: number, counter: string, value: number, } | { "type": "remove", piece: number, };

export type Ending = "wiped_out" | "score" | "numbers" | "by_rule";

export type Entry = EntryOf<Nothing>;

export type Event = { "type": "began", turn: number, side: Side | null, } | { "type": "mustered", side: Side, kind: number, is_bought: boolean, points: number, } | { "type": "placed", piece: number, at: Point, facing: Facing, } | { "type": "acted", piece: number, action: number, target: number | null, rule: RuleId, } | { "type": "moved", piece: number, path: Array<Point>, facing: Facing, cost: Inches, action: number | null, rule: RuleId | null, } | { "type": "fell", piece: number, at: Point | null, by: number | null, } | { "type": "left", piece: number, } | { "type": "dealt", side: Side, card: number | null, } | { "type": "played", side: Side, card: number, } | { "type": "passed", side: Side, piece: number | null, phase: number, } | { "type": "edited", edit: Edit, } | { "type": "ended", winner: Side | null, ending: Ending, } | { "type": "special" } & Happening;

export type Film = Never;

/**
 * Something that a special rule did, already in words. None is a secret.
 */
export type Happening = { rule: RuleId, 
/**
 * It is empty for one that only the odds need.
 */
text: Text, 
/**
 * Whether the rule went wrong, and has been switched off.
 */
is_trouble: boolean, };

export type KindScene = { name: string, drawing: Drawing, 
/**
 * The key of the user's picture of it, for the side that is buying.
 */
picture: Key | null, cost: number, 
/**
 * Each statistic, in words.
 */
statistics: Array<[string, Text]>, 
/**
 * The action that buys one, if the viewer may.
 */
recruit: Action | null, };

export type Look = "rocks" | "woods" | "hill" | "marsh" | "river" | "lake" | "road" | "ford" | "bridge" | "town";

export type Manner = { 
/**
 * Which of its moves a piece makes. With none it is the first that gets there.
 */
action?: string, };

/**
 * The type of something that a game does not have.
 */
export type Never = never;

export type Objective = { 
/**
 * What it is called.
 */
name: string, 
/**
 * Its place.
 */
at: Point, };

/**
 * A person's standing orders.
 */
export type Orders = { 
/**
 * Whether a chance to play a card that is not in the hand goes by unasked. A person across the table could tell from that.
 */
skips_what_it_lacks: boolean, };

export type OwnPiece = { 
/**
 * Its place among the scene's `kinds`.
 */
kind: number, 
/**
 * The enemies whose bases touch its own.
 */
foes: Array<number>, 
/**
 * All that the umpire can set.
 */
counters: Array<Count>, 
/**
 * The names of the moves that the viewer may make with it now.
 */
moves: Array<string>, 
/**
 * The action by which it does no more in this phase.
 */
rest: Action | null, };

export type OwnScene = { ground: Cloth, objectives: Array<Objective>, kinds: Array<KindScene>, 
/**
 * All that the game has, in the order in which its file first plays them.
 */
phases: Array<string>, 
/**
 * The side that is choosing a secret, if one is.
 */
sealing: Side | null, };

export type OwnSide = { score: number, 
/**
 * With those that have yet to deploy.
 */
standing: number, 
/**
 * How many cards it holds, and which if the viewer may know.
 */
cards: number, hand: Array<CardScene>, 
/**
 * How many counters it has face down.
 */
sealed: number, };

export type Preview = PreviewOf<number, Action, Nothing, Nothing>;

export type Query = QueryOf<number, Manner, Never>;

export type Scene = SceneOf<number, Action, Ask, OwnScene, OwnSide, OwnPiece>;

export type Terrain = FeatureOf<Look>;
