//! The scenario file.

use engine::Side;
use geometry::{Facing, Inches, Outline, Point};
use language::Tokens;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tabletop::is_default;

use crate::{AimHelp, Formation, Hand, Pose, Rules, Status, Troop};

/// A Wooden Wars battle, at its start or part-way through.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// Always "wooden".
    pub game: String,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub name: String,
    /// What the battle is about, and how to win it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 4000))]
    pub text: String,
    /// The turn to start in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1000))]
    pub turn: Option<u32>,
    /// The part of that turn to start in. Left out, the turn begins afresh.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phase: Option<Resume>,
    /// The side that acts next in that part of the turn. 0 is the first and 1 the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_act: Option<Side>,
    #[serde(default)]
    pub table: Table,
    #[serde(default)]
    pub rules: Rules,
    /// Toy blocks. One that is put where others already are is stacked on them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 200))]
    pub blocks: Vec<Blocks>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 20))]
    pub objectives: Vec<Objective>,
    pub sides: [Force; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub tokens: Tokens,
}

/// A part of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Resume {
    Activation,
    /// The Rally phase, from its dodgeball saves.
    Rally,
    /// The Rally phase, from the spending of coins.
    Coins,
}

/// The battlefield.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    #[schemars(extend("minimum" = 12, "maximum" = 600))]
    pub width: Inches,
    #[schemars(extend("minimum" = 12, "maximum" = 600))]
    pub depth: Inches,
}

impl Default for Table {
    fn default() -> Table {
        Table { width: Inches(120.0), depth: Inches(144.0) }
    }
}

/// One toy block, or a wall of them.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blocks {
    /// The middle of the block or wall.
    pub at: Option<Point>,
    /// The way that its long side faces, as a compass bearing: 0 is north and 90 is east.
    pub facing: Facing,
    /// Each block's width, depth and height. The usual is 3 by 1.5 by 1.5 inches.
    pub size: Option<[Inches; 3]>,
    /// How many lie end to end.
    #[schemars(range(min = 1, max = 200))]
    pub long: Option<u16>,
    /// How many courses high they are stacked.
    #[schemars(range(min = 1, max = 8))]
    pub high: Option<u16>,
    /// How a block lies once it has been knocked about. Saving a position fills this in.
    pub pose: Option<Pose>,
}

/// A place marked on the floor, which wins the game when it is captured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    #[schemars(length(max = 80))]
    pub name: String,
    pub outline: Outline,
    /// The one side that can capture it. 0 is the first and 1 the second. Left out, either can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken_by: Option<Side>,
}

/// One side's army.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Force {
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 80))]
    pub name: String,
    /// Where its flag stands. Without this, it has none to lose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flag: Option<Point>,
    /// How steadily this side throws.
    #[serde(default)]
    #[schemars(extend("x-choice" = true))]
    pub hand: Hand,
    /// How much the table helps this side to aim.
    #[serde(default)]
    #[schemars(extend("x-choice" = true))]
    pub aim_help: AimHelp,
    /// Its reinforcement coins, if not the number in the rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 50))]
    pub coins: Option<u8>,
    /// Its units are only targets: they never act or rally.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passive: bool,
    /// It wins if the game reaches the turn limit, whatever it has lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins_on_time: bool,
    #[schemars(length(min = 1, max = 100))]
    pub pieces: Vec<Piece>,
}

/// One unit, or several alike.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Piece {
    #[schemars(length(max = 80))]
    pub name: String,
    #[serde_with(skip_apply)]
    pub troop: Troop,
    /// This many units, named for you and deployed by their player.
    #[schemars(range(min = 1, max = 100))]
    pub count: Option<u16>,
    /// The full strength of infantry or cavalry, officer included.
    #[schemars(range(min = 1, max = 200))]
    pub figures: Option<u16>,
    /// A battery's guns.
    #[schemars(range(min = 1, max = 8))]
    pub guns: Option<u16>,
    /// Whether its soldiers get a dodgeball save when they are knocked over.
    pub veteran: bool,
    /// Whether an infantry unit's officer is on horseback.
    pub mounted_officer: bool,
    /// How steadily its player throws, if not as the rest of the side.
    pub hand: Option<Hand>,
    /// How much the table helps its player to aim, if not as the rest of the side.
    pub aim_help: Option<AimHelp>,
    /// The centre of its front rank. Without this, its player deploys it.
    pub at: Option<Point>,
    /// A compass bearing: 0 is north, away from the first side, and 90 is east. Left out, it faces the enemy's edge.
    pub facing: Option<Facing>,
    pub formation: Formation,
    /// How many soldiers it has already lost.
    #[schemars(range(max = 200))]
    pub lost: u16,
    /// It has already acted in the turn in which play starts.
    pub activated: bool,
    /// The enemy units that were in its front arc when that turn began. Saving a position fills this in.
    #[schemars(length(max = 100))]
    pub faced: Option<Vec<u8>>,
    /// How many files wide it was when it was last stood up. Saving a position fills this in.
    #[schemars(range(min = 1, max = 200))]
    pub files: Option<u16>,
    /// Every figure of a unit that is not standing neatly, the officer or the guns first. Saving a position fills this in.
    #[schemars(length(max = 200))]
    pub each: Vec<Whereabouts>,
}

/// One figure of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Whereabouts {
    pub status: Status,
    /// How it stands or lies on the floor. Saving a position fills this in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pose: Option<Pose>,
}
