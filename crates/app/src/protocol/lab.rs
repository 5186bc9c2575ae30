//! What the lab's routes send and receive.

use std::collections::BTreeMap;

use engine::odds::{Exact, Given};
use lab::Knob;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::protocol::Ingredients;

/// A battle, as the lab's form needs to know it.
#[derive(Debug, Serialize, TS)]
pub struct BattleCard {
    /// The rule set's key.
    pub game: String,
    pub name: String,
    pub sides: [String; 2],
    pub knobs: Vec<Knob>,
    /// Whether armies are bought with points, so that their worth can be asked.
    pub has_points: bool,
    /// Whether its game has a model that a run can use in place of the physics.
    pub has_model: bool,
}

/// A run of the lab, as it is asked for. The options are those of `sandtable playtest`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Experiment {
    pub battle: Ingredients,
    pub question: Enquiry,
    pub players: Option<[String; 2]>,
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub swap: bool,
    pub games: Option<u32>,
    pub precision: Option<f64>,
    pub seed: Option<u32>,
    pub tosses: Option<lab::Tosses>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Enquiry {
    Playtest,
    Compare {
        #[ts(optional)]
        other: Option<Ingredients>,
        /// Made to the second battle alone.
        #[serde(default)]
        #[ts(type = "Record<string, unknown>", optional)]
        change: BTreeMap<String, Value>,
    },
    /// `vary` is as `--vary` takes it.
    Sweep {
        vary: String,
    },
    Balance {
        vary: String,
    },
    Worth,
    Ladder {
        players: Vec<String>,
    },
}

/// A run of the lab, as it stands.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Run {
    pub id: String,
    pub state: RunState,
    /// Why it failed, if it did.
    pub error: Option<String>,
    /// The part of the work that is under way, which `played` and `planned` count the games of.
    pub doing: String,
    #[ts(type = "number")]
    pub played: u64,
    #[ts(type = "number")]
    pub planned: u64,
    pub title: String,
    /// The first finding so far.
    pub headline: String,
    /// The report so far, as pieces of HTML for `/api/lab/report.css`. Empty in a list of runs.
    pub parts: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RunState {
    Running,
    Done,
    Stopped,
    Failed,
}

/// One of a game's questions, as `sandtable odds` takes it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct OddsQuery {
    /// Only its rules count. A game's key alone will do for the scenario.
    pub battle: Ingredients,
    pub question: String,
    /// A row that is not given is the first for which the question can be answered.
    #[serde(default)]
    pub options: BTreeMap<String, Given>,
    /// How the plots show lengths, if not in inches.
    #[ts(optional)]
    pub ruler: Option<Ruler>,
}

/// An inch of the rules is `per_inch` of `unit`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Ruler {
    pub unit: String,
    pub per_inch: f64,
}

#[derive(Debug, Serialize, TS)]
pub struct Reckoning {
    /// As they were given, with any rows filled in.
    pub options: BTreeMap<String, Given>,
    /// The key and name of each row that an option can take, by option.
    pub rows: BTreeMap<String, Vec<(String, String)>>,
    /// One for each field of the question, or none if it is impossible.
    pub answers: Vec<Exact>,
    /// Why it is impossible.
    pub impossible: Option<String>,
    /// How the answers go with each option, as pieces of HTML for `/api/lab/report.css`.
    pub parts: Vec<String>,
}
