// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { Exact, RuleId, Side, Text } from './protocol';

/**
 * What a player asks to do. Scenes and previews carry these ready to send.
 */
export type Action = { "type": "deploy", piece: PieceId, at: Point, } | { "type": "deploy_all" } | { "type": "enrage", piece: PieceId, } | { "type": "lob", piece: PieceId, target: PieceId, } | { "type": "rush", piece: PieceId, to: Point, via: Array<Point>, } | { "type": "scrap", piece: PieceId, target: PieceId, } | { "type": "knock", to: Point, } | { "type": "channel", piece: PieceId, from: PieceId, to: PieceId, } | { "type": "heal", piece: PieceId, target: PieceId, } | { "type": "pass" };

/**
 * The decision before the viewer, and so what a gesture means.
 */
export type Ask = { "type": "deploy", zone: Bounds, next: PieceId, } | { "type": "enrage" } | { "type": "lob" } | { "type": "rush" } | { "type": "scrap" } | { "type": "knock", piece: PieceId, distance: Inches, };

export type BedlamScene = { faces: number, 
/**
 * Rolls made so far this turn, of `rolls`.
 */
rolled: number, rolls: number, acting: PieceId | null, };

/**
 * A box square to the table: the table itself, or the least box round a shape.
 */
export type Bounds = { min: Point, max: Point, };

export type Chance = { label: string, chance: Exact, };

/**
 * A row of the damage table.
 */
export type DamageScene = { key: string, name: string, from: number, to: number, effect: Text, };

/**
 * What a piece died of.
 */
export type Death = "killed" | "wounds" | "removed";

/**
 * One of the drawings that a faction, a role or a creature can use.
 */
export type Drawing = "hominid" | "yeti" | "sasquatch" | "skunk_ape" | "chieftain" | "shaman" | "totem" | "dinosaur" | "hunter" | "mutant";

/**
 * A change by the umpire's hand (C3).
 */
export type Edit = { "type": "move", piece: PieceId, to: Point, } | { "type": "rage", piece: PieceId, rage: number, } | { "type": "wounds", piece: PieceId, wounds: number, } | { "type": "crippled", piece: PieceId, crippled: boolean, } | { "type": "remove", piece: PieceId, };

/**
 * Why the game is over.
 */
export type Ending = "wiped_out" | "turn_limit" | "held_the_water" | "carried_off" | "got_through" | "cut_off" | "trophy_taken" | "trophy_kept";

/**
 * One change. A step's events come in the order in which to animate them.
 */
export type Event = { "type": "began", turn: number, side: Side | null, } | { "type": "passed", side: Side, phase: Phase, } | { "type": "deployed", piece: PieceId, side: Side, at: Point | null, hidden: boolean, } | { "type": "rage", piece: PieceId, was: number, now: number, cause: RageCause, } | { "type": "lobbed", piece: PieceId, target: PieceId, from: Point, to: Point, distance: Inches, sum: LobSum, hit: boolean, } | { "type": "rushed", piece: PieceId, path: Array<Point>, cost: Inches, } | { "type": "scrapped", piece: PieceId, target: PieceId, sums: [ScrapSum, ScrapSum], winner: PieceId | null, } | { "type": "backed_off", piece: PieceId, from: Point, to: Point, } | { "type": "damaged", piece: PieceId, by: PieceId, dice: Array<number>, 
/**
 * The row of the scene's `damage`, or null if no row has this total.
 */
row: number | null, } | { "type": "wounds", piece: PieceId, was: number, now: number, } | { "type": "crippled", piece: PieceId, crippled: boolean, } | { "type": "knocked", piece: PieceId, by: PieceId, from: Point, to: Point, } | { "type": "saved", piece: PieceId, save: Save, } | { "type": "died", piece: PieceId, at: Point | null, by: PieceId | null, death: Death, } | { "type": "called", die: number, faces: number, piece: PieceId | null, } | { "type": "channelled", piece: PieceId, from: PieceId, to: PieceId, } | { "type": "chanted", piece: PieceId, target: PieceId, die: number, healed: boolean, } | { "type": "stirred", die: number, arrives: boolean, } | { "type": "arrived", piece: PieceId, at: Point, } | { "type": "prowled", piece: PieceId, target: PieceId, from: Point, to: Point, die: number | null, fleeing: boolean, } | { "type": "shot", piece: PieceId, target: PieceId, from: Point, to: Point, die: number, hit: boolean, } | { "type": "revealed", piece: PieceId, at: Point, } | { "type": "held", side: Side, turns: number, } | { "type": "picked_up", piece: PieceId, } | { "type": "dropped", piece: PieceId, at: Point, } | { "type": "escaped", piece: PieceId, at: Point, } | { "type": "edited", edit: Edit, hidden_by: Side | null, } | { "type": "ended", winner: Side | null, ending: Ending, };

