// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { Exact, RuleId, Side, Text } from './protocol';

/**
 * What a player asks to do. A commander is named by the id of his unit.
 */
export type Action = { "type": "muster", army: Army, } | { "type": "give", scroll: number, commander: UnitId, spell?: Key, } | { "type": "attach", commander: UnitId, unit: UnitId, } | { "type": "deploy", placings: Array<Placing>, } | { "type": "move", unit: UnitId, to: Point, facing: Facing, } | { "type": "stay", unit: UnitId, } | { "type": "charge", unit: UnitId, target: UnitId, heading?: Facing, } | { "type": "turn", unit: UnitId, } | { "type": "leave", unit: UnitId, } | { "type": "shoot", unit: UnitId, target: UnitId, } | { "type": "strike", unit: UnitId, target: UnitId, } | { "type": "test", unit: UnitId, } | { "type": "reroll", die: number, commander?: UnitId, } | { "type": "rally", unit: UnitId, commander?: UnitId, } | { "type": "cast", commander: UnitId, spell: Key, target: UnitId, swap?: SwapWith, } | { "type": "report", report: Report, } | { "type": "pass" };

/**
 * A closed shape to shade on the table.
 */
export type Area = { kind: AreaKind, outline: Array<Point>, };

export type AreaKind = "move" | "charge" | "shot" | "command" | "spell" | "zone";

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
 * The army builder's running total.
 */
export type ArmyReport = { bill: Bill, budget: number, 
/**
 * Every reason why the list is not legal.
 */
reasons: Array<Refused>, };

export type Asking = "always" | "when_it_matters" | "when_able" | "never";

/**
 * One unit's attack on another, as it stood when it was declared.
 */
export type Attack = { unit: UnitId, target: UnitId, kind: AttackKind, blow: Blow, };

export type AttackKind = "shot" | "fireball" | "melee";

/**
 * With no points spent and no more scrolls read.
 */
export type AttackOdds = { mean_hits: Exact, 
/**
 * The chance that this attack and the test after it remove the target.
 */
rout: Exact, };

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
export type Cause = { "type": "routed" } | { "type": "hits" } | { "type": "swap", die: number, };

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
export type Drawing = "levies" | "skirmishers" | "missile_foot" | "shieldwall" | "men_at_arms" | "warband" | "cavalry" | "knights" | "ogres" | "giant";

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
export type Effect = "fireball" | "soothe" | "frenzy" | "swap" | "swiftness" | "luck" | "confusion" | "jinx" | "arrow_storm" | "ward" | "blank";

/**
 * How a battle ended.
 */
export type Ending = { 
/**
 * Nobody, for a draw.
 */
winner: Side | null, way: Victory, };

/**
 * Something that changed. A commander is named by the id of his unit.
 */
export type Event = { "type": "mustered", side: Side, units: number, bill: Bill, } | { "type": "order_rolled", side: Side, die: number, scrolls: number, } | { "type": "scroll_arrived", side: Side, secret: Delivery | null, } | { "type": "scroll_given", commander: UnitId, spell: Key | null, } | { "type": "commander_attached", from: UnitId, unit: UnitId, } | { "type": "deployed", unit: UnitId, to: Pose, } | { "type": "held_back", unit: UnitId, } | { "type": "phase_began", turn: number, side: Side, phase: Phase, } | { "type": "arrived", unit: UnitId, to: Pose, } | { "type": "command_rolled", commander: UnitId, points: number, } | { "type": "moved", unit: UnitId, from: Pose, to: Pose, distance: Inches, by_road: boolean, } | { "type": "stayed", unit: UnitId, } | { "type": "charged", unit: UnitId, target: UnitId, face: Face, from: Pose, contact: Pose, to: Pose, distance: Inches, } | { "type": "turned", unit: UnitId, attacker: UnitId, from: Pose, to: Pose, } | { "type": "left", unit: UnitId, from: Pose, to: Pose, } | { "type": "declared", attack: Attack, } | { "type": "die_fell", unit: UnitId, die: number, face: number, faces: number, fixed: Fixed | null, reroll: boolean, } | { "type": "rerolled", commander: UnitId, unit: UnitId, die: number, was: number, faces: number, } | { "type": "hit", attack: Attack, dice: Array<number>, tally: Tally, carried: number, } | { "type": "frenzy_failed", attack: Attack, } | { "type": "backfired", attack: Attack, dice: Array<number>, hits: number, } | { "type": "warded", attack: Attack, } | { "type": "tested", unit: UnitId, dice: Array<number>, modifier: number, hits: number, held: boolean, } | { "type": "eliminated", unit: UnitId, from: Pose, cause: Cause, } | { "type": "panicked", unit: UnitId, friend: UnitId, hits: number, carried: number, } | { "type": "rallied", commander: UnitId, unit: UnitId, die: number, removed: number, carried: number, } | { "type": "cast", commander: UnitId, spell: Key, effect: Effect, target: UnitId, other: UnitId | null, } | { "type": "soothed", unit: UnitId, removed: number, carried: number, } | { "type": "swapped", unit: UnitId, other: UnitId, die: number, to: Pose, other_to: Pose, } | { "type": "scored", side: Side, objective: number, points: number, score: number, } | { "type": "held", objective: number, holder: Side | null, } | { "type": "ended", ending: Ending, } | { "type": "edited", edit: Edit, };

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
 * One of the four edges of a rectangular base, as its own figures see them.
 */
