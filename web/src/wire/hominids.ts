// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { Exact, RuleId, Side, Text } from './protocol';
import type { EntryOf, FeatureOf, Inches, Nothing, Point, PreviewOf, QueryOf, SceneOf, SpecialOrder } from './tabletop';

/**
 * What a player asks to do. Scenes and previews carry these ready to send.
 */
export type Action = { "type": "deploy", piece: PieceId, at: Point, } | { "type": "deploy_all" } | { "type": "enrage", piece: PieceId, } | { "type": "lob", piece: PieceId, target: PieceId, } | { "type": "rush", piece: PieceId, to: Point, via: Array<Point>, } | { "type": "scrap", piece: PieceId, target: PieceId, } | { "type": "knock", to: Point, } | { "type": "channel", piece: PieceId, from: PieceId, to: PieceId, } | { "type": "heal", piece: PieceId, target: PieceId, } | { "type": "pass" } | { "type": "special" } & SpecialOrder;

/**
 * The decision before the viewer.
 */
export type Ask = { "type": "deploy" } | { "type": "enrage" } | { "type": "lob" } | { "type": "rush" } | { "type": "scrap" } | { "type": "knock", piece: PieceId, distance: Inches, };

export type BedlamScene = { faces: number, 
/**
 * Rolls made so far this turn, of `rolls`.
 */
rolled: number, rolls: number, acting: PieceId | null, };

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
export type Ending = "wiped_out" | "turn_limit" | "held_the_water" | "carried_off" | "got_through" | "cut_off" | "trophy_taken" | "trophy_kept" | "special";

export type Entry = EntryOf<Nothing>;

/**
 * One change. A step's events come in the order in which to animate them.
 */
export type Event = { "type": "began", turn: number, side: Side | null, } | { "type": "passed", side: Side, phase: Phase, } | { "type": "deployed", piece: PieceId, side: Side, at: Point | null, hidden: boolean, } | { "type": "rage", piece: PieceId, was: number, now: number, cause: RageCause, } | { "type": "lobbed", piece: PieceId, target: PieceId, from: Point, to: Point, distance: Inches, sum: LobSum, hit: boolean, } | { "type": "rushed", piece: PieceId, path: Array<Point>, cost: Inches, } | { "type": "scrapped", piece: PieceId, target: PieceId, sums: [ScrapSum, ScrapSum], winner: PieceId | null, } | { "type": "backed_off", piece: PieceId, from: Point, to: Point, } | { "type": "damaged", piece: PieceId, by: PieceId, dice: Array<number>, 
/**
 * What special rules add to them.
 */
special: number, 
/**
 * The row of the scene's `damage`, or null if no row has this total.
 */
row: number | null, } | { "type": "wounds", piece: PieceId, was: number, now: number, } | { "type": "crippled", piece: PieceId, crippled: boolean, } | { "type": "knocked", piece: PieceId, by: PieceId, from: Point, to: Point, } | { "type": "saved", piece: PieceId, save: Save, } | { "type": "died", piece: PieceId, at: Point | null, by: PieceId | null, death: Death, } | { "type": "called", die: number, faces: number, piece: PieceId | null, } | { "type": "channelled", piece: PieceId, from: PieceId, to: PieceId, } | { "type": "chanted", piece: PieceId, target: PieceId, die: number, healed: boolean, } | { "type": "stirred", die: number, arrives: boolean, } | { "type": "arrived", piece: PieceId, at: Point, } | { "type": "prowled", piece: PieceId, target: PieceId, from: Point, to: Point, die: number | null, fleeing: boolean, } | { "type": "shot", piece: PieceId, target: PieceId, from: Point, to: Point, die: number, hit: boolean, } | { "type": "revealed", piece: PieceId, at: Point, } | { "type": "held", side: Side, turns: number, } | { "type": "picked_up", piece: PieceId, } | { "type": "dropped", piece: PieceId, at: Point, } | { "type": "escaped", piece: PieceId, at: Point, } | { "type": "edited", edit: Edit, hidden_by: Side | null, } | { "type": "ended", winner: Side | null, ending: Ending, } | { "type": "moved", piece: PieceId, from: Point | null, to: Point, } | { "type": "special" } & Happening;

export type Film = Never;

/**
 * How the table is painted. It changes no rule.
 */
export type Ground = "grass" | "jungle" | "forest" | "wasteland";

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
woods: number, 
/**
 * From special rules.
 */
special: number, carries: Inches, 
/**
 * Whether the die missed whatever the sum.
 */
fumbled: boolean, };

/**
 * Something that a scenario is fought over.
 */
export type Marker = { "type": "watering_hole", at: Point, radius: Inches, reach: Inches, holder: Side | null, } | { "type": "carcass", at: Point, radius: Inches, carrier: PieceId | null, } | { "type": "exit", side: Side, from: Point, to: Point, } | { "type": "trophy", piece: PieceId, };

/**
 * The type of something that a game does not have.
 */
export type Never = never;

export type Orders = null;

export type OwnPiece = { 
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
 * The enemies whose bases touch its own.
 */
foes: Array<PieceId>, 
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
called: boolean, };

export type OwnPreview = { 
/**
 * For `select`. The innermost comes first.
 */
rings: Array<Ring>, };

/**
 * This game has none.
 */
export type OwnQuery = never;

export type OwnScene = { ground: Ground, 
/**
 * The era's name, if there is one.
 */
era: string | null, markers: Array<Marker>, go: Side | null, phase: Phase, bedlam: BedlamScene | null, 
/**
 * The damage table in force.
 */
damage: Array<DamageScene>, };

export type OwnSide = { 
/**
 * The faction's name, if it has one.
 */
faction: string | null, standing: number, 
/**
 * Turns at the watering hole, or hominids got across, where the scenario counts either.
 */
score: number | null, };

/**
 * The part of a turn that is being played.
 */
export type Phase = "deploy" | "enrage" | "lob" | "rush" | "scrap" | "bedlam" | "creatures" | "arrival" | "between";

/**
 * A hominid or a creature: the first side's in file order, then the second's, then the creatures.
 * A creature that arrives may take the number of one that has fallen.
 */
export type PieceId = number;

export type Preview = PreviewOf<PieceId, Action, OwnPreview, Nothing>;

export type Query = QueryOf<PieceId, Nothing, OwnQuery>;

/**
 * Why a piece's Rage changed.
 */
export type RageCause = "enrage" | "damage" | "brutality" | "overlooked" | "leaderless" | "shaman" | "tainted";

/**
 * A circle round the selected piece's centre. A lob at a base that it touches or encloses hits on
 * `needs` or more, before terrain.
 */
export type Ring = { radius: Inches, needs: number, chance: Exact, };

/**
 * What softened a damage result.
 */
export type Save = "cheated_death" | "totem" | "fur" | "hide";

export type Scene = SceneOf<PieceId, Action, Ask, OwnScene, OwnSide, OwnPiece>;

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
knack: number, hill: number, 
/**
 * From special rules.
 */
special: number, total: number, };

export type Terrain = FeatureOf<TerrainKind>;

/**
 * What a piece of terrain is.
 */
export type TerrainKind = "rocks" | "woods" | "swamp" | "hill";
