//! The journal: everything that was done in a game, in order. It only grows.

use engine::{RuleId, Side, Text, Viewer, Weight};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::{
    Rejection,
    wire::{Handling, Outcome},
};

/// A value of one of a game's own types, kept as the text of its JSON.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(type = "unknown")]
pub struct Json(Box<RawValue>);

impl Json {
    pub fn of(value: &impl Serialize) -> Json {
        Json(
            serde_json::value::to_raw_value(value)
                .expect("game data has no map with keys other than strings"),
        )
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }

    pub fn parse<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.0.get())
    }

    /// Parses what a client sent. `what` is a noun for the error, such as "action".
    pub fn read<T: DeserializeOwned>(&self, what: &str) -> Result<T, Rejection> {
        self.parse()
            .map_err(|error| Rejection::Malformed(format!("this game cannot read the {what}: {error}")))
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Json) -> bool {
        self.0.get() == other.0.get()
    }
}

/// One thing that was done. Its number is its place in the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// Entry 0, which carries the opening of the log.
    Start,
    Action {
        side: Side,
        by: Hand,
        action: Json,
    },
    Roll {
        face: u8,
        faces: u8,
        side: Option<Side>,
        secret: bool,
        source: Source,
    },
    Draw {
        outcome: Json,
        source: Source,
    },
    Edit {
        edit: Json,
    },
    /// The game goes back to how it stood after entry `to`.
    Undo {
        to: u32,
    },
    /// The entries before this one no longer replay, so play goes on from this record's position.
    Resume,
    Resign {
        side: Side,
    },
}

impl Entry {
    /// Whether the rules applied it. The board after any other entry is a checkpoint, and has no events.
    pub fn is_a_step(&self) -> bool {
        !matches!(self, Entry::Start | Entry::Undo { .. } | Entry::Resume | Entry::Resign { .. })
    }

    /// Whether it took one from the game's count of seeded draws.
    pub fn is_seeded(&self) -> bool {
        matches!(
            self,
            Entry::Roll { source: Source::Seeded, .. } | Entry::Draw { source: Source::Seeded, .. }
        )
    }
}

/// Who chose an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    Person,
    Computer,
    /// A person's standing orders.
    Orders,
}

/// Where an outcome came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// This game's seed, by way of the physics if it is a toss.
    Seeded,
    /// A real die.
    Typed,
    /// Another game: the one that this branched from, or one in a playtest.
    Copied,
}

/// An entry, with all that must stay readable if the rules code changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub entry: Entry,
    /// The log as it was told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<Line>,
    /// At the start of a phase: how the position differs from the last one in the journal, or at first from the scenario.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Json>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Box<Outcome>>,
    /// Whether it showed someone a secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reveals: bool,
}

/// A line of the log, and who was told it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub rule: Option<RuleId>,
    pub text: Text,
    pub weight: Weight,
    /// The first side, the second side, spectators. Left out when it is all three.
    #[serde(default = "everyone", skip_serializing_if = "is_everyone")]
    pub told: [bool; 3],
    /// It is an order to carry out on a real table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub order: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handling: Option<Handling>,
}

impl Line {
    /// A note by the umpire, to everyone.
    pub fn note(text: Text) -> Line {
        Line { rule: None, text, weight: Weight::Plain, told: everyone(), order: false, handling: None }
    }

    pub fn order(text: Text, handling: Option<Handling>) -> Line {
        Line { order: true, handling, ..Line::note(text) }
    }

    pub fn is_for(&self, viewer: Viewer) -> bool {
        self.told[viewer.side().map_or(2, Side::index)]
    }
}

fn everyone() -> [bool; 3] {
    [true; 3]
}

fn is_everyone(told: &[bool; 3]) -> bool {
    *told == everyone()
}