export type Film = Never;

/**
 * How the table is painted. It changes no rule.
 */
export type Ground = "grass" | "jungle" | "forest" | "wasteland";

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
 * H4: how far a rock carried, and why.
 */
export type LobSum = { die: number, faces: number, rage: number, 
/**
 * From the thrower's role and faction.
 */
knack: number, hill: number, 
/**
 * 0 or less.
 */
woods: number, carries: Inches, 
/**
 * Whether the die missed whatever the sum.
 */
fumbled: boolean, };

/**
 * Something that a scenario is fought over.
 */
export type Marker = { "type": "watering_hole", at: Point, radius: Inches, reach: Inches, holder: Side | null, } | { "type": "carcass", at: Point, radius: Inches, carrier: PieceId | null, } | { "type": "exit", side: Side, from: Point, to: Point, } | { "type": "trophy", piece: PieceId, };

/**
 * A deployment, a rush or a knock.
 */
export type Move = { 
/**
 * Short enough for a button, such as "Charge Thok, 4.5″".
 */
text: Text, 
/**
 * From where it stands, round whatever is in the way, to `to`.
 */
path: Array<Point>, to: Point, 
/**
 * What it uses of `allowance`. Swamp makes it more than the path's length.
 */
cost: Inches, allowance: Inches, snap: Snap | null, 
/**
 * The enemies that it would touch. A drag in the Rush phase gives the odds of each scrap.
 */
contacts: Array<Target>, action: Action | null, };

/**
 * The type of something that a game does not have.
 */
export type Never = never;

export type Orders = null;

/**
 * The corners of a shape, in order, as `[[x, y], …]`. It may be concave but may not cross itself.
 */
export type Outline = Array<[number, number]>;

export type PassButton = { 
/**
 * Such as "End lobs".
 */
label: string, 
/**
 * The pieces with an attack still unused.
 */
unused: Array<PieceId>, 
/**
 * What to ask before passing, if any attack is unused.
 */
warning: Text | null, };

/**
 * The part of a turn that is being played.
 */
export type Phase = "deploy" | "enrage" | "lob" | "rush" | "scrap" | "bedlam" | "creatures" | "arrival";

/**
 * A hominid or a creature: the first side's in file order, then the second's, then the creatures.
 * A creature that arrives may take the number of one that has fallen.
 */
export type PieceId = number;

export type PieceScene = { id: PieceId, name: string, 
/**
 * Null for a creature.
 */
side: Side | null, status: Status, 
/**
 * Where it stands or fell. Null while it waits to deploy, or hides from the viewer.
 */
at: Point | null, 
/**
 * The diameter of its base.
 */
base: Inches, 
/**
 * Its body: the faction's or the creature's.
 */
drawing: Drawing, 
/**
 * What its role adds to that: `chieftain`, `shaman` or `totem`.
 */
regalia: Drawing | null, 
/**
 * The name of its role, such as "Shaman".
 */
role: string | null, 
/**
 * What is special about it, a line for each role, faction or kind.
 */
notes: Array<string>, rage: number, wounds: number, 
/**
 * With this many wounds it dies as soon as it has no Rage.
 */
fatal_wounds: number, crippled: boolean, hidden: boolean, carrying: boolean, 
/**
 * The kinds of terrain that its centre is in.
 */
standing_in: Array<TerrainKind>, 
/**
 * Its number on the Bedlam die.
 */
number: number | null, 
/**
 * Whether Bedlam has called on it this turn.
 */
called: boolean, 
/**
 * Whether it can still act in the decision that is due.
 */
ready: boolean, 
/**
 * The action that picking it takes at once, if one does.
 */
tap: Action | null, };

export type Placement = { piece: PieceId, at: Point, };

/**
 * A place on the table, or the step from one place to another, written `[x, y]` in inches.
 */
