//! A scenario file, which can hold any position.

use engine::{Key, Side, limits};
use geometry::{Inches, Point};
use language::Tokens;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tabletop::{Feature, is_default};
use ts_rs::TS;

use crate::setup::MOST_CREATURES;
use crate::{PLAIN_ERA, PLAIN_FACTION, Phase, Rules};

/// A battle of War of the Hominids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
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
    /// When the battle is fought, and so what creatures come to join in.
    #[serde(default = "plain_era")]
    #[schemars(extend("x-choice" = true, "x-keys" = "rules.eras"))]
    pub era: Key,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deployment: Deployment,
    #[serde(default)]
    pub table: Table,
    #[serde(default, skip_serializing_if = "is_default")]
    pub objective: Objective,
    #[serde(default)]
    pub rules: Rules,
    /// Where play begins, if not at the beginning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Start,
    /// Rocks, woods, swamps and hills.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::TERRAIN_FEATURES))]
    pub terrain: Vec<Terrain>,
    /// The two tribes. The first has the south edge and goes first.
    pub sides: [Tribe; 2],
    /// Creatures that are already on the table, in order of arrival.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_CREATURES))]
    pub creatures: Vec<Beast>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tokens: Tokens,
}

impl Default for Scenario {
    fn default() -> Scenario {
        Scenario {
            game: "hominids".to_owned(),
            name: String::new(),
            text: String::new(),
            era: plain_era(),
            deployment: Deployment::default(),
            table: Table::default(),
            objective: Objective::default(),
            rules: Rules::default(),
            start: Start::default(),
            terrain: Vec::new(),
            sides: Default::default(),
            creatures: Vec::new(),
            tokens: Tokens::default(),
        }
    }
}

/// How hominids that have no place yet are set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Deployment {
    /// By their players.
    #[default]
    Chosen,
    /// At random, anywhere on the table, and not too near an enemy.
    Random,
}

/// What the battle is fought for. Wiping out the enemy always wins as well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Objective {
    pub kind: Goal,
    /// Where the watering hole or the carcass is, if not in the middle.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Point>,
    /// The tribe that must make the crossing, if not the first. 0 is the first and 1 the second.
    #[serde(skip_serializing_if = "is_default")]
    pub side: Option<Side>,
}

/// A way to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Have more hominids at the turn limit.
    #[default]
    Clash,
    /// Spend more turns as the only tribe at the watering hole.
    WateringHole,
    /// Carry the carcass off your own edge.
    Carcass,
    /// One tribe must get enough hominids off the far edge, and the other must stop it.
    Crossing,
    /// Kill the enemy's chieftain.
    Trophy,
}

/// A creature on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Beast {
    /// What kind of creature it is.
    #[schemars(extend("x-keys" = "rules.creatures"))]
    pub kind: Key,
    /// The centre of its base.
    pub at: Point,
    /// The wounds that it has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wounds: u8,
    /// Whether it can no longer move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crippled: bool,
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
    /// In Bedlam, the rolls already made in this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: u8,
    /// The Bedlam number of a hominid that is acting alone.
    #[serde(skip_serializing_if = "is_default")]
    pub acting: Option<u8>,
}

impl Default for Start {
    fn default() -> Start {
        Start { turn: 1, go: Side::First, phase: Phase::Enrage, rolls: 0, acting: None }
    }
}

/// One side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tribe {
    /// What the log calls it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 80))]
    pub name: String,
    /// What kind of ape-men they are.
    #[serde(default = "plain_faction")]
    #[schemars(extend("x-choice" = true, "x-keys" = "rules.factions"))]
    pub faction: Key,
    /// Whether the tribe is given a chieftain, a shaman and a totem carrier, from the top of its list.
    #[serde(default)]
    #[schemars(extend("x-choice" = true))]
    pub specialists: bool,
    /// The turns for which it has already held the watering hole.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_water: u16,
    /// Two opposite corners of where it deploys, if that is not along its own edge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<[Point; 2]>,
    /// Its hominids, in the order that breaks ties.
    #[schemars(length(min = 1, max = limits::PIECES_A_SIDE))]
    pub pieces: Vec<Hominid>,
}

impl Default for Tribe {
    fn default() -> Tribe {
        let (name, faction) = (String::new(), plain_faction());
        Tribe { name, faction, specialists: false, held_water: 0, zone: None, pieces: Vec::new() }
    }
}

/// One hominid, or several alike.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hominid {
    /// Left out, a name is chosen for it.
    #[schemars(length(max = 80))]
    pub name: String,
    /// How many such hominids there are.
    #[schemars(range(min = 1, max = limits::PIECES_A_SIDE))]
    pub count: Option<u8>,
    /// What kind of specialist it is.
    #[schemars(extend("x-keys" = "rules.roles"))]
    pub role: Option<Key>,
    /// The centre of its base. Left out, its player deploys it.
    pub at: Option<Point>,
    /// The Rage tokens that it has.
    pub rage: u16,
    /// The wounds that it has.
    pub wounds: u8,
    /// Whether it can no longer rush.
    pub crippled: bool,
    /// Whether it has already lobbed or rushed, in the phase where play begins.
    pub acted: bool,
    /// Whether it is already dead.
    pub fallen: bool,
    /// Whether it has already got across.
    pub escaped: bool,
    /// Whether its place is a secret from the enemy.
    pub hidden: bool,
    /// Whether it has the carcass.
    pub carrying: bool,
    /// Whether its number has come up in this turn of Bedlam.
    pub called: bool,
    /// How many times it has already cheated death.
    pub deaths_cheated: u8,
    /// How many wounds from lobs it has already ignored.
    pub wounds_ignored: u8,
}

/// A feature of the table (H11).
pub type Terrain = Feature<TerrainKind>;

/// What a piece of terrain is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum TerrainKind {
    /// Stops bases and lobs.
    Rocks,
    /// Gives cover from lobs.
    Woods,
    /// Slows a rush.
    Swamp,
    /// Helps lobs and scraps against those below.
    Hill,
}

/// How the table is painted. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    /// Open grassland.
    #[default]
    Grass,
    /// Ferns and mud, from before mankind.
    Jungle,
    /// Pine needles and trails, in hunting country.
    Forest,
    /// Ash and rubble, from after mankind.
    Wasteland,
}

/// One of the drawings that a faction, a role or a creature can use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Drawing {
    #[default]
    Hominid,
    Yeti,
    Sasquatch,
    SkunkApe,
    Chieftain,
    Shaman,
    Totem,
    Dinosaur,
    Hunter,
    Mutant,
}

fn plain_era() -> Key {
    PLAIN_ERA.into()
}

fn plain_faction() -> Key {
    PLAIN_FACTION.into()
}
