// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { Exact, RuleId, Side, Text } from './protocol';
import type { Face, Facing, FeatureOf, FlatPose, Inches, Key, Nothing, Outline, Point, PreviewOf, QueryOf, Refused, SceneOf, SpecialOrder } from './tabletop';

/**
 * What a player asks to do. A commander is named by the id of his unit.
 */
export type Action = { "type": "muster", army: Army, } | { "type": "give", scroll: number, commander: UnitId, spell?: Key, } | { "type": "attach", commander: UnitId, unit: UnitId, } | { "type": "deploy", placings: Array<Placing>, } | { "type": "move", unit: UnitId, to: Point, facing: Facing, } | { "type": "stay", unit: UnitId, } | { "type": "charge", unit: UnitId, target: UnitId, heading?: Facing, } | { "type": "turn", unit: UnitId, } | { "type": "leave", unit: UnitId, } | { "type": "shoot", unit: UnitId, target: UnitId, } | { "type": "strike", unit: UnitId, target: UnitId, } | { "type": "test", unit: UnitId, } | { "type": "reroll", die: number, commander?: UnitId, } | { "type": "rally", unit: UnitId, commander?: UnitId, } | { "type": "cast", commander: UnitId, spell: Key, target: UnitId, swap?: SwapWith, } | { "type": "report", report: Report, } | { "type": "pass" } | { "type": "special" } & SpecialOrder;

/**
 * One side. With a budget and no pieces, its player chooses the army when the game begins.
 */
export type Army = { 
/**
 * What the side is called.
 */
name?: string, 
/**
 * A line about the army, or about what the side must do.
 */
text?: string, 
/**
 * The points that the army may cost. Without a budget it is taken as written.
 */
budget?: number, 
/**
 * The scrolls ordered, which are rolled for before deployment.
 */
scroll_orders?: number, 
/**
 * Where the side deploys, instead of along its own edge.
 */
zone?: Outline, 
/**
 * An edge that the side must leave by in order to win.
 */
exit?: Exit, 
/**
 * The objective points that it has already scored.
 */
score?: number, 
/**
 * The units.
 */
pieces: Array<Piece>, };

/**
 * What a side of a scenario file costs, whether or not it is within its budget.
 */
export type ArmyEntry = { 
/**
 * Such as `sides.0`.
 */
path: string, bill: Bill, };

/**
 * The army builder's running total.
 */
export type ArmyReport = { bill: Bill, budget: number, 
/**
 * Every reason why the list is not legal.
 */
reasons: Array<Refused>, };

/**
 * The decision before the viewer, who may use any lit scroll and any `rally` as well.
 */
export type Ask = { "type": "muster" } & Muster | { "type": "hand_out", scrolls: Array<Card>, } | { "type": "deploy" } | { "type": "move" } | { "type": "shoot" } | { "type": "strike" } | { "type": "test", units: Array<UnitId>, } | { "type": "react", occasion: Occasion, } | { "type": "dice" } | { "type": "rally" } | { "type": "panic", lost: UnitId, units: Array<UnitId>, };

export type Asking = "always" | "when_it_matters" | "when_able" | "in_a_crisis" | "never";

/**
 * One unit's attack on another, as it stood when it was declared.
 */
export type Attack = { unit: UnitId, target: UnitId, kind: AttackKind, blow: Blow, };

export type AttackKind = "shot" | "fireball" | "melee";

/**
 * What an army costs, in points.
 */
export type Bill = { units: number, commanders: number, scrolls: number, total: number, };

/**
 * Everything that decides an attack's hits, apart from the dice.
 */
export type Blow = { dice: Dice, frenzy: boolean, armoured: boolean, 
/**
 * Cover from a shot, or the ground in melee.
 */
cover: boolean, 
/**
 * A flank or the rear.
 */
flank: boolean, };

/**
 * One scroll.
 */
