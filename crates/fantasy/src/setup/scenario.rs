//! A scenario file.

use engine::{Key, Side};
use geometry::{Inches, Point};
use language::Tokens;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tabletop::is_default;
use ts_rs::TS;

use super::{Army, Rules};
use crate::Phase;

/// A battle of One Hour Fantasy, from its start or from any later position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// Always "fantasy".
    pub game: Key,
    /// What the scenario is called.
    #[serde(default)]
    pub name: String,
    /// The story, and how to win.
    #[serde(default)]
    pub text: String,
    /// Whether the figures are on a real table alone, while the program keeps hits, points and scrolls.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mapless: bool,
    /// Any whole number. Each gives a different scatter of terrain that is fair to both sides.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(extend("x-choice" = true))]
    pub random_field: Option<u32>,
    #[serde(default)]
    pub table: Table,
    #[serde(default)]
    pub rules: Rules,
    /// Where in a battle play begins. An army that is already fighting is not held to its budget.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Option<Start>,
    /// The terrain features.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terrain: Vec<Feature>,
    /// Places worth points. With any, the higher score wins at the turn limit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<Objective>,
    /// The two sides. The first has the south edge and goes first.
    pub sides: [Army; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub tokens: Tokens,
}

impl Scenario {
    /// Two armies on the usual table, with no terrain.
    pub fn open_field(rules: Rules, sides: [Army; 2]) -> Scenario {
        Scenario { game: Key::new("fantasy"), rules, sides, ..Scenario::default() }
    }
}

/// The size of the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    /// From west to east.
    #[schemars(range(min = 6, max = 600))]
    pub width: Inches,
    /// From the first side's edge to the second's.
    #[schemars(range(min = 6, max = 600))]
    pub depth: Inches,
}

impl Default for Table {
    fn default() -> Table {
        Table { width: Inches(36.0), depth: Inches(36.0) }
    }
}

/// A moment in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    /// The turn.
    #[schemars(range(min = 1, max = 1000))]
    pub turn: u32,
    /// Whose go it is: 0 for the first side, 1 for the second.
    pub go: Side,
    /// The phase.
    pub phase: Phase,
    /// Whether reinforcements, command dice and the enemy's first reaction are already dealt with in this Movement phase.
    pub under_way: bool,
}

impl Default for Start {
    fn default() -> Start {
        Start { turn: 1, go: Side::First, phase: Phase::Movement, under_way: false }
    }
}

pub type Feature = tabletop::Feature<Ground>;

/// What a piece of terrain is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    /// Only light troops enter. It gives cover and blocks sight.
    Woods,
    /// Impassable.
    Marsh,
    /// Impassable.
    Lake,
    /// Impassable, except where a bridge or ford lies over it.
    River,
    /// A way over a river.
    Bridge,
    /// A way over a river.
    Ford,
    /// Lengthens a move that stays on it.
    Road,
    /// Gives the ground in melee and blocks sight.
    Hill,
    /// Gives cover, hides flanks and blocks sight.
    Town,
}

/// A place that a side holds while it alone has a unit near.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    /// What the place is called.
    pub name: String,
    /// Its centre.
    pub at: Point,
    /// How near a unit must be.
    #[serde(default = "usual_radius")]
    #[schemars(range(min = 0, max = 600))]
    pub radius: Inches,
    /// What it is worth each time that it is scored.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 100))]
    pub points: u32,
    #[serde(default)]
    pub scored: Scoring,
    /// The first turn in which it can be scored.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 1000))]
    pub from_turn: u32,
    /// In a battle with no map, the side that holds it. 0 is the first and 1 the second.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional)]
    pub held_by: Option<Side>,
}

fn usual_radius() -> Inches {
    Inches(3.0)
}

fn one() -> u32 {
    1
}

/// When an objective is scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// Once, after the last turn.
    #[default]
    AtEnd,
    /// After every turn.
    EachTurn,
}
