// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { RuleId, Side, Text } from './protocol';
import type { EntryOf, Facing, Inches, Outline, Point, PreviewOf, QueryOf, Refused, SceneOf, SpecialOrder } from './tabletop';

/**
 * What a player asks to do. Previews hand these out ready to send.
 */
export type Action = { "type": "deploy", unit: UnitId, at: Point, facing: Facing, formation: Formation, } | { "type": "move", unit: UnitId, path: Array<Point>, facing: Facing, formation: Formation, } | { "type": "shelter", unit: UnitId, square: UnitId, } | { "type": "charge", unit: UnitId, target: UnitId, formation: Formation, } | { "type": "toss", unit: UnitId, aim: Aim, } | { "type": "pass", unit: UnitId, } | { "type": "reinforce", unit: UnitId, } | { "type": "finish" } | { "type": "special" } & SpecialOrder;

/**
 * How a ball is to be thrown (W9).
 */
export type Aim = { 
/**
 * Degrees clockwise from `+y`.
 */
direction: number, 
/**
 * Degrees above the level.
 */
elevation: number, 
/**
 * Metres a second.
 */
speed: number, 
/**
 * Of the hand above the floor, in inches.
 */
height: number, };

/**
 * How much the table helps a person to aim. It changes previews, never what is legal.
 */
export type AimHelp = "none" | "path" | "range" | "full";

/**
 * The decision before the viewer.
 */
export type Ask = { "type": "deploy" } | { "type": "activate" } | { "type": "may_fire" } | { "type": "coins" };

/**
 * What became of a ball.
 */
export type BallFate = { "type": "valid", at: Point, } | { "type": "foul", at: Point, figure: FigureId, } | { "type": "off_field", at: Point, } | { "type": "bounce_back", at: Point, figure: FigureId, };

export type BallFlight = { 
/**
 * `[seconds, x, y, z]` of its centre.
 */
keys: Array<[number, number, number, number]>, fate: BallFate, 
/**
 * From this time it is out of play, and passes through everything: draw it as a ghost.
 */
dead_from: number | null, };

export type BlockScene = { 
/**
 * Width, depth and height.
 */
size: [number, number, number], 
/**
 * Of the middle of what was its underside.
 */
pose: Pose, 
/**
 * The floor that it covers, for a plan view.
 */
ground: Rect, };

/**
 * A box square to the table: the table itself, or the least box round a shape.
 */
export type Bounds = { min: Point, max: Point, };

/**
 * A figure, and where it stood when it was felled.
 */
export type Casualty = { figure: FigureId, at: Point, };

/**
 * All that a unit could do. Reaches and arcs are given even when it cannot act now.
 */
export type Choices = { 
/**
 * Circles round its `at`, shortest first. A formation that is missing is one that it cannot take.
 */
reaches: Array<Reach>, firing: Firing | null, 
/**
 * Why there is no `firing`.
 */
cannot_fire: Refused | null, pass: Action | null, 
/**
 * Sound actions for it, best first: a list for the keyboard, and one click to deploy.
 */
suggestions: Array<Suggestion>, };

/**
 * The shapes that figures are cut in. Men and horses are flat, with their flat side to the front.
 */
export type Cutout = "foot" | "horse" | "gun";

/**
 * A box, measured from the middle of the figure's underside: `x` to its right, `y` to its front, `z` up.
 */
export type CutoutPart = { centre: [number, number, number], size: [number, number, number], };

export type CutoutParts = { cutout: Cutout, 
/**
 * Its base first.
 */
parts: Array<CutoutPart>, };

/**
 * A change by the umpire's hand.
 */
export type Edit = { "type": "place", unit: UnitId, at: Point, facing: Facing, formation: Formation, } | { "type": "figure", figure: FigureId, status: Status, } | { "type": "block", block: number, at: Point, facing: Facing, } | { "type": "coins", side: Side, coins: number, } | { "type": "thrower", side: Side, hand: Hand, aim_help: AimHelp, } | { "type": "player", units: Array<UnitId>, hand: Hand, aim_help: AimHelp, };