export type Card = { 
/**
 * The key of one of the scene's `spells`. Nothing, if it is face down or a blank.
 */
spell: Key | null, 
/**
 * Whether it is a blank of the viewer's that has yet to be named.
 */
blank: boolean, 
/**
 * The units that it can be cast on now. The card is lit if there are any.
 */
targets: Array<UnitId>, };

/**
 * Why a unit was eliminated.
 */
export type Cause = { "type": "routed" } | { "type": "hits" } | { "type": "swap", die: number, } | { "type": "special" };

export type Commander = { name: string, points: number, scrolls: Array<Card>, };

/**
 * Which spell a scroll turned out to be.
 */
export type Delivery = { dice: Array<number>, 
/**
 * Nothing, for a blank.
 */
spell: Key | null, };

/**
 * A dice expression, such as "D6+2" or "3D6".
 *
 * ```
 * # use engine::Dice;
 * assert_eq!("d6 + 2".parse(), Ok(Dice::d(6).plus(2)));
 * assert_eq!(Dice::d(6).times(3).to_string(), "3D6");
 * ```
 */
export type Dice = string;

export type Die = { 
/**
 * Nothing, while it is still to be rolled.
 */
face: number | null, faces: number, fixed: Fixed | null, 
/**
 * What tapping it sends.
 */
reroll: Action | null, };

/**
 * The figures that a table can draw.
 */
export type Drawing = "levies" | "skirmishers" | "missile_foot" | "shieldwall" | "men_at_arms" | "warband" | "cavalry" | "knights" | "ogres" | "giant" | "dragon" | "skeletons" | "wizard";

/**
 * An edge of the table.
 */
export type Edge = "south" | "west" | "north" | "east";

/**
 * C3: a change by the umpire's hand.
 */
export type Edit = { "type": "place", unit: UnitId, at: Point, facing: Facing, } | { "type": "hits", unit: UnitId, hits: number, } | { "type": "points", unit: UnitId, points: number, } | { "type": "remove", unit: UnitId, };

/**
 * What a spell does, and the picture that goes with that.
 */
export type Effect = "fireball" | "soothe" | "frenzy" | "swap" | "swiftness" | "luck" | "confusion" | "jinx" | "arrow_storm" | "ward" | "blank" | "special";

/**
 * How a battle ended.
 */
export type Ending = { 
/**
 * Nobody, for a draw.
 */
winner: Side | null, way: Victory, };

export type Entry = ArmyEntry;

/**
 * Something that changed. A commander is named by the id of his unit.
 */
export type Event = { "type": "mustered", side: Side, units: number, bill: Bill, } | { "type": "order_rolled", side: Side, die: number, scrolls: number, } | { "type": "scroll_arrived", side: Side, secret: Delivery | null, } | { "type": "scroll_given", commander: UnitId, spell: Key | null, } | { "type": "commander_attached", from: UnitId, unit: UnitId, } | { "type": "deployed", unit: UnitId, to: FlatPose, } | { "type": "held_back", unit: UnitId, } | { "type": "phase_began", turn: number, side: Side, phase: Phase, } | { "type": "arrived", unit: UnitId, to: FlatPose, } | { "type": "command_rolled", commander: UnitId, die: number, points: number, } | { "type": "moved", unit: UnitId, from: FlatPose, to: FlatPose, distance: Inches, by_road: boolean, } | { "type": "stayed", unit: UnitId, } | { "type": "charged", unit: UnitId, target: UnitId, face: Face, from: FlatPose, contact: FlatPose, to: FlatPose, distance: Inches, } | { "type": "turned", unit: UnitId, attacker: UnitId, from: FlatPose, to: FlatPose, } | { "type": "left", unit: UnitId, from: FlatPose, to: FlatPose, } | { "type": "declared", attack: Attack, } | { "type": "die_fell", unit: UnitId, die: number, face: number, faces: number, fixed: Fixed | null, reroll: boolean, } | { "type": "rerolled", commander: UnitId, unit: UnitId, die: number, was: number, faces: number, } | { "type": "hit", attack: Attack, dice: Array<number>, tally: Tally, carried: number, } | { "type": "frenzy_failed", attack: Attack, } | { "type": "backfired", attack: Attack, dice: Array<number>, hits: number, } | { "type": "warded", attack: Attack, } | { "type": "tested", unit: UnitId, dice: Array<number>, modifier: number, hits: number, held: boolean, } | { "type": "eliminated", unit: UnitId, from: FlatPose, cause: Cause, } | { "type": "panicked", unit: UnitId, friend: UnitId, hits: number, carried: number, } | { "type": "rallied", commander: UnitId, unit: UnitId, die: number, removed: number, carried: number, } | { "type": "cast", commander: UnitId, spell: Key, effect: Effect, target: UnitId, other: UnitId | null, } | { "type": "soothed", unit: UnitId, removed: number, carried: number, } | { "type": "swapped", unit: UnitId, other: UnitId, die: number, to: FlatPose, other_to: FlatPose, } | { "type": "scored", side: Side, objective: number, points: number, score: number, } | { "type": "held", objective: number, holder: Side | null, } | { "type": "ended", ending: Ending, } | { "type": "edited", edit: Edit, } | { "type": "hurt", unit: UnitId, hits: number, carried: number, } | { "type": "shifted", unit: UnitId, from: FlatPose | null, to: FlatPose, distance: Inches, } | { "type": "special" } & Happening;

