//! Files that are being edited, and the shelf where they are saved.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use umpire::Json;

use super::{GameCard, Ingredients, PlayerCard, ScenarioCard, SpecialCard};

pub use homebrew::Fitting;

/// The games on the shelf, and those that a new one can begin from.
#[derive(Debug, Serialize, TS)]
pub struct OwnGames {
    pub games: Vec<GameCard>,
    pub starters: Vec<SpecialCard>,
    /// The computer players of any such game.
    pub players: Vec<PlayerCard>,
}

/// Asks the computer to go on learning a game of one's own.
#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Practise {
    pub battle: Ingredients,
    /// What it has learned so far, or nothing.
    pub judgement: String,
    pub rounds: u32,
}

/// A picture as a file holds it.
#[derive(Debug, Serialize, TS)]
pub struct Picture {
    pub address: String,
}

/// What a form needs in order to show a file's rules, when special rules may have added to them.
#[derive(Debug, Serialize, TS)]
pub struct RulesForm {
    /// The JSON Schema of `rules`, with the numbers of each of its special rules.
    #[ts(type = "Record<string, unknown>")]
    pub schema: Value,
    /// The rules as they would be if the file did no more than name those special rules, or give their texts.
    #[ts(type = "Record<string, unknown>")]
    pub usual: Value,
}

/// Asks for a position in which a special rule is about to matter.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Rehearse {
    pub battle: Ingredients,
    /// Its key in the battle's `rules.special`.
    pub rule: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Rehearsal {
    /// To begin a new game from.
    #[ts(type = "Record<string, unknown>")]
    pub scenario: Value,
    /// The side to play.
    pub side: engine::Side,
    /// If not, the rule made no difference to the games that were tried, and this is the start of the battle.
    pub matters: bool,
}

/// A battle as it would begin.
#[derive(Debug, Serialize, TS)]
pub struct Opening {
    /// Its choices take in the rows that house rules add. Its `key` is empty unless it is built in.
    pub card: ScenarioCard,
    /// The game's `Scene`, as a spectator would see it before any die is rolled.
    pub scene: Json,
    /// A list of the game's `Terrain`.
    pub terrain: Json,
    pub pictures: engine::Pictures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Scenario,
    HouseRules,
    Army,
    Game,
}

/// A saved file, as the shelf lists it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct FileLabel {
    pub id: String,
    /// The rule set's key.
    pub game: String,
    pub kind: FileKind,
    /// The file's own `name` and `text`. Either may be empty.
    pub name: String,
    pub text: String,
    /// How often it has been saved.
    pub revision: u32,
    /// When it was last saved, in seconds since 1970.
    #[ts(type = "number")]
    pub updated: u64,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SavedFile {
    pub label: FileLabel,
    #[ts(type = "Record<string, unknown>")]
    pub content: Value,
}

/// New content for a saved file.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Rewrite {
    /// The revision that it replaces. If the file has been saved since, the answer is `stale`.
    pub revision: u32,
    #[ts(type = "Record<string, unknown>")]
    pub content: Value,
}