/**
 * How a game ended (W15).
 */
export type Ending = "knocked_over" | "flag" | "objective" | "time" | "special";

export type Entry = EntryOf<OwnEntry>;

/**
 * Something that changed.
 */
export type Event = { "type": "deployed", unit: UnitId, stand: Stand, } | { "type": "left_out", unit: UnitId, } | { "type": "turn_began", turn: number, first: Side, } | { "type": "passed", unit: UnitId, 
/**
 * It had moved, and could still have fired.
 */
held_fire: boolean, } | { "type": "moved", unit: UnitId, from: Stand, to: Stand, path: Array<Point>, distance: Inches, } | { "type": "set_aside", figures: Array<FigureId>, } | { "type": "sheltered", unit: UnitId, square: UnitId, } | { "type": "charged", unit: UnitId, target: UnitId, from: Stand, to: Stand, distance: Inches, flanked: boolean, } | { "type": "fought", unit: UnitId, enemy: UnitId, dice: Array<number>, needs: number, felled: Array<Casualty>, } | { "type": "fell_back", unit: UnitId, to: Stand, distance: Inches, } | { "type": "stood_firm", unit: UnitId, } | { "type": "tossed", unit: UnitId, aim: Aim, balls: number, } | { "type": "foul", unit: UnitId, figure: FigureId, at: Point, } | { "type": "bounce_back", unit: UnitId, figure: FigureId, at: Point, } | { "type": "felled", by: UnitId, unit: UnitId, formation: Formation, felled: Array<Casualty>, } | { "type": "toppled", unit: UnitId, blocks: number, } | { "type": "missed", unit: UnitId, shoved: number, } | { "type": "rally_began" } | { "type": "dodged", figure: FigureId, die: number, needs: number, stands: boolean, } | { "type": "rallied", unit: UnitId, figures: Array<FigureId>, } | { "type": "reinforced", unit: UnitId, figures: Array<FigureId>, coins_left: number, } | { "type": "cleared", unit: UnitId, figures: Array<FigureId>, standing: number, } | { "type": "wiped_out", unit: UnitId, } | { "type": "broke", unit: UnitId, } | { "type": "square_failed", unit: UnitId, } | { "type": "reached", unit: UnitId, goal: number, } | { "type": "ended", winner: Side | null, ending: Ending, } | { "type": "edited", edit: Edit, } | { "type": "lost", unit: UnitId, felled: Array<Casualty>, } | { "type": "restored", unit: UnitId, figures: Array<FigureId>, } | { "type": "special" } & Happening;

/**
 * A figure's or gun's place in the scene's `figures`. It never changes.
 */
export type FigureId = number;

export type FigureScene = { id: FigureId, unit: UnitId, role: Role, cutout: Cutout, status: Status, 
/**
 * Missing unless it is on the floor.
 */
pose: Pose | null, };

/**
 * Keyframes, about 60 a second and one at every bounce, to be interpolated. Times are seconds from the throw.
 * Before its first key a thing is at that key, and after its last it is at that one.
 */
export type Film = { unit: UnitId, seconds: number, 
/**
 * When a ball first strikes wood, if one does: the moment to slow down for.
 */
impact: number | null, 
/**
 * When the last piece comes to rest. After this a ball may roll on, but nothing more falls.
 */
settled: number, balls: Array<BallFlight>, 
/**
 * The figures that move, each numbered by its `FigureId`. Every track ends at the pose in the next scene.
 */
figures: Array<Track>, 
/**
 * The blocks that move, each numbered by its place in the scene's `blocks`.
 */
blocks: Array<Track>, sounds: Array<Noise>, };

/**
 * What a unit that can fire needs for its toss.
 */
