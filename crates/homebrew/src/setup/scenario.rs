//! A scenario file, or a `scenario` block of a game's own file.

use std::sync::Arc;

use engine::{Key, Side, limits};
use geometry::{Facing, Inches, Outline, Point};
use indexmap::IndexMap;
use language::Tokens;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tabletop::{LONGEST_NAME, is_default};
use ts_rs::TS;

use super::Rules;

const MOST_OBJECTIVES: usize = 20;

/// A battle of a game of your own.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The name on the game's `game:` line.
    pub game: Key,
    /// The scenario's title.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub name: String,
    /// What it is about.
    #[serde(default)]
    #[schemars(length(max = 4000))]
    pub text: String,
    #[serde(default)]
    pub table: Table,
    /// A later feature lies over an earlier one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::TERRAIN_FEATURES))]
    pub terrain: Vec<Feature>,
    /// Places that the game's rules may have the sides fight over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_OBJECTIVES))]
    pub objectives: Vec<Objective>,
    /// The first has the south edge.
    pub sides: [Army; 2],
    /// Where play begins, for a position from the middle of a game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Start,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tokens: Tokens,
    #[serde(default)]
    pub rules: Rules,
    /// The text of the game's own file. Without it, that file must be on the shelf or beside this one.
    #[serde(default)]
    #[schemars(with = "String", extend("x-hidden" = true))]
    pub game_file: Arc<str>,
    /// What the computer has learned of the game. Without it, the computer learns afresh.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "String", extend("x-hidden" = true))]
    pub judgement: Arc<str>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    /// From left to right.
    #[schemars(range(min = 6.0, max = limits::TABLE_INCHES))]
    pub width: Inches,
    /// From one side's edge to the other's.
    #[schemars(range(min = 6.0, max = limits::TABLE_INCHES))]
    pub depth: Inches,
    /// The cloth.
    pub ground: Cloth,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cloth {
    #[default]
    Meadow,
    Savanna,
    Jungle,
    Ash,
    Sea,
}

/// A piece of terrain.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    /// One of the game's kinds of ground.
    #[schemars(extend("x-keys" = "rules.grounds"))]
    pub kind: Key,
    /// A name to write on the map.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = LONGEST_NAME))]
    pub name: Option<String>,
    /// Its corners, in order round the shape.
    pub outline: Outline,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    /// What it is called.
    #[serde(default)]
    #[schemars(length(max = LONGEST_NAME))]
    pub name: String,
    /// Its place.
    pub at: Point,
}

/// One side.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Army {
    /// What it is called.
    #[schemars(length(max = LONGEST_NAME))]
    pub name: String,
    /// Points that its player spends before deploying. The pieces that are listed are free.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 100_000))]
    pub budget: Option<u32>,
    /// Two opposite corners of where it deploys, if not along its own edge.
    #[serde(skip_serializing_if = "is_default")]
    pub zone: Option<[Point; 2]>,
    #[schemars(length(max = limits::PIECES_A_SIDE))]
    pub pieces: Vec<Entry>,
    /// Its points so far.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub score: i32,
    /// The cards that it holds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 100))]
    pub hand: Vec<Key>,
    /// Those that it has played.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 100))]
    pub played: Vec<Key>,
}

/// One piece, or several alike.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    /// One of the game's kinds. With none it is of the first.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("x-keys" = "rules.kinds"))]
    pub kind: Option<Key>,
    /// With none it goes by its kind.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = LONGEST_NAME))]
    pub name: Option<String>,
    /// How many there are, for their player to deploy.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = limits::PIECES_A_SIDE))]
    pub count: Option<u8>,
    /// The middle of its base. With none, its player deploys it.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Point>,
    /// In degrees clockwise from north. With none it faces the enemy's edge.
    #[serde(skip_serializing_if = "is_default")]
    pub facing: Option<Facing>,
    /// Why it is not on the table, if it is not.
    #[serde(skip_serializing_if = "is_default")]
    pub away: Option<Away>,
    /// Its counters as they start, by name. A mark is 1 or 0.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("maxProperties" = 100))]
    pub counters: IndexMap<Key, i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Away {
    /// A rule must `put` it on.
    Reserve,
    Lost,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    /// The turn that begins.
    #[schemars(range(min = 1, max = limits::TURNS))]
    pub turn: u32,
    /// The side that had the last go.
    pub go: Side,
    /// Whether the battle has been under way, and so may hold secrets.
    pub is_saved: bool,
}

impl Default for Start {
    fn default() -> Start {
        Start { turn: 1, go: Side::First, is_saved: false }
    }
}

impl Default for Table {
    fn default() -> Table {
        Table { width: Inches(36.0), depth: Inches(36.0), ground: Cloth::default() }
    }
}
