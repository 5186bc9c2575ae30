//! A scenario file, which can hold any position.

use engine::{Side, limits};
use geometry::{Inches, Point};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Rules,
    wire::{Ground, Phase, Terrain},
};

/// A battle of War of the Hominids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// Always "hominids".
    pub game: String,
    /// The battle's title.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub name: String,
    /// What it is about, for someone choosing a battle.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 4000))]
    pub text: String,
    #[serde(default)]
    pub table: Table,
    #[serde(default)]
    pub rules: Rules,
    /// Where play begins, if not at the beginning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Start,
    /// Rocks, woods, swamps and hills.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::TERRAIN_FEATURES))]
    pub terrain: Vec<Terrain>,
    /// The two tribes. The first goes first, from the edge where y is 0.
    pub sides: [Tribe; 2],
}

/// The field of battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    /// From left to right.
    #[schemars(range(min = 6.0, max = limits::TABLE_INCHES))]
    pub width: Inches,
    /// From one tribe's edge to the other's.
    #[schemars(range(min = 6.0, max = limits::TABLE_INCHES))]
    pub depth: Inches,
    #[serde(skip_serializing_if = "is_default")]
    pub ground: Ground,
}

impl Default for Table {
    fn default() -> Table {
        Table { width: Inches(36.0), depth: Inches(36.0), ground: Ground::default() }
    }
}

/// A moment part-way through a battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    /// The turn, from 1.
    #[schemars(range(min = 1, max = limits::TURNS))]
    pub turn: u16,
    /// Whose go it is: 0 for the first side, 1 for the second.
    pub go: Side,
    pub phase: Phase,
}

impl Default for Start {
    fn default() -> Start {
        Start { turn: 1, go: Side::First, phase: Phase::Enrage }
    }
}

/// One side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tribe {
    /// What the log calls it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 80))]
    pub name: String,
    /// Two opposite corners of where it deploys, if that is not along its own edge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<[Point; 2]>,
    /// Its hominids, in the order that breaks ties.
    #[schemars(length(min = 1, max = limits::PIECES_A_SIDE))]
    pub pieces: Vec<Hominid>,
}

/// One hominid, or several alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hominid {
    /// Left out, a name is chosen for it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 80))]
    pub name: String,
    /// How many this entry stands for.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = limits::PIECES_A_SIDE))]
    pub count: Option<u8>,
    /// The centre of its base. Left out, its player deploys it.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Point>,
    /// The Rage tokens that it has.
    #[serde(skip_serializing_if = "is_default")]
    pub rage: u16,
    /// The wounds that it has.
    #[serde(skip_serializing_if = "is_default")]
    pub wounds: u8,
    /// Whether it can no longer rush.
    #[serde(skip_serializing_if = "is_default")]
    pub crippled: bool,
    /// Whether it has already lobbed or rushed, in the phase where play begins.
    #[serde(skip_serializing_if = "is_default")]
    pub acted: bool,
    /// Whether it is already dead.
    #[serde(skip_serializing_if = "is_default")]
    pub fallen: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