export type Firing = { 
/**
 * The directions in which it may throw: one wedge for a line, and one for each unit of cavalry for a square.
 */
arcs: Array<Wedge>, 
/**
 * Where on the floor each ball is thrown from, for the `opening` aim. The camera goes behind these.
 */
hands: Array<Point>, 
/**
 * The least and the most that an aim may have.
 */
heights: [number, number], elevations: [number, number], top_speed: number, help: AimHelp, 
/**
 * A legal aim to start from, toward the nearest target.
 */
opening: Aim, 
/**
 * Nearest first.
 */
targets: Array<Mark>, };

/**
 * How a unit is drawn up. Batteries and Commanders are always in line.
 */
export type Formation = "line" | "column" | "square";

/**
 * A unit as it would stand after a move, a charge or deployment.
 */
export type Ghost = { formation: Formation, figures: Array<GhostFigure>, 
/**
 * The ends of each baton that is laid. The last may be used only in part.
 */
batons: Array<[Point, Point]>, 
/**
 * Its arc of fire from there, if it is in line and has a ball to throw.
 */
fire_arc: Wedge | null, 
/**
 * It may fire in the same activation.
 */
may_fire: boolean, 
/**
 * The flag or objective that it would touch, by its place in the scene's `goals`.
 */
touches: number | null, 
/**
 * The fallen who would be set aside.
 */
sets_aside: Array<FigureId>, melee: MeleeOdds | null, };

export type GhostFigure = { figure: FigureId, pose: Pose, };

export type GoalScene = { name: string, 
/**
 * Whose flag it is. Missing for an objective.
 */
flag_of: Side | null, 
/**
 * The one side that can capture it. Missing if either can.
 */
taken_by: Side | null, at: Point, outline: Outline, 
/**
 * Infantry or cavalry this close stop the enemy from holding it.
 */
contest_distance: Inches, 
/**
 * For each side, whether it has a unit touching it.
 */
touched_by: [boolean, boolean], };

/**
 * How steadily a side throws (W9).
 */
export type Hand = "shaky" | "practised" | "marksman";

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

export type Manner = { 
/**
 * Where one baton ends and the next begins, for a double move that bends.
 */
via?: Array<Point>, 
/**
 * Without this a move keeps its formation, and a charge takes the best that can reach.
 */
formation?: Formation, 
/**
 * Stands in for the unit's `aim_help`.
 */
help?: AimHelp, };

/**
 * An enemy that can be fired at.
 */
export type Mark = { unit: UnitId, distance: Inches, 
/**
 * The suggested aim, unless the side plays without help.
 */
aim: Aim | null, };

/**
 * The exact odds of a melee. In each pair the charger comes first.
 */
export type MeleeOdds = { target: UnitId, 
/**
 * The target is taken outside its front arc.
 */
flanked: boolean, dice: [number, number], needs: [number, number], 
/**
 * How many each fells on average.
 */
fells: [number, number], 
/**
 * The chance that the charger fells more than it loses.
 */
wins: number, };

/**
 * The type of something that a game does not have.
 */
export type Never = never;

export type Noise = { seconds: number, kind: NoiseKind, at: [number, number, number], 
/**
 * From 0 to 1.
 */
loudness: number, };

export type NoiseKind = "bounce" | "knock" | "clack";

export type Orders = null;

export type OwnEntry = { figures: Array<FigureScene>, blocks: Array<BlockScene>, };

export type OwnPiece = { troop: Troop, veteran: boolean, formation: Formation, 
/**
 * Figures standing, felled this turn, and at full strength. Guns are not figures.
 */
standing: number, down: number, strength: number, has_officer: boolean, 
/**
 * Guns that can fire.
 */
guns: number, 
/**
 * It has had its activation this turn.
 */
activated: boolean, 
/**
 * Its player's, which are its side's unless they have been set apart.
 */
hand: Hand, aim_help: AimHelp, };

export type OwnPreview = { choices: Choices | null, shot: Shot | null, };

/**
 * A toss is being lined up. Each fills `shot`, with the unit's help, or `help`, applied to the aim.
 */
export type OwnQuery = { "type": "toss", piece: UnitId, aim: Aim, help?: AimHelp, } | { "type": "bounce", piece: UnitId, at: Point, help?: AimHelp, } | { "type": "target", piece: UnitId, target: UnitId, help?: AimHelp, };

