//! What a scene has in this game alone. Lengths are inches, with `x` and `y` on the floor and `z` up.

use engine::Side;
use geometry::{Bounds, Inches, Outline, Point, Rect};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, AimHelp, FigureId, Formation, Hand, Pose, Role, Status, Troop, UnitId};

/// A unit's `id` is its index in `pieces`. It is placed by the centre of its front rank, and its base is the least
/// rectangle round all of it that stands.
pub type Scene = tabletop::Scene<UnitId, Action, Ask, OwnScene, OwnSide, OwnPiece>;
pub type UnitScene = tabletop::Piece<UnitId, Action, OwnPiece>;

#[derive(Clone, Debug, Serialize, TS)]
pub struct OwnScene {
    /// The walls of the room.
    pub room: Bounds,
    pub baton: Inches,
    pub ball_radius: Inches,
    /// Whether there are columns and squares.
    pub advanced: bool,
    /// Indexed by `FigureId`. Draw those that have a pose.
    pub figures: Vec<FigureScene>,
    pub blocks: Vec<BlockScene>,
    /// Flags, then objectives.
    pub goals: Vec<GoalScene>,
    /// The boxes that the physics builds each kind of figure from, so that a mesh can match them.
    pub cutouts: Vec<CutoutParts>,
}

/// The decision before the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ask {
    Deploy,
    /// Pick a ready unit to move, charge, fire or pass.
    Activate,
    /// The ready unit has moved or formed square, and may now toss or pass.
    MayFire,
    /// Spend a coin on a ready unit.
    Coins,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OwnSide {
    pub coins: u8,
    pub hand: Hand,
    pub aim_help: AimHelp,
    /// Figures standing, and at full strength. The shares decide a game that runs out of turns.
    pub standing: u32,
    pub strength: u32,
    /// Its units are only targets.
    pub passive: bool,
    /// It wins if the turns run out, whatever the shares.
    pub wins_on_time: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OwnPiece {
    pub troop: Troop,
    pub veteran: bool,
    pub formation: Formation,
    /// Figures standing, felled this turn, and at full strength. Guns are not figures.
    pub standing: u16,
    pub down: u16,
    pub strength: u16,
    pub has_officer: bool,
    /// Guns that can fire.
    pub guns: u16,
    /// It has had its activation this turn.
    pub activated: bool,
    /// Its player's, which are its side's unless they have been set apart.
    pub hand: Hand,
    pub aim_help: AimHelp,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FigureScene {
    pub id: FigureId,
    pub unit: UnitId,
    pub role: Role,
    pub cutout: Cutout,
    pub status: Status,
    /// Missing unless it is on the floor.
    pub pose: Option<Pose>,
}

/// The shapes that figures are cut in. Men and horses are flat, with their flat side to the front.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cutout {
    Foot,
    Horse,
    Gun,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CutoutParts {
    pub cutout: Cutout,
    /// Its base first.
    pub parts: Vec<CutoutPart>,
}

/// A box, measured from the middle of the figure's underside: `x` to its right, `y` to its front, `z` up.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CutoutPart {
    pub centre: [f64; 3],
    pub size: [f64; 3],
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BlockScene {
    /// Width, depth and height.
    pub size: [f64; 3],
    /// Of the middle of what was its underside.
    pub pose: Pose,
    /// The floor that it covers, for a plan view.
    pub ground: Rect,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GoalScene {
    pub name: String,
    /// Whose flag it is. Missing for an objective.
    pub flag_of: Option<Side>,
    /// The one side that can capture it. Missing if either can.
    pub taken_by: Option<Side>,
    pub at: Point,
    pub outline: Outline,
    /// Infantry or cavalry this close stop the enemy from holding it.
    pub contest_distance: Inches,
    /// For each side, whether it has a unit touching it.
    pub touched_by: [bool; 2],
}

/// Single-precision inches, without the noise that widening them would print.
pub(super) fn tidy<const N: usize>(numbers: [f32; N]) -> [f64; N] {
    numbers.map(|number| (f64::from(number) * 1000.0).round() / 1000.0)
}