/**
 * F19: a side wins at once by marching enough of its army off an edge, and otherwise loses.
 */
export type Exit = { 
/**
 * The edge to leave by.
 */
edge: Edge, 
/**
 * The total rank that must leave.
 */
rank: number, };

/**
 * How a unit went out of the battle.
 */
export type Fate = "lost" | "left";

export type Film = Never;

/**
 * The spell that fixed a die.
 */
export type Fixed = "luck" | "jinx";

/**
 * What a piece of terrain is.
 */
export type Ground = "woods" | "marsh" | "lake" | "river" | "bridge" | "ford" | "road" | "hill" | "town";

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
 * What the army builder needs to know. Units cost their troop type's `rank`.
 */
export type Muster = { budget: number, 
/**
 * Counting the free one.
 */
most_commanders: number, commander_cost: number, scroll_cost: number, ready_made: Array<ReadyArmy>, };

/**
 * The type of something that a game does not have.
 */
export type Never = never;

/**
 * A place that a side holds while it alone has a unit near.
 */
export type Objective = { 
/**
 * What the place is called.
 */
name: string, 
/**
 * Its centre.
 */
at: Point, 
/**
 * How near a unit must be.
 */
radius: Inches, 
/**
 * What it is worth each time that it is scored.
 */
points: number, scored: Scoring, 
/**
 * The first turn in which it can be scored.
 */
from_turn: number, 
/**
 * In a battle with no map, the side that holds it. 0 is the first and 1 the second.
 */
held_by?: Side, };

export type ObjectiveHeld = { objective: Objective, holder: Side | null, };

/**
 * What a side is being asked to react to.
 */
export type Occasion = { "type": "movement_begins" } | { "type": "moved", unit: UnitId, } | { "type": "before_dice" } | { "type": "swapped", unit: UnitId, };

/**
 * A button.
 */
export type Offer = { label: string, action: Action, };

/**
 * When a player wants to be asked, at each kind of moment.
 */
export type Orders = { 
/**
 * During the enemy's Movement phase.
 */
movement: Asking, 
/**
 * When the enemy declares an attack.
 */
attacks: Asking, 
/**
 * Before and after morale tests, and for the last rallies.
 */
morale: Asking, 
/**
 * After the player's own attack and swap dice.
 */
rerolls: Asking, 
/**
 * When the player has only one strike to make or, for `in_a_crisis`, no unit has a choice of target.
 */
strikes: Asking, };

