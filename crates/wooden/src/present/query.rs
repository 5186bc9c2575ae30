//! The questions that a table asks while a player points and drags, and their answers.
//!
//! An answer's `action` is there exactly when it can be sent now. Otherwise its `objection` says why not.

use engine::{RuleId, Text};
use geometry::{Facing, Inches, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, Aim, AimHelp, FigureId, Formation, Pose, Stand, UnitId};

/// Where there is a `help`, it stands in for the side's `aim_help`.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Query {
    /// A unit of either side is selected. The answer is `choices`.
    Unit {
        unit: UnitId,
        #[ts(optional)]
        help: Option<AimHelp>,
    },
    /// The centre of its front is dragged `to` a point, for a move or to deploy it. The answer is a `ghost`, snapped to
    /// its full reach, to the spot, to the table's edge, to a flag or objective, or just clear of what is in its way.
    /// Dragging onto an enemy is a charge.
    Move {
        unit: UnitId,
        to: Point,
        /// Where one baton ends and the next begins, for a double move that bends.
        #[serde(default)]
        #[ts(as = "Option<Vec<Point>>", optional)]
        via: Vec<Point>,
        /// Without this a line keeps its facing, and a column faces the way that it goes.
        #[ts(optional)]
        facing: Option<Facing>,
        /// Without this it keeps its formation.
        #[ts(optional)]
        formation: Option<Formation>,
    },
    /// The answer is a `ghost` in contact, with the odds. Without a `formation`, the best that can reach is taken.
    Charge {
        unit: UnitId,
        target: UnitId,
        #[ts(optional)]
        formation: Option<Formation>,
    },
    /// A toss is being lined up. The answer is a `shot`, with the side's help applied to the aim.
    Aim {
        unit: UnitId,
        aim: Aim,
        #[ts(optional)]
        help: Option<AimHelp>,
    },
    /// The same, by pointing at where the ball should first bounce.
    Bounce {
        unit: UnitId,
        at: Point,
        #[ts(optional)]
        help: Option<AimHelp>,
    },
    /// The suggested toss at an enemy. The answer is a `shot`.
    Target {
        unit: UnitId,
        target: UnitId,
        #[ts(optional)]
        help: Option<AimHelp>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Preview {
    Choices(Box<Choices>),
    Ghost(Box<Ghost>),
    Shot(Box<Shot>),
    /// There is nothing to draw but the reason.
    Refused(Objection),
}

/// Why something cannot be done, or is unwise.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Objection {
    pub text: Text,
    pub rule: RuleId,
    /// Where on the floor it fails.
    pub at: Option<Point>,
}

/// A wedge of the floor, `half` degrees to either side of `facing`.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Wedge {
    pub from: Point,
    pub facing: Facing,
    pub half: f64,
}

/// All that a unit could do. Reaches and arcs are given even when it cannot act now.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Choices {
    pub unit: UnitId,
    /// Why it cannot act now.
    pub objection: Option<Objection>,
    /// Circles round its `at`, shortest first. A formation that is missing is one that it cannot take.
    pub reaches: Vec<Reach>,
    /// Its front arc as it now stands, if it is a unit that charges.
    pub front_arc: Option<Wedge>,
    /// The charges that it can make now, in each formation.
    pub charges: Vec<Ghost>,
    /// Each other formation that it can take on the spot, square included.
    pub reforms: Vec<Ghost>,
    /// The squares that a Commander can ride into.
    pub shelters: Vec<Ghost>,
    pub firing: Option<Firing>,
    /// Why there is no `firing`.
    pub cannot_fire: Option<Objection>,
    pub pass: Option<Action>,
    /// Sound actions for it, best first: a list for the keyboard, and one click to deploy.
    pub suggestions: Vec<Suggestion>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Reach {
    pub formation: Formation,
    pub batons: u8,
    /// The batons, and what the officer adds. It is 0 where the unit can only re-form on the spot.
    pub distance: Inches,
    /// It may fire in the same activation.
    pub may_fire: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Suggestion {
    pub text: Text,
    pub action: Action,
}

/// What a unit that can fire needs for its toss.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Firing {
    /// The directions in which it may throw: one wedge for a line, and one for each unit of cavalry for a square.
    pub arcs: Vec<Wedge>,
    /// Where on the floor each ball is thrown from, for the `opening` aim. The camera goes behind these.
    pub hands: Vec<Point>,
    /// The least and the most that an aim may have.
    pub heights: [f64; 2],
    pub elevations: [f64; 2],
    pub top_speed: f64,
    pub help: AimHelp,
    /// A legal aim to start from, toward the nearest target.
    pub opening: Aim,
    /// Nearest first.
    pub targets: Vec<Mark>,
}

/// An enemy that can be fired at.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Mark {
    pub unit: UnitId,
    pub distance: Inches,
    /// The suggested aim, unless the side plays without help.
    pub aim: Option<Aim>,
}

/// A unit as it would stand after a move, a charge or deployment.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Ghost {
    pub unit: UnitId,
    pub action: Option<Action>,
    pub objection: Option<Objection>,
    /// The order in words.
    pub text: Text,
    pub stand: Stand,
    pub figures: Vec<GhostFigure>,
    /// From where it is to where it ends. It is empty in deployment.
    pub path: Vec<Point>,
    /// The ends of each baton that is laid. The last may be used only in part.
    pub batons: Vec<[Point; 2]>,
    pub distance: Inches,
    /// Its arc of fire from there, if it is in line and has a ball to throw.
    pub fire_arc: Option<Wedge>,
    /// It may fire in the same activation.
    pub may_fire: bool,
    /// The flag or objective that it would touch, by its place in the scene's `goals`.
    pub touches: Option<u16>,
    /// The fallen who would be set aside.
    pub sets_aside: Vec<FigureId>,
    pub melee: Option<MeleeOdds>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct GhostFigure {
    pub figure: FigureId,
    pub pose: Pose,
}

/// The exact odds of a melee. In each pair the charger comes first.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MeleeOdds {
    pub target: UnitId,
    /// The target is taken outside its front arc.
    pub flanked: bool,
    pub dice: [u16; 2],
    pub needs: [u8; 2],
    /// How many each fells on average.
    pub fells: [f64; 2],
    /// The chance that the charger fells more than it loses.
    pub wins: f64,
}

/// A toss as it would go from a perfect hand.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Shot {
    pub unit: UnitId,
    pub action: Option<Action>,
    pub objection: Option<Objection>,
    /// The aim, after any help.
    pub aim: Aim,
    /// For each ball, `[x, y, z]` from the hand to the first bounce. Without help, only the start of that.
    pub paths: Vec<Vec<[f64; 3]>>,
    /// Where each ball first bounces. This and all below are left out for a side that plays without help.
    pub bounces: Vec<Point>,
    pub scatter: Option<Scatter>,
    /// The enemy that it would strike first.
    pub target: Option<UnitId>,
    /// It is legal, but would be a foul, or strike a friend or a block.
    pub warning: Option<Objection>,
    /// A rough mean of the enemies felled, allowing for the hand. It comes from a model: a toss has no exact odds.
    pub estimate: Option<f64>,
}

/// How far the hand strays, two times in three.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Scatter {
    /// To either side.
    pub degrees: f64,
    /// The first bounce is between these distances from the hand.
    pub near: Inches,
    pub far: Inches,
}