export type OwnScene = { 
/**
 * The walls of the room.
 */
room: Bounds, baton: Inches, ball_radius: Inches, 
/**
 * Whether there are columns and squares.
 */
advanced: boolean, 
/**
 * Indexed by `FigureId`. Draw those that have a pose.
 */
figures: Array<FigureScene>, blocks: Array<BlockScene>, 
/**
 * Flags, then objectives.
 */
goals: Array<GoalScene>, 
/**
 * The boxes that the physics builds each kind of figure from, so that a mesh can match them.
 */
cutouts: Array<CutoutParts>, };

export type OwnSide = { coins: number, hand: Hand, aim_help: AimHelp, 
/**
 * Figures standing, and at full strength. The shares decide a game that runs out of turns.
 */
standing: number, strength: number, 
/**
 * Its units are only targets.
 */
passive: boolean, 
/**
 * It wins if the turns run out, whatever the shares.
 */
wins_on_time: boolean, };

/**
 * `[x, y, z, qx, qy, qz, qw]`: the middle of a piece's underside in inches, with `z` up, then a unit
 * quaternion that turns it from standing upright and facing `+y`.
 */
export type Pose = [number, number, number, number, number, number, number];

export type Preview = PreviewOf<UnitId, Action, OwnPreview, Ghost>;

export type Query = QueryOf<UnitId, Manner, OwnQuery>;

export type Reach = { formation: Formation, batons: number, 
/**
 * The batons, and what the officer adds. It is 0 where the unit can only re-form on the spot.
 */
distance: Inches, 
/**
 * It may fire in the same activation.
 */
may_fire: boolean, };

/**
 * A rectangular base with a facing. Its front edge is `width` long.
 */
export type Rect = { at: [number, number], facing: number, width: number, depth: number };

/**
 * What one wooden piece is to its unit. Troopers and gun crews are soldiers.
 */
export type Role = "soldier" | "officer" | "commander" | "gun";

/**
 * How far the hand strays, two times in three.
 */
export type Scatter = { 
/**
 * To either side.
 */
degrees: number, 
/**
 * The first bounce is between these distances from the hand.
 */
near: Inches, far: Inches, };

export type Scene = SceneOf<UnitId, Action, Ask, OwnScene, OwnSide, OwnPiece>;

/**
 * A toss as it would go from a perfect hand.
 */
export type Shot = { 
/**
 * The aim, after any help.
 */
aim: Aim, 
/**
 * For each ball, `[x, y, z]` from the hand to the first bounce. Without help, only the start of that.
 */
paths: Array<Array<[number, number, number]>>, 
/**
 * Where each ball first bounces. This and all below are left out for a side that plays without help.
 */
bounces: Array<Point>, scatter: Scatter | null, 
/**
 * The enemy that it would strike first.
 */
target: UnitId | null, 
/**
 * It is legal, but would be a foul, or strike a friend or a block.
 */
warning: Refused | null, 
/**
 * A rough mean of the enemies felled, allowing for the hand. It comes from a model: a toss has no exact odds.
 */
estimate: number | null, };

/**
 * Where and how a unit is drawn up.
 */
export type Stand = { 
/**
 * The centre of its front rank.
 */
at: Point, facing: Facing, formation: Formation, };

/**
 * How a figure or gun is faring.
 */
export type Status = "waiting" | "standing" | "shoved" | "fallen" | "set_aside" | "lost";

export type Suggestion = { text: Text, action: Action, };

export type Terrain = Never;

export type Track = { number: number, keys: Array<[number, Pose]>, };

/**
 * The arm that a unit belongs to.
 */
export type Troop = "infantry" | "cavalry" | "artillery" | "commander";

/**
 * A unit's place in the scene's `units`: the first side's in file order, then the second's.
 */
export type UnitId = number;

/**
 * A wedge of the floor, `half` degrees to either side of `facing`.
 */
export type Wedge = { from: Point, facing: Facing, half: number, };