export type Face = "front" | "right" | "rear" | "left";

/**
 * A direction, in degrees clockwise from +y.
 */
export type Facing = number;

/**
 * How a unit went out of the battle.
 */
export type Fate = "lost" | "left";

/**
 * A piece of terrain.
 */
export type Feature = { kind: Ground, 
/**
 * A name to write on the map.
 */
name?: string, outline: Outline, };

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
 * The key of a row in a table of rules. Letter case, spaces and hyphens make no difference.
 *
 * ```
 * # use engine::Key;
 * assert_eq!(&*Key::new(" Men-at Arms"), "men_at_arms");
 * ```
 */
export type Key = string;

/**
 * A deployment, a move or a charge.
 */
export type Move = { 
/**
 * Such as "Knights: wheel 30° left, advance 9″, into the flank of Levies".
 */
text: Text, 
/**
 * The poses that it goes through, from where it stands to `to`.
 */
path: Array<Pose>, to: Pose, distance: Inches, allowance: Inches, snap: Snap | null, action: Action | null, };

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
 * F19: a place that a side holds while it alone has a unit near.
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
 * In a battle with no map, the side that holds it: 0 or 1.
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
 * When the player has only one strike to make.
 */
strikes: Asking, };

/**
 * The corners of a shape, in order, as `[[x, y], …]`. It may be concave but may not cross itself.
 */
export type Outline = Array<[number, number]>;

/**
 * The button that sends `pass`.
 */
export type PassButton = { label: string, 
/**
 * What would be thrown away, to be confirmed first.
 */
warning: Text | null, };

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
 * A key of the troop table.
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
 * Degrees clockwise from +y. Left out, it faces the enemy's edge.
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
 * The jinxes that wait for its next dice.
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

/**
 * A place on the table, or the step from one place to another, written `[x, y]` in inches.
 */
export type Point = [number, number];

/**
 * Where a unit stands and which way it faces.
 */
export type Pose = { 
/**
 * The centre of its base.
 */
at: Point, facing: Facing, };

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
 * Why what was asked cannot be done. A drag can have this and an `action` too, which then goes as near
 * as the rules allow.
 */
refusal: Refused | null, areas: Array<Area>, targets: Array<Target>, 
/**
 * Moves worth offering in a list, for play without a pointer.
 */
moves: Array<Move>, drag: Move | null, placings: Array<Placing>, 
/**
 * The chance that the selected unit would pass a test now, with no points spent.
 */
hold: Exact | null, remedies: Array<Remedy>, army: ArmyReport | null, };

/**
 * A question from the table. Any viewer may ask about any unit at any step. A unit whose go it is not is
 * shown as it will be at the start of its next. An answer holds an action only if the viewer may send it.
 */
export type Query = { "type": "select", unit: UnitId, } | { "type": "drag", unit: UnitId, to: Point, facing?: Facing, } | { "type": "aim", unit: UnitId, target: UnitId, } | { "type": "cast", commander: UnitId, spell: Key, target?: UnitId, swap?: SwapWith, } | { "type": "dice" } | { "type": "deployment" } | { "type": "muster", army: Army, } | { "type": "report", report: Report, };

/**
 * What the game is waiting for, which is what a gesture on the table means. Whenever the viewer is to
 * decide, any lit scroll and any `rally` may be used as well.
 */
