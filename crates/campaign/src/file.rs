//! A campaign file.

use engine::{Key, Side};
use fantasy::{Feature, Objective, Rules, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A campaign of One Hour Fantasy: a map, and two realms to fight over it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampaignFile {
    /// Always "fantasy".
    pub game: Key,
    /// What the war is called.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub name: String,
    /// Its story.
    #[serde(default)]
    #[schemars(length(max = 4000))]
    pub text: String,
    /// The battles after which the realm with more provinces wins.
    #[serde(default = "usual_battles")]
    #[schemars(range(min = 1, max = 100))]
    pub battles: u8,
    /// The realm that attacks first: 0 for the first listed, 1 for the second.
    #[serde(default)]
    pub first_attacker: Side,
    #[serde(default)]
    pub rules: Rules,
    /// The first has the south edge and the first go in every battle.
    pub realms: [RealmFile; 2],
    #[schemars(length(min = 2, max = 60))]
    pub provinces: Vec<Province>,
}

/// A realm as the war begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RealmFile {
    #[schemars(length(min = 1, max = 60))]
    pub name: String,
    #[serde(default)]
    #[schemars(length(max = 1000))]
    pub text: String,
    /// The province whose loss ends the war.
    pub capital: String,
    /// The other provinces that it holds. One that neither realm lists is free.
    #[serde(default)]
    pub provinces: Vec<String>,
    /// The most that its army may be worth.
    #[serde(default = "usual_budget")]
    #[schemars(range(min = 1, max = 100))]
    pub budget: u16,
    /// The points that it has to spend before the first battle.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub treasury: u32,
    /// Its army. The computer buys replacements to match it.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub units: Vec<Levy>,
    /// Names for the commanders that it appoints later.
    #[serde(default)]
    #[schemars(length(max = 200), inner(length(min = 1, max = 80)))]
    pub commanders: Vec<String>,
}

/// One unit of a realm's first army.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Levy {
    /// Left out, it is named for a province and its troop type.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its troop type.
    #[schemars(extend("x-keys" = "rules.troops"))]
    pub troop: Key,
    /// The name of the commander who is with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commander: Option<String>,
    /// The spells that its commander holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("items" = { "type": "string", "x-keys": "rules.spells" }))]
    pub scrolls: Vec<Key>,
}

/// A place on the map, and the battlefield on which it is fought for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Province {
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    #[serde(default)]
    #[schemars(length(max = 1000))]
    pub text: String,
    /// Its place on the map, east and north of any point that you like. The borders are drawn for you.
    #[schemars(inner(range(min = -10_000, max = 10_000)))]
    pub at: [f64; 2],
    /// The points that it pays its holder after each battle.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub income: u32,
    /// The provinces next to it. A link works both ways, so list it once.
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub links: Vec<String>,
    #[serde(default)]
    pub table: Table,
    /// Any whole number, for a fair scatter of terrain as in a scenario.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub random_field: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terrain: Vec<Feature>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<Objective>,
}

fn usual_battles() -> u8 {
    7
}

fn usual_budget() -> u16 {
    15
}
