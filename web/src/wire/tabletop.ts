// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { Exact, RuleId, Side, Text } from './protocol';

/**
 * A closed shape to shade on the table.
 */
export type Area = { kind: AreaKind, 
/**
 * The move or the range that it shows.
 */
reach: Inches, outline: Array<Point>, };

export type AreaKind = "move" | "charge" | "shot" | "command" | "spell";

/**
 * The ground that a piece covers.
 */
export type Base = Inches | { width: Inches, depth: Inches, middle: Point, };

export type Chance = { label: string, chance: Exact, };

export type ChoiceOf<Action> = { 
/**
 * To add to the order's `with`.
 */
pick: SpecialPick, text: Text, odds: Array<Chance>, mean_hits: Exact | null, 
/**
 * What to send, if this makes the order whole.
 */
action: Action | null, };

/**
 * How far an [`Order`] has got.
 */
export type ChoosingOf<Action> = { rule: RuleId, 
/**
 * What is to be chosen next, if anything.
 */
wants: Wants | null, 
/**
 * All that may be chosen. Of places it has only some, and any other can be asked about.
 */
choices: Array<ChoiceOf<Action>>, 
/**
 * Those of the order itself, once it is whole.
 */
odds: Array<Chance>, mean_hits: Exact | null, };

/**
 * What one entry of a scenario file puts on the table, for an editor. It does not depend on where the entry says
 * that it stands, so a file whose pieces overlap still has them.
 */
export type EntryOf<Own> = { 
/**
 * Such as `sides.0.pieces.2`.
 */
path: string, base: Base, } & Own;

/**
 * One of the four edges of a rectangular base, as its own figures see them.
 */
export type Face = "front" | "right" | "rear" | "left";

/**
 * A compass bearing: 0 is north, away from the first side, and 90 is east.
 */
export type Facing = number;

/**
 * A piece of terrain.
 */
export type FeatureOf<K> = { kind: K, 
/**
 * A name to write on the map.
 */
name?: string, 
/**
 * Its corners, in order round the shape.
 */
outline: Outline, };

/**
 * Where a piece stands and which way it faces.
 */
export type FlatPose = { at: Point, facing: Facing, };

/**
 * What can be done to a ready piece, and so which queries a table should ask.
 */
export type Gesture = "deploy" | "move" | "aim" | "push";

/**
 * A length on the table.
 *
 * ```
 * use geometry::Inches;
 *
 * assert!(Inches(12.0005).within(Inches(12.0)));
 * assert!(Inches(0.009).is_touching());
 * assert_eq!(Inches(4.5).to_string(), "4.5\"");
 * ```
 */
export type Inches = number;

/**
 * The short name of a row in a table of rules. Letter case, spaces and hyphens make no difference.
 *
 * ```
 * # use engine::Key;
 * assert_eq!(&*Key::new(" Men-at Arms"), "men_at_arms");
 * ```
 */
export type Key = string;

/**
 * A piece going somewhere, or being put down.
 */
export type MoveOf<Id, Action, Own> = { 
/**
 * Short enough for a button, such as "Charge Thok". A drag's also has its length.
 */
text: Text, 
/**
 * From where it stands, round whatever is in the way, to `to`. For a deployment it is only `to`.
 */
path: Array<Point>, to: Point, facing: Facing, 
/**
 * What it uses of `allowance`. Hard going can make it more than the path's length.
 */
cost: Inches, allowance: Inches, snap: Snap | null, 
/**
 * The enemies that it would touch, each with the odds of the fight if there would be one.
 */
contacts: Array<TargetOf<Id, Action>>, action: Action | null, } & Own;

/**
 * The `own` of a game that has nothing to add.
 */
export type Nothing = unknown;

/**
 * The corners of a shape, in order round it. Its sides may not cross.
 */
export type Outline = Array<[number, number]>;

/**
 * The one button that moves the game on.
 */
export type PassButtonOf<Action> = { 
/**
 * Such as "End lobs".
 */
label: string, action: Action, 
/**
 * What to ask first, if something would be wasted.
 */
warning: Text | null, };

/**
 * A figure on its own base, or a unit.
 */
export type PieceOf<Id, Action, Own> = { 
/**
 * As actions and events give it.
 */
id: Id, name: string, 
/**
 * Null for one that is nobody's.
 */
side: Side | null, status: PieceStatus, 
/**
 * Where it stands or last stood. Null if it has not been on the table, hides from the viewer, or has no map.
 */
at: Point | null, 
/**
 * 0 for a round base.
 */
facing: Facing, base: Base, 
/**
 * Whether it can still act in the decision that is due, whoever's that is.
 */
ready: boolean, 
/**
 * The action that picking it takes at once, if one does.
 */
tap: Action | null, 
/**
 * The key of the user's own picture of it, among those of the sitting.
 */
picture?: Key, } & Own;

/**
 * Whether a piece is on the table, and if not, why.
 */
export type PieceStatus = "waiting" | "standing" | "fallen" | "escaped" | "coming";

/**
 * A piece as it would stand.
 */
