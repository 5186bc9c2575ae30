//! An army as it is written down: a side of a scenario, an army file, or a list from the builder.

use engine::Key;
use geometry::{Facing, Outline, Point};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tabletop::is_default;
use ts_rs::TS;

use super::Edge;
use crate::ThisGo;

/// A file that holds one army.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArmyFile {
    /// Always "fantasy".
    pub game: Key,
    pub army: Army,
}

/// One side. With a budget and no pieces, its player chooses the army when the game begins.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")], Option => #[ts(optional)])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Army {
    /// What the side is called.
    pub name: Option<String>,
    /// A line about the army, or about what the side must do.
    pub text: Option<String>,
    /// The points that the army may cost. Without a budget it is taken as written.
    #[schemars(range(min = 1, max = 1000), extend("x-choice" = true))]
    pub budget: Option<u16>,
    /// The scrolls ordered, which are rolled for before deployment.
    #[schemars(range(max = 50))]
    pub scroll_orders: u8,
    /// Where the side deploys, instead of along its own edge.
    pub zone: Option<Outline>,
    /// An edge that the side must leave by in order to win.
    pub exit: Option<Exit>,
    /// The objective points that it has already scored.
    #[schemars(range(max = 100_000_000))]
    pub score: u32,
    /// The units.
    #[serde_with(skip_apply)]
    pub pieces: Vec<Piece>,
}

/// F19: a side wins at once by marching enough of its army off an edge, and otherwise loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    /// The edge to leave by.
    pub edge: Edge,
    /// The total rank that must leave.
    #[schemars(range(min = 1, max = 5000))]
    pub rank: u16,
}

/// One unit, or several alike.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")], Option => #[ts(optional)])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// What the unit is called. Left out, it is named for its troop type.
    pub name: Option<String>,
    /// Its troop type.
    #[schemars(extend("x-keys" = "rules.troops"))]
    #[serde_with(skip_apply)]
    pub troop: Key,
    /// How many such units there are.
    #[schemars(range(min = 1, max = 100))]
    pub count: Option<u8>,
    /// Its centre. Left out, its player deploys it. A reinforcement comes on as near to here as it can.
    pub at: Option<Point>,
    /// A compass bearing: 0 is north, away from the first side, and 90 is east. Left out, it faces the enemy's edge.
    pub facing: Option<Facing>,
    /// The name of the commander who is with it.
    pub commander: Option<String>,
    /// The spells that its commander holds.
    #[schemars(extend("items" = { "type": "string", "x-keys": "rules.spells" }))]
    pub scrolls: Vec<Key>,
    /// The command points that its commander has in hand.
    #[schemars(range(max = 20))]
    pub points: u8,
    /// The hits that it carries.
    #[schemars(range(max = 9999))]
    pub hits: u16,
    /// What this unit adds to its troop type's morale.
    #[schemars(range(min = -20, max = 20))]
    pub morale_bonus: i8,
    /// The turn in which it comes on as a reinforcement.
    #[schemars(range(min = 1, max = 1000))]
    pub arrives: Option<u32>,
    /// The edge that it comes on by. Left out, it is its side's own.
    pub edge: Option<Edge>,
    /// What has become of it, if it is out of the battle.
    pub fate: Option<Fate>,
    /// Whether it has taken hits that it has not yet tested for.
    pub must_test: bool,
    /// How many of its next dice are jinxed.
    pub jinxes: u8,
    /// What it has done, and the spells on it, in the go under way.
    pub this_go: ThisGo,
}

impl Piece {
    pub fn of(troop: impl Into<Key>) -> Piece {
        Piece { troop: troop.into(), ..Piece::default() }
    }

    pub fn units(&self) -> usize {
        self.count.map_or(1, usize::from)
    }
}

/// How a unit went out of the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// It was eliminated.
    Lost,
    /// It marched off by its side's exit edge.
    Left,
}