export type Question = { "type": "muster" } & Muster | { "type": "hand_out", scrolls: Array<Card>, } | { "type": "deploy" } | { "type": "move" } | { "type": "shoot" } | { "type": "strike" } | { "type": "test", units: Array<UnitId>, } | { "type": "react", occasion: Occasion, } | { "type": "dice" } | { "type": "rally" } | { "type": "panic", lost: UnitId, units: Array<UnitId>, } | { "type": "roll" } | { "type": "over", ending: Ending, };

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

export type Refused = { text: Text, rule: RuleId, 
/**
 * Where it fails, if it fails at a place.
 */
at: Point | null, };

/**
 * One command point spent on a morale test.
 */
export type Remedy = { action: Action, 
/**
 * The chance that the unit then holds, with no more spent.
 */
hold: Exact, };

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

/**
 * Every `Action` in a scene is one that the viewer may send now.
 */
export type Scene = { table: Table, 
/**
 * The length of every unit's front.
 */
base_width: Inches, base_depth: Inches, reach: Reach, 
/**
 * In the scenario's order. Draw bridges, fords and roads over the rest.
 */
terrain: Array<Feature>, objectives: Array<ObjectiveHeld>, troops: Array<TroopCard>, 
/**
 * The spell table, blank included.
 */
spells: Array<SpellCard>, sides: [SideScene, SideScene], 
/**
 * The first side's and then the second's, in a fixed order, wherever they are.
 */
units: Array<Unit>, turn: number, turn_limit: number, 
/**
 * How the battle is won.
 */
goal: Text, go: Side, phase: Phase, 
/**
 * Who is to decide, if anyone. It need not be the side whose go it is.
 */
decider: Side | null, 
/**
 * Whether that is the viewer.
 */
yours: boolean, question: Question, 
/**
 * The attack, test or swap that is under way.
 */
throw: Throw | null, pass: PassButton | null, };

/**
 * When an objective is scored.
 */
export type Scoring = "at_end" | "each_turn";

export type SideScene = { name: string, 
/**
 * What the scenario says of this side.
 */
text: string | null, budget: number | null, 
/**
 * Where it deploys.
 */
zone: Outline, exit: Exit | null, 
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
 * Why a move does not end exactly under the pointer.
 */
export type Snap = "contact" | "full_reach" | "clear" | "exit";

/**
 * A row of the spell table.
 */
export type SpellCard = { key: Key, name: string, text: string, drawing: Effect, effect: Effect, 
/**
 * Such as "Enemy Movement".
 */
when: string, roll: number, };

/**
 * Whether a unit is on the table, and if not, why.
 */
export type Status = "undeployed" | "coming" | "standing" | "lost" | "left";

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
 * The size of the table.
 */
export type Table = { 
/**
 * From west to east.
 */
width: Inches, 
/**
 * From the first side's edge to the second's.
 */
depth: Inches, };

/**
 * The sum behind an attack's hits, a stage at a time. A stage that does not apply is `None`.
 */
export type Tally = { 
/**
 * The dice, with frenzy and the troop's modifier, and never below 0.
 */
rolled: number, after_armour: number | null, after_cover: number | null, hits: number, };

/**
 * Something that might be done to another unit.
 */
export type Target = { unit: UnitId, 
/**
 * Between the two bases.
 */
distance: Inches, 
/**
 * Such as "Charge Levies in the flank: D6+2, doubled for the flank".
 */
text: Text, 
/**
 * The face that would be charged or struck.
 */
face: Face | null, 
/**
 * A shot's line of sight.
 */
sight: [Point, Point] | null, 
/**
 * Every attack that could be made has them.
 */
odds: AttackOdds | null, action: Action | null, refusal: Refused | null, };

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
 * The lucky dice that wait for it.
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

export type Unit = { id: UnitId, side: Side, name: string, 
/**
 * The key of one of the scene's `troops`.
 */
troop: Key, status: Status, 
/**
 * Where it stands, or last stood. Nothing, if it has not been on the table or there is no map.
 */
pose: Pose | null, 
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
must_test: boolean, in_melee: boolean, commander: Commander | null, this_go: ThisGo, jinxes: number, 
/**
 * Whether it can still act in the decision that is due, whoever's that is.
 */
ready: boolean, 
/**
 * Its actions that need no aiming: turn to face, leave, stay, test, rally, take the commander.
 */
offers: Array<Offer>, };

/**
 * A unit's place in its side's list, plus 100 for the second side. A commander goes by his unit's.
 */
export type UnitId = number;

export type Victory = "destroyed" | "losses" | "objectives" | "broke_through" | "held_off";