export type Point = [number, number];

export type Preview = { 
/**
 * A line that sums it up, for a tooltip or a screen reader.
 */
text: Text, 
/**
 * What letting go, or clicking, should send.
 */
action: Action | null, 
/**
 * Why what was asked cannot be done. A drag can have this and an `action` too, which then goes
 * as near as the rules allow.
 */
refusal: Refused | null, reach: Reach | null, rings: Array<Ring>, targets: Array<Target>, 
/**
 * Moves worth offering in a list, for play without a pointer.
 */
moves: Array<Move>, drag: Move | null, placements: Array<Placement>, };

/**
 * A question from the table. Any viewer may ask about any piece at any step, but an answer holds an
 * action only if the viewer may send it now.
 */
export type Query = { "type": "select", piece: PieceId, } | { "type": "drag", piece: PieceId, to: Point, } | { "type": "aim", piece: PieceId, target: PieceId, } | { "type": "deployment" };

/**
 * Why a piece's Rage changed.
 */
export type RageCause = "enrage" | "damage" | "brutality" | "overlooked" | "leaderless" | "shaman" | "tainted";

/**
 * How far a piece can rush, or be knocked.
 */
export type Reach = { distance: Inches, 
/**
 * A closed shape round the farthest places that its centre can get to.
 */
outline: Array<Point>, };

export type Refused = { text: Text, rule: RuleId, 
/**
 * Where it fails, if it fails at a place.
 */
at: Point | null, };

/**
 * A circle round the selected piece's centre. A lob at a base that it touches or encloses hits on
 * `needs` or more, before terrain. The innermost comes first.
 */
export type Ring = { radius: Inches, needs: number, chance: Exact, };

/**
 * What softened a damage result.
 */
export type Save = "cheated_death" | "totem" | "fur" | "hide";

/**
 * Everything on the table, and what the viewer can do about it.
 */
export type Scene = { width: Inches, depth: Inches, ground: Ground, 
/**
 * The era's name, if there is one.
 */
era: string | null, terrain: Array<Terrain>, 
/**
 * How the game is won, in a sentence.
 */
goal: Text, markers: Array<Marker>, sides: [SideScene, SideScene], 
/**
 * Every piece, the fallen too. A piece's `id` is its index here.
 */
pieces: Array<PieceScene>, turn: number, turn_limit: number, go: Side | null, phase: Phase, bedlam: BedlamScene | null, 
/**
 * Who is to decide. Nobody is while a die is due, or at the end.
 */
deciding: Side | null, 
/**
 * What the viewer is being asked, if anything.
 */
ask: Ask | null, 
/**
 * The button that sends `pass`, if the viewer may.
 */
pass: PassButton | null, 
/**
 * The damage table in force.
 */
damage: Array<DamageScene>, };

/**
 * H6: one fighter's total. Every part is signed, and they add up to `total`.
 */
export type ScrapSum = { die: number, faces: number, rage: number, wounds: number, 
/**
 * For being in several scraps.
 */
outnumbered: number, 
/**
 * From its role, faction or kind.
 */
knack: number, hill: number, total: number, };

export type SideScene = { name: string, 
/**
 * The faction's name, if it has one.
 */
faction: string | null, standing: number, 
/**
 * Turns at the watering hole, or hominids got across, where the scenario counts either.
 */
score: number | null, };

/**
 * Why a move does not end exactly under the pointer.
 */
export type Snap = "contact" | "full_reach" | "clear" | "objective";

/**
 * Whether a piece is on the table.
 */
export type Status = "waiting" | "standing" | "fallen" | "escaped";

/**
 * Something that can be done to another piece. A shaman may have several for one friend.
 */
export type Target = { piece: PieceId, distance: Inches, 
/**
 * Such as "Lob at Thok, 9″: hits on 5+".
 */
text: Text, 
/**
 * The headline first: "Hit" then "Kill" for a lob; "Win", "Kill" and "Killed" for a scrap.
 */
odds: Array<Chance>, action: Action | null, refusal: Refused | null, };

/**
 * A feature of the table (H11).
 */
export type Terrain = { kind: TerrainKind, 
/**
 * Its corners, in order round the shape.
 */
outline: Outline, };

/**
 * What a feature does.
 */
export type TerrainKind = "rocks" | "woods" | "swamp" | "hill";
