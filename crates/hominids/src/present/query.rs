//! "What if?", and its answer.

use engine::{RuleId, Text, odds::Exact};
use geometry::{Inches, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, PieceId};

/// A question from the table. Any viewer may ask about any piece at any step, but an answer holds an
/// action only if the viewer may send it now.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Query {
    /// A piece is selected. Fills `reach`, `rings`, `targets` and `moves`.
    Select { piece: PieceId },
    /// A piece is dragged, to deploy, rush or be knocked. Fills `drag`, `action` and `refusal`.
    Drag { piece: PieceId, to: Point },
    /// A selected piece points at another. Fills `targets` with that one, `action` and `refusal`.
    /// In the Rush phase it is a drag into contact.
    Aim { piece: PieceId, target: PieceId },
    /// Where `deploy_all` would put everyone. Fills `placements` and `action`.
    Deployment,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Preview {
    /// A line that sums it up, for a tooltip or a screen reader.
    pub text: Text,
    /// What letting go, or clicking, should send.
    pub action: Option<Action>,
    /// Why what was asked cannot be done. A drag can have this and an `action` too, which then goes
    /// as near as the rules allow.
    pub refusal: Option<Refused>,
    pub reach: Option<Reach>,
    pub rings: Vec<Ring>,
    pub targets: Vec<Target>,
    /// Moves worth offering in a list, for play without a pointer.
    pub moves: Vec<Move>,
    pub drag: Option<Move>,
    pub placements: Vec<Placement>,
}

/// How far a piece can rush, or be knocked.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reach {
    pub distance: Inches,
    /// A closed shape round the farthest places that its centre can get to.
    pub outline: Vec<Point>,
}

/// A circle round the selected piece's centre. A lob at a base that it touches or encloses hits on
/// `needs` or more, before terrain. The innermost comes first.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ring {
    pub radius: Inches,
    pub needs: u8,
    pub chance: Exact,
}

/// Something that can be done to another piece. A shaman may have several for one friend.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Target {
    pub piece: PieceId,
    pub distance: Inches,
    /// Such as "Lob at Thok, 9″: hits on 5+".
    pub text: Text,
    /// The headline first: "Hit" then "Kill" for a lob; "Win", "Kill" and "Killed" for a scrap.
    pub odds: Vec<Chance>,
    pub action: Option<Action>,
    pub refusal: Option<Refused>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Chance {
    pub label: String,
    pub chance: Exact,
}

/// A deployment, a rush or a knock.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Move {
    /// Short enough for a button, such as "Charge Thok, 4.5″".
    pub text: Text,
    /// From where it stands, round whatever is in the way, to `to`.
    pub path: Vec<Point>,
    pub to: Point,
    /// What it uses of `allowance`. Swamp makes it more than the path's length.
    pub cost: Inches,
    pub allowance: Inches,
    pub snap: Option<Snap>,
    /// The enemies that it would touch. A drag in the Rush phase gives the odds of each scrap.
    pub contacts: Vec<Target>,
    pub action: Option<Action>,
}

/// Why a move does not end exactly under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Snap {
    Contact,
    FullReach,
    /// Clear of a base, rocks, or the edge of the table or zone.
    Clear,
    /// Onto the carcass or an exit.
    Objective,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Refused {
    pub text: Text,
    pub rule: RuleId,
    /// Where it fails, if it fails at a place.
    pub at: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Placement {
    pub piece: PieceId,
    pub at: Point,
}