export type OwnPiece = { 
/**
 * The key of one of the scene's `troops`.
 */
troop: Key, 
/**
 * The turn in which a reinforcement is due, and its edge.
 */
arrives: [number, Edge] | null, hits: number, 
/**
 * Its troop type's modifier and its own.
 */
morale: number, 
/**
 * The chance, from 0 to 1, that it would pass a test now with no help. The `select` query has the
 * exact fraction, with any luck or jinx.
 */
hold: number, 
/**
 * Whether it will test in this go's Morale phase.
 */
must_test: boolean, in_melee: boolean, 
/**
 * The enemies along its front, each with the face that it shows.
 */
foes: Array<[UnitId, Face]>, commander: Commander | null, this_go: ThisGo, jinxes: number, 
/**
 * Its actions that need no aiming: turn to face, leave, stay, test, rally, take the commander.
 */
offers: Array<Offer>, };

export type OwnPreview = { 
/**
 * The chance that the selected unit would pass a test now, with no points spent.
 */
hold: Exact | null, remedies: Array<Remedy>, army: ArmyReport | null, };

export type OwnQuery = { "type": "cast", commander: UnitId, spell: Key, target?: UnitId, swap?: SwapWith, } | { "type": "advance" } | { "type": "dice" } | { "type": "muster", army: Army, } | { "type": "report", report: Report, };

export type OwnScene = { 
/**
 * Of every unit, those that have yet to be mustered included.
 */
base_width: Inches, base_depth: Inches, reach: Reach, objectives: Array<ObjectiveHeld>, troops: Array<TroopCard>, 
/**
 * The spell table, blank included.
 */
spells: Array<SpellCard>, go: Side, phase: Phase, 
/**
 * The attack, test or swap that is under way.
 */
throw: Throw | null, };

export type OwnSide = { 
/**
 * What the scenario says of this side.
 */
text: string | null, budget: number | null, exit: Exit | null, 
/**
 * The total rank that has left by the exit.
 */
rank_left: number, rank_lost: number, 
/**
 * Points from objectives.
 */
score: number, 
/**
 * Scroll orders not yet rolled for.
 */
scroll_orders: number, 
/**
 * Scrolls that have arrived and are not yet handed out.
 */
delivered: Array<Card>, };

/**
 * The three stages before a battle, and the four phases of a go (F5).
 */
export type Phase = "muster" | "delivery" | "deployment" | "movement" | "shooting" | "melee" | "morale";

/**
 * One unit, or several alike.
 */
export type Piece = { 
/**
 * What the unit is called. Left out, it is named for its troop type.
 */
name?: string, 
/**
 * Its troop type.
 */
troop: Key, 
/**
 * How many such units there are.
 */
count?: number, 
/**
 * Its centre. Left out, its player deploys it. A reinforcement comes on as near to here as it can.
 */
at?: Point, 
/**
 * A compass bearing: 0 is north, away from the first side, and 90 is east. Left out, it faces the enemy's edge.
 */
facing?: Facing, 
/**
 * The name of the commander who is with it.
 */
commander?: string, 
/**
 * The spells that its commander holds.
 */
scrolls?: Array<Key>, 
/**
 * The command points that its commander has in hand.
 */
points?: number, 
/**
 * The hits that it carries.
 */
hits?: number, 
/**
 * What this unit adds to its troop type's morale.
 */
morale_bonus?: number, 
/**
 * The turn in which it comes on as a reinforcement.
 */
arrives?: number, 
/**
 * The edge that it comes on by. Left out, it is its side's own.
 */
edge?: Edge, 
/**
 * What has become of it, if it is out of the battle.
 */
fate?: Fate, 
/**
 * Whether it has taken hits that it has not yet tested for.
 */
must_test?: boolean, 
/**
 * How many of its next dice are jinxed.
 */
jinxes?: number, 
/**
 * What it has done, and the spells on it, in the go under way.
 */
this_go?: ThisGo, };

/**
 * Where one unit deploys.
 */
export type Placing = { unit: UnitId, at: Point, facing: Facing, };

export type Preview = PreviewOf<UnitId, Action, OwnPreview, Nothing>;

export type Query = QueryOf<UnitId, Nothing, OwnQuery>;

