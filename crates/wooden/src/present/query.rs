//! The questions, and the parts of their answers, that only this game has.

use engine::Text;
use geometry::{Facing, Inches, Point};
use serde::{Deserialize, Serialize};
use tabletop::Refused;
use ts_rs::TS;

use crate::{Action, Aim, AimHelp, FigureId, Formation, Pose, UnitId};

/// `select` fills `choices`, with the charges, shelters and changes of formation that can be made now as `moves`.
/// A `drag` is of the centre of a unit's front. With no `facing`, a line keeps its own and a column
/// faces the way that it goes. `aim` is a charge.
pub type Query = tabletop::Query<UnitId, Manner, OwnQuery>;
pub type Preview = tabletop::Preview<UnitId, Action, OwnPreview, Ghost>;
pub type Move = tabletop::Move<UnitId, Action, Ghost>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub struct Manner {
    /// Where one baton ends and the next begins, for a double move that bends.
    #[ts(as = "Option<Vec<Point>>")]
    pub via: Vec<Point>,
    /// Without this a move keeps its formation, and a charge takes the best that can reach.
    pub formation: Option<Formation>,
    /// Stands in for the unit's `aim_help`.
    pub help: Option<AimHelp>,
}

/// A toss is being lined up. Each fills `shot`, with the unit's help, or `help`, applied to the aim.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum OwnQuery {
    Toss {
        piece: UnitId,
        aim: Aim,
        #[ts(optional)]
        help: Option<AimHelp>,
    },
    /// By pointing at where the ball should first bounce.
    Bounce {
        piece: UnitId,
        at: Point,
        #[ts(optional)]
        help: Option<AimHelp>,
    },
    /// The suggested toss at an enemy.
    Target {
        piece: UnitId,
        target: UnitId,
        #[ts(optional)]
        help: Option<AimHelp>,
    },
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct OwnPreview {
    pub choices: Option<Choices>,
    pub shot: Option<Shot>,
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
    /// Circles round its `at`, shortest first. A formation that is missing is one that it cannot take.
    pub reaches: Vec<Reach>,
    pub firing: Option<Firing>,
    /// Why there is no `firing`.
    pub cannot_fire: Option<Refused>,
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
    pub formation: Formation,
    pub figures: Vec<GhostFigure>,
    /// The ends of each baton that is laid. The last may be used only in part.
    pub batons: Vec<[Point; 2]>,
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
    pub warning: Option<Refused>,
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
