//! Where a piece is, and what it stands on.

use geometry::{Facing, Inches, Point, Rect};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Whether a piece is on the table, and if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PieceStatus")]
pub enum Status {
    /// Its player has yet to deploy it.
    Waiting,
    #[default]
    Standing,
    /// Dead, routed, or with nobody left on their feet.
    Fallen,
    /// Safely off the table, by its scenario's exit.
    Escaped,
    /// A reinforcement that has not arrived.
    Coming,
}

/// Where a piece stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "FlatPose")]
pub struct Pose {
    pub at: Point,
    pub facing: Facing,
}

impl From<Rect> for Pose {
    fn from(base: Rect) -> Pose {
        Pose { at: base.at, facing: base.facing() }
    }
}

impl From<Point> for Pose {
    /// For a round base, which has no front.
    fn from(at: Point) -> Pose {
        Pose { at, facing: Facing::UP }
    }
}

/// The ground that a piece covers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum Base {
    /// Its diameter.
    Round(Inches),
    /// Its `middle` is so far to the right of the piece's place, and so far ahead of it.
    Oblong { width: Inches, depth: Inches, middle: Point },
}

impl Base {
    /// The base that covers `ground`, of a piece that is placed by the point `at`.
    pub fn covering(ground: Rect, at: Point) -> Base {
        Base::Oblong { width: ground.width(), depth: ground.depth(), middle: -ground.to_local(at) }
    }
}

/// A piece as it would stand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PlacementOf")]
pub struct Placement<Id> {
    pub piece: Id,
    #[serde(flatten)]
    pub pose: Pose,
}
