//! What clients send and receive. `docs/protocol.md` lists the routes.

mod campaigns;
mod lab;
mod linked;
mod sharing;
mod workshop;

use std::collections::BTreeMap;

pub use self::lab::*;
pub use campaigns::*;
use engine::{RuleId, Side, Text, odds::Question};
pub use linked::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use sharing::*;
use ts_rs::TS;
use umpire::{
    Json,
    wire::{Frame, LogLine, Outcome, Seat, Still, Undo},
};
pub use workshop::*;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Catalogue {
    pub games: Vec<GameCard>,
}

/// A rule set, and what it comes with.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameCard {
    pub key: String,
    pub title: String,
    pub blurb: String,
    pub designer: String,
    pub credit: String,
    /// The first is the default.
    pub scenarios: Vec<ScenarioCard>,
    /// The computer players. The first is the default.
    pub players: Vec<PlayerCard>,
    pub questions: Vec<Question>,
    pub campaigns: Vec<CampaignCard>,
    pub special_rules: Vec<SpecialCard>,
}

/// A special rule that ships with a game, or a starter.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SpecialCard {
    /// Such as "special/cannibals".
    pub key: String,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScenarioCard {
    /// Such as "hominids/clash".
    pub key: String,
    pub name: String,
    pub text: String,
    pub sides: [String; 2],
    /// What the new-game screen offers to change.
    pub choices: Vec<Choice>,
}

/// A key of a scenario that takes one of a few values.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Choice {
    /// For `Ingredients.set`, such as "sides.0.faction".
    pub key: String,
    pub label: String,
    pub text: String,
    /// The side that it is for, if it is for one.
    pub side: Option<Side>,
    /// The scenario's own value. Null if it has none.
    #[ts(type = "string | boolean | null")]
    pub value: Value,
    pub options: Vec<ChoiceOption>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ChoiceOption {
    #[ts(type = "string | boolean")]
    pub value: Value,
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlayerCard {
    pub name: &'static str,
    pub text: &'static str,
}

/// What a battle is made from.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Ingredients {
    /// The key of a built-in scenario, or the content of a scenario file as JSON.
    #[ts(type = "string | Record<string, unknown>")]
    pub scenario: Value,
    /// The contents of house-rule files, or the keys of built-in special rules, applied in order.
    #[serde(default)]
    #[ts(type = "(string | Record<string, unknown>)[]", optional)]
    pub rules: Vec<Value>,
    /// Settings as `--set` takes them, applied last.
    #[serde(default)]
    #[ts(type = "Record<string, unknown>", optional)]
    pub set: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    pub battle: Ingredients,
    pub seats: [Seat; 2],
    /// Makes the dice repeatable. Without it they cannot be guessed.
    #[ts(optional)]
    pub seed: Option<u32>,
    /// Makes it a linked game: the names of each side's players, one to four, and none for the computer's side.
    #[ts(optional)]
    pub teams: Option<[Vec<String>; 2]>,
    /// Names the players of a game at one screen, in the same way, and deals the pieces among them.
    #[ts(optional)]
    pub players: Option<[Vec<String>; 2]>,
    /// Makes it a game on a real table: it waits for each die to be typed in, and logs the computer's orders.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub own_dice: bool,
}

/// A new game that goes on from an entry of another.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub entry: u32,
    pub seats: [Seat; 2],
}

/// A stored game, as the list of games shows it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Summary {
    pub id: String,
    /// The rule set's key.
    pub game: String,
    /// The scenario's name.
    pub name: String,
    pub sides: [String; 2],
    pub seats: [Seat; 2],
    pub turn: u32,
    pub outcome: Option<Outcome>,
    /// When it was last played, in seconds since 1970.
    #[ts(type = "number")]
    pub updated: u64,
    /// The players' names, if it is a linked game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub teams: Option<[Vec<String>; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub own_dice: bool,
    /// In an own-dice game, the entry at which its table is first set out: where it was begun, reopened or branched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub set_out_at: Option<u32>,
    /// It is a battle on a real table that is only tracked, with no map.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub mapless: bool,
    /// The id of the campaign that it was begun for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub campaign: Option<String>,
    /// Its campaign has taken its result, so it can no longer be undone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub counted: bool,
}

/// All that a viewer needs in order to sit down at a game.
#[derive(Debug, Serialize, TS)]
pub struct Sitting {
    pub summary: Summary,
    /// The seat that this is seen from. Null for a spectator.
    pub seat: Option<Side>,
    /// Whether the game hides anything from a side.
    pub has_secrets: bool,
    /// A list of the game's `Terrain`. It never changes, and is in no scene.
    pub terrain: Json,
    /// The addresses of the user's own pictures: `table`, and those that a scene's pieces name.
    pub pictures: engine::Pictures,
    /// The seat's standing orders, as the game's `Orders`.
    pub orders: Option<Json>,
    pub log: Vec<LogLine>,
    /// The entries to stop at when stepping through the game.
    pub steps: Vec<u32>,
    pub now: Still,
    pub undo: Option<Undo>,
    /// In the shared view: both sides' standing orders.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub both_orders: Option<[Json; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub reactions: Option<Reactions>,
    /// With both `seat` and `shared`: the table at each chance that the seat is offered in `reactions`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Still>>", optional)]
    pub moments: Vec<Still>,
    /// Who is in it, if it is played at one screen and they have names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub named: Option<NamedPlayers>,
    /// Who is in it, if it is a linked game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub company: Option<Company>,
}

