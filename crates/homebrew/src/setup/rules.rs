//! The rules in force: a game's numbers, and its kinds of piece and of ground.

use engine::{Key, Pictures, kit::Look as Printed, limits};
use geometry::{Disc, Facing, Inches, Point, Rect};
use indexmap::IndexMap;
use language::{Footprint, Set, SpecialRules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most rows of each table.
pub const MOST_ROWS: usize = 60;

/// The rules in force.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Rules {
    /// The last turn.
    #[schemars(range(min = 1, max = limits::TURNS), extend("x-rule" = "T5"))]
    pub turn_limit: u32,
    /// How far from its own edge a side may deploy.
    #[schemars(range(min = 1.0, max = 300.0), extend("x-rule" = "T3"))]
    pub deployment_depth: Inches,
    /// Those that the game's file declares.
    #[serde(flatten)]
    #[schemars(skip)]
    pub numbers: IndexMap<String, Set>,
    /// The kinds of piece.
    #[schemars(extend("x-rule" = "T3", "maxProperties" = MOST_ROWS))]
    pub kinds: IndexMap<Key, Kind>,
    /// The kinds of ground.
    #[schemars(extend("x-rule" = "T1", "maxProperties" = MOST_ROWS))]
    pub grounds: IndexMap<Key, Ground>,
    /// Pictures of your own figures, and of your table.
    #[serde(skip_serializing_if = "Pictures::is_empty")]
    #[schemars(extend("x-rule" = "C1"))]
    pub pictures: Pictures,
    /// Special rules, by name.
    #[serde(skip_serializing_if = "SpecialRules::is_empty")]
    #[schemars(extend("x-rule" = "C2"))]
    pub special: SpecialRules,
}

/// A kind of piece.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Kind {
    /// What it is called.
    #[schemars(length(max = tabletop::LONGEST_NAME))]
    pub name: String,
    /// How it is drawn.
    pub drawing: Drawing,
    /// The diameter of a round base.
    #[schemars(range(min = 0.25, max = 12.0))]
    pub base: Inches,
    /// The front of an oblong base, which faces one way. With 0 the base is round.
    #[schemars(range(min = 0.0, max = 24.0))]
    pub width: Inches,
    /// From the front of an oblong base to its back.
    #[schemars(range(min = 0.25, max = 24.0))]
    pub depth: Inches,
    /// Its points. With 0 it cannot be bought.
    #[schemars(range(min = 0, max = 10_000))]
    pub cost: u32,
    /// The most that one side may buy.
    #[schemars(range(min = 0, max = 100))]
    pub most: u8,
    #[serde(flatten)]
    #[schemars(skip)]
    pub statistics: IndexMap<String, Set>,
}

/// A kind of ground.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Ground {
    /// What it is called.
    #[schemars(length(max = tabletop::LONGEST_NAME))]
    pub name: String,
    /// How it is drawn.
    pub look: Look,
    /// Whether no base may enter it.
    pub blocks_movement: bool,
    /// Whether it can be seen into and out of, but not through.
    pub blocks_sight: bool,
    /// How many inches of a move one inch of it costs.
    #[schemars(range(min = 0.25, max = 10.0))]
    pub slows: f64,
    #[serde(flatten)]
    #[schemars(skip)]
    pub statistics: IndexMap<String, Set>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Drawing {
    #[default]
    Soldier,
    Veteran,
    Officer,
    Trooper,
    General,
    Cannon,
    Levies,
    Skirmishers,
    MissileFoot,
    Shieldwall,
    MenAtArms,
    Warband,
    Lord,
    Cavalry,
    Knights,
    Ogres,
    Giant,
    Dragon,
    Skeletons,
    Wizard,
    Hominid,
    Yeti,
    Sasquatch,
    SkunkApe,
    Chieftain,
    Shaman,
    Mutant,
    Hunter,
    Dinosaur,
    Ship,
    Tank,
    Aeroplane,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    #[default]
    Rocks,
    Woods,
    Hill,
    Marsh,
    River,
    Lake,
    Road,
    Ford,
    Bridge,
    Town,
}

impl tabletop::Kind for Look {
    fn look(self) -> Printed {
        match self {
            Look::Rocks | Look::Town => Printed::Stone,
            Look::Woods => Printed::Woods,
            Look::Hill => Printed::Hill,
            Look::Marsh => Printed::Marsh,
            Look::River | Look::Lake => Printed::Water,
            Look::Road | Look::Ford => Printed::Road,
            Look::Bridge => Printed::Timber,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        let (numbers, kinds, grounds, pictures, special) = Default::default();
        Rules { turn_limit: 20, deployment_depth: Inches(6.0), numbers, kinds, grounds, pictures, special }
    }
}

impl Default for Kind {
    fn default() -> Kind {
        let (name, drawing, statistics) = Default::default();
        Kind {
            name,
            drawing,
            base: Inches(1.0),
            width: Inches::ZERO,
            depth: Inches(2.0),
            cost: 0,
            most: 100,
            statistics,
        }
    }
}

impl Default for Ground {
    fn default() -> Ground {
        let (name, look, statistics) = Default::default();
        Ground { name, look, blocks_movement: false, blocks_sight: false, slows: 1.0, statistics }
    }
}

impl Kind {
    pub(crate) fn footprint(&self, at: Point, facing: Facing) -> Footprint {
        match self.width > Inches::ZERO {
            true => Footprint::Oblong(Rect::new(at, facing, self.width.max(Inches(0.25)), self.depth)),
            false => Footprint::Round(Disc::across(at, self.base)),
        }
    }
}
