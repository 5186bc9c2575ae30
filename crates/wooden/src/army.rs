//! The words for what an army is made of (W1).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A unit's place in the scene's `units`: the first side's in file order, then the second's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct UnitId(pub u16);

/// A figure's or gun's place in the scene's `figures`. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct FigureId(pub u16);

/// The arm that a unit belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Troop {
    #[default]
    Infantry,
    Cavalry,
    Artillery,
    Commander,
}

impl Troop {
    pub const ALL: [Troop; 4] = [Troop::Infantry, Troop::Cavalry, Troop::Artillery, Troop::Commander];

    /// W8, W15: only infantry and cavalry charge, capture and contest.
    pub fn takes_ground(self) -> bool {
        matches!(self, Troop::Infantry | Troop::Cavalry)
    }

    pub fn name(self) -> &'static str {
        ["Infantry", "Cavalry", "Artillery", "Commander"][self as usize]
    }
}

/// How a unit is drawn up. Batteries and Commanders are always in line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Formation {
    #[default]
    Line,
    Column,
    Square,
}

impl Formation {
    pub const ALL: [Formation; 3] = [Formation::Line, Formation::Column, Formation::Square];

    pub fn name(self) -> &'static str {
        ["line", "column", "square"][self as usize]
    }
}

/// What one wooden piece is to its unit. Troopers and gun crews are soldiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Soldier,
    Officer,
    Commander,
    Gun,
}

/// How steadily a side throws (W9).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    Shaky,
    #[default]
    Practised,
    Marksman,
}

impl Hand {
    pub fn name(self) -> &'static str {
        ["shaky", "practised", "marksman"][self as usize]
    }
}

/// How much the table helps a person to aim. It changes previews, never what is legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum AimHelp {
    /// Only the start of the ball's path is shown.
    None,
    /// The path to the first bounce is shown, with warnings.
    #[default]
    Path,
    /// The player points, and the height, elevation and speed are chosen to suit.
    Range,
    /// The player points near a target, and the whole aim is chosen.
    Full,
}