export type PlacementOf<Id> = { piece: Id, at: Point, facing: Facing, };

/**
 * A place on the table: inches from the first side's left, then inches from its edge.
 */
export type Point = [number, number];

/**
 * The answer to a [`Query`](crate::Query).
 */
export type PreviewOf<Id, Action, Own, OwnMove> = { 
/**
 * A line that sums it up, for a tooltip or a screen reader.
 */
text: Text, 
/**
 * What letting go, or clicking, should send.
 */
action: Action | null, 
/**
 * Why what was asked cannot be done. A drag can have this and an `action` too, which then goes as near as the
 * rules allow.
 */
refusal: Refused | null, areas: Array<Area>, 
/**
 * Nearest first.
 */
targets: Array<TargetOf<Id, Action>>, 
/**
 * Moves worth offering in a list, for play without a pointer.
 */
moves: Array<MoveOf<Id, Action, OwnMove>>, drag: MoveOf<Id, Action, OwnMove> | null, placements: Array<PlacementOf<Id>>, 
/**
 * For a `special` query.
 */
choosing?: ChoosingOf<Action>, } & Own;

/**
 * A question from the table. Any viewer may ask about any piece at any step, but an answer holds an action only if
 * the viewer may send it now. `Manner` is whatever else the game lets a player say of how a thing is done.
 */
export type QueryOf<Id, Manner, Own> = { "type": "select", piece: Id, } & Manner | { "type": "drag", piece: Id, to: Point, facing?: Facing, } & Manner | { "type": "aim", piece: Id, target: Id, } & Manner | { "type": "deployment" } | { "type": "special" } & SpecialOrder | Own;

/**
 * Why something cannot be done.
 */
export type Refused = { text: Text, rule: RuleId, 
/**
 * Where it fails, if it fails at a place.
 */
at: Point | null, };

/**
 * Every action in a scene is one that the viewer may send now.
 */
export type SceneOf<Id, Action, Ask, Own, OwnSide, OwnPiece> = { width: Inches, depth: Inches, 
/**
 * How the game is won, in a sentence.
 */
goal: Text, sides: [SideOf<OwnSide>, SideOf<OwnSide>], 
/**
 * Every piece, wherever it is, in a fixed order: the first side's, the second's, and then nobody's.
 */
pieces: Array<PieceOf<Id, Action, OwnPiece>>, 
/**
 * From 1, and 0 before the first turn.
 */
turn: number, turn_limit: number, 
/**
 * Who is to decide. Nobody is while a die is due, or at the end.
 */
deciding: Side | null, 
/**
 * What the viewer is being asked, if anything.
 */
ask: Ask | null, 
/**
 * What pointing at the table then means, if more than picking a piece.
 */
gesture: Gesture | null, pass: PassButtonOf<Action> | null, 
/**
 * Only in a battle with special rules.
 */
special?: SpecialScene, } & Own;

export type SideOf<Own> = { name: string, 
/**
 * The corners of where it deploys.
 */
zone: Array<Point>, } & Own;

/**
 * Why a move does not end exactly under the pointer.
 */
export type Snap = "contact" | "full_reach" | "clear" | "objective" | "exit";

export type SpecialAction = { name: string, rule: RuleId, 
/**
 * Those that can take it.
 */
pieces: Array<number>, };

/**
 * A special rule's action, or the answer to its question.
 */
export type SpecialOrder = { 
/**
 * The action's name. An answer has none.
 */
action?: string, 
/**
 * What is chosen, in order. An action's own piece comes first. An answer with nothing declines.
 */
with: Array<SpecialPick>, };

export type SpecialPick = boolean | number | Point | string;

export type SpecialScene = { 
/**
 * Those that the viewer may begin now.
 */
actions: Array<SpecialAction>, 
/**
 * Whether a rule is asking the viewer something. A `special` query with no `action` gives the choices.
 */
is_asked: boolean, 
/**
 * The name of the phase that is being played, if a rule has added it.
 */
phase: string | null, tokens: Array<SpecialToken>, 
/**
 * For each rule that went wrong and was switched off, where and why.
 */
troubles: Array<Text>, };

/**
 * A counter or a mark, on a piece, on a side, or with neither on the table.
 */
export type SpecialToken = { name: string, 
/**
 * A mark has none.
 */
value: string | null, piece: number | null, side: Side | null, rule: RuleId, };

/**
 * Something that might be done to another piece. There may be several for one.
 */
export type TargetOf<Id, Action> = { piece: Id, 
/**
 * Between the two bases.
 */
distance: Inches, 
/**
 * Such as "Lob at Thok, 9″: hits on 5+".
 */
text: Text, 
/**
 * The headline first, such as "Hit" and then "Kill".
 */
odds: Array<Chance>, 
/**
 * The hits that it does on average, in a game that counts them.
 */
mean_hits: Exact | null, 
/**
 * The face that would be charged or struck, if its base has faces.
 */
face: Face | null, 
/**
 * A shot's line of sight.
 */
sight: [Point, Point] | null, action: Action | null, refusal: Refused | null, };

export type Wants = "piece" | "place" | "word";