/// What has happened since the entry that a viewer last saw.
#[derive(Debug, Serialize, TS)]
pub struct Update {
    /// To animate in order. Entries with nothing to show have no frame.
    pub frames: Vec<Frame>,
    /// The last entry that `frames` covers. If it is less than `now.entry`, more is to come.
    pub through: u32,
    pub now: Still,
    pub undo: Option<Undo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub reactions: Option<Reactions>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub named: Option<NamedPlayers>,
}

/// The named players at one screen. A player is known by a place in `players`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NamedPlayers {
    /// The first side's, then the second's.
    pub players: Vec<NamedPlayer>,
    /// Who has which piece, on each side that has more than one player.
    pub pieces: Vec<Holding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NamedPlayer {
    pub name: String,
    pub side: Side,
    /// The game is waiting for this player.
    pub awaited: bool,
}

/// In the shared view: chances to play a secret that are on offer beside what is due. They depend on no secret.
#[derive(Debug, Serialize, TS)]
pub struct Reactions {
    pub sides: Vec<Side>,
    /// The game's `Scene` at the dice that carrying on would roll, if that would pass any of the chances.
    pub coming: Option<Json>,
}

/// A message on a game's WebSocket.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    Update {
        update: Box<Update>,
    },
    /// The socket closes after this.
    Problem {
        problem: Problem,
    },
    /// In a linked game: at once, whenever it changes, and every 20 seconds as a sign of life.
    Company {
        company: Box<Company>,
    },
    /// In a linked game: all that is kept at once, and then each new line.
    Chat {
        remarks: Vec<Remark>,
    },
    /// In a linked game: a player points at the table.
    Pointing {
        player: u8,
        pointing: Pointing,
    },
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub seat: Side,
    /// The entry that this answers: `now.entry`.
    pub entry: u32,
    /// The game's `Action`.
    pub action: Json,
    /// It comes from a shared screen, so the game does not stop for a chance that it can offer in `Reactions`.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub shared: bool,
    /// Acts at the entry of one of the seat's `moments`. It implies `shared`.
    #[ts(optional)]
    pub at: Option<u32>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TakeBack {
    pub seat: Side,
    pub entry: u32,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Resign {
    pub seat: Side,
}

/// Answers the die that is due in an own-dice game.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Rolled {
    pub entry: u32,
    /// What the real die showed. Without it, the program rolls.
    #[ts(optional)]
    pub face: Option<u8>,
    /// The program also rolls any dice that follow, until someone has to decide.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub rest: bool,
    /// As in `Act`.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub shared: bool,
}

/// A change by the umpire's hand.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Amend {
    /// Who asks. Only a linked game needs it.
    #[ts(optional = nullable)]
    pub seat: Option<Side>,
    pub entry: u32,
    /// The game's `Edit`.
    pub edit: Json,
}

/// A position, as a scenario that starts there.
#[derive(Debug, Serialize, TS)]
pub struct Snapshot {
    /// The entry that it is of: earlier than the one asked for, if a roll or a reply was pending there.
    pub entry: u32,
    #[ts(type = "Record<string, unknown>")]
    pub scenario: Value,
    /// The same, as the text of a scenario file.
    pub toml: String,
}

/// The server is answering, and its database is sound.
#[derive(Debug, Serialize, TS)]
pub struct Health {
    pub version: &'static str,
    /// Whether the request came from the server's owner.
    pub owner: bool,
}

/// Lets one of two computer players make its next decision.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub entry: u32,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    /// Null for a spectator.
    pub seat: Option<Side>,
    /// The game's `Query`. The answer is its `Preview`.
    pub query: Json,
    /// With no `seat`, it is asked from the shared view.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub shared: bool,
    /// Asks about the entry of one of the seat's `moments`.
    #[ts(optional)]
    pub at: Option<u32>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewOrders {
    pub seat: Side,
    /// The game's `Orders`.
    pub orders: Json,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct AskHint {
    pub seat: Side,
    pub entry: u32,
}

/// What the computer would do in a person's place.
#[derive(Debug, Serialize, TS)]
pub struct Hint {
    /// The game's `Action`, ready to send.
    pub action: Json,
    /// The action in words.
    pub order: Text,
    /// Why, in one line.
    pub reason: Text,
    /// The seat's chance of winning after it, from 0 to 1. Null if there was no other choice.
    pub chance: Option<f64>,
}

/// A change is stored. `entry` is the newest, after any dice that followed.
#[derive(Debug, Serialize, TS)]
pub struct Confirmed {
    pub entry: u32,
    /// Set in a linked game when the request is stored but waits for another player to agree.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub pending: bool,
}

/// Why a request failed. Nothing has changed.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Problem {
    pub kind: ProblemKind,
    /// The cause, in plain words.
    pub error: String,
    /// For a refusal: the same words with their lengths and names marked, and the rule.
    pub text: Option<Text>,
    pub rule: Option<RuleId>,
    /// For a bad file: what to do about it, and the keys that lead to the cause.
    pub help: Option<String>,
    pub path: Option<String>,
    /// For a mistake in a rules file: where in its text it begins and ends, in UTF-16 units.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub span: Option<[u32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    /// The request or a file in it cannot be understood. Status 400.
    Malformed,
    /// It is not this client's to do or see. Status 403.
    Forbidden,
    /// Status 404.
    NotFound,
    /// It answers an entry that is no longer the newest. Status 409.
    Stale,
    /// The game is waiting for something else. Status 409.
    NotDue,
    /// The rules do not allow it. Status 422.
    Refused,
    /// The request is bigger than the limit. Status 413.
    TooLarge,
    /// A limit on rate, connections or games has been reached. Status 429.
    Busy,
    /// The database could not be read or written. Status 503.
    Storage,
    /// A fault in Sandtable. Status 500.
    Fault,
}