/**
 * How far things reach from a unit's base.
 */
export type Reach = { command: Inches, spell: Inches, panic: Inches, 
/**
 * From the centre of the front edge.
 */
shot: Inches, };

/**
 * A legal army for a budget, to take as it is or to start from.
 */
export type ReadyArmy = { army: Army, bill: Bill, };

/**
 * One command point spent on a morale test.
 */
export type Remedy = { action: Action, 
/**
 * The chance that the unit then holds, with no more than `points` spent in all.
 */
hold: Exact, 
/**
 * 1, unless no one point could save the unit. Then it is all the points in reach.
 */
points: number, };

/**
 * F21: what only the real table can tell.
 */
export type Report = { "type": "attack", unit: UnitId, target: UnitId, 
/**
 * The target is in cover from a shot, or has the ground in melee.
 */
cover: boolean, 
/**
 * A strike is on a flank or the rear.
 */
flank: boolean, scroll?: Key, } | { "type": "panic", units: Array<UnitId>, } | { "type": "hold", objective: number, holder: Side | null, } | { "type": "moved" };

export type Scene = SceneOf<UnitId, Action, Ask, OwnScene, OwnSide, OwnPiece>;

/**
 * When an objective is scored.
 */
export type Scoring = "at_end" | "each_turn";

/**
 * A row of the spell table.
 */
export type SpellCard = { key: Key, name: string, text: string, drawing: Effect, effect: Effect, 
/**
 * Such as "Enemy Movement".
 */
when: string, roll: number, };

/**
 * The other half of a swap. A unit whose facing is left out keeps its own if there is room, and
 * otherwise takes that of the unit it replaces.
 */
export type SwapWith = { other: UnitId, 
/**
 * The friend's facing in its new place.
 */
facing?: Facing, other_facing?: Facing, };

/**
 * The sum behind an attack's hits, a stage at a time. A stage that does not apply is `None`.
 */
export type Tally = { 
/**
 * The dice, with frenzy and the troop's modifier, and never below 0.
 */
rolled: number, after_armour: number | null, after_cover: number | null, hits: number, };

export type Terrain = FeatureOf<Ground>;

/**
 * What a unit has done in the go under way, and the spells that end with that go.
 */
export type ThisGo = { 
/**
 * The moves that it has made.
 */
moves: number, 
/**
 * Whether it may not move again: it has charged, or been told to stay.
 */
halted: boolean, 
/**
 * Whether it came on as a reinforcement.
 */
arrived: boolean, 
/**
 * The shots that it has made, not counting fireballs.
 */
shots: number, 
/**
 * Whether it has struck in melee.
 */
struck: boolean, 
/**
 * Whether it has taken a morale test.
 */
tested: boolean, 
/**
 * Whether it is under frenzy.
 */
frenzy: boolean, 
/**
 * Whether it is under swiftness.
 */
swiftness: boolean, 
/**
 * Whether it is under confusion.
 */
confusion: boolean, 
/**
 * Whether it is under arrow storm.
 */
arrow_storm: boolean, 
/**
 * How many of its next dice are lucky.
 */
luck: number, };

export type Throw = { 
/**
 * Whose dice they are.
 */
unit: UnitId, 
/**
 * The unit attacked, or swapped with.
 */
other: UnitId | null, attack: Attack | null, 
/**
 * What is at stake, and what the dice that are down come to.
 */
text: Text, dice: Array<Die>, 
/**
 * Once all are down, whether a test would hold, a swap work, or an attack be as good as its average.
 */
good: boolean | null, };

/**
 * A row of the troop table.
 */
export type TroopCard = { key: Key, name: string, text: string, drawing: Drawing, move: Inches, shoot: Dice | null, melee: Dice, armoured: boolean, morale: number, rank: number, light: boolean, };

/**
 * A unit's place in its side's list, plus 100 for the second side. A commander goes by his unit's.
 */
export type UnitId = number;

export type Victory = "destroyed" | "losses" | "objectives" | "broke_through" | "held_off" | "special";
