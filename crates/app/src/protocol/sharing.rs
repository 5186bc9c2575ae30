//! What is passed round as a link, and what keeps a browser's games.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::store::backup::Contents;

/// Something to share: as a link if it can be one, and always as a file.
#[derive(Debug, Serialize, TS)]
pub struct Parcel {
    pub link: Option<String>,
    pub why_not: Option<WhyNoLink>,
    /// Of the file.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WhyNoLink {
    /// The installed program has not been told the address of a site.
    NoSite,
    TooLong,
    /// It is a position from the middle of a game, with something hidden in it.
    Secret,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Received {
    /// A whole link, or what follows its `#`.
    pub link: String,
}

/// What a link holds. It has been checked, and not stored.
#[derive(Debug, Serialize, TS)]
pub struct Shared {
    pub kind: SharedKind,
    /// The rule set's key.
    pub game: String,
    pub name: String,
    pub text: String,
    /// If it is a file, its content, and the same as text.
    #[ts(type = "Record<string, unknown> | null")]
    pub content: Option<Value>,
    pub file: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SharedKind {
    Scenario,
    HouseRules,
    Army,
    /// House rules that are one special rule and nothing else.
    SpecialRule,
    Campaign,
    /// The rules of a whole game.
    OwnGame,
    /// A finished one.
    Game,
    /// A game that a lab report cites.
    Example,
}

/// How the browser edition's database stands.
#[derive(Debug, Serialize, TS)]
pub struct Keeping {
    /// False if it is only in memory, since the browser gives the page nowhere to keep it.
    pub is_kept: bool,
    /// Null if it cannot be opened, and then `trouble` says why.
    pub contents: Option<Contents>,
    pub trouble: Option<String>,
    /// What the last restore replaced.
    pub earlier: Option<Contents>,
}
