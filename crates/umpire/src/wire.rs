//! What a viewer is told of a game. Scenes, events and films are the game's own types.

use engine::{Moment, RuleId, Side, Text, Weight};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Json;

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Seat {
    Person {},
    /// `player` is a name from the catalogue, such as "drill".
    Computer {
        player: String,
    },
}

impl Seat {
    pub fn computer(&self) -> Option<&str> {
        if let Seat::Computer { player } = self { Some(player) } else { None }
    }
}

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Due {
    Decide {
        side: Side,
    },
    /// `purpose` completes "Roll a D6 for …".
    Roll {
        faces: u8,
        side: Option<Side>,
        purpose: std::borrow::Cow<'static, str>,
        rule: RuleId,
        secret: bool,
    },
    Draw,
    Over(Outcome),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// Null for a draw.
    pub winner: Option<Side>,
    /// A short label, such as "Enemy wiped out".
    pub way: String,
    pub rule: RuleId,
    /// Turns begun.
    pub turns: u32,
    /// Who won and why, in a sentence.
    pub text: Text,
}

/// The table as it stood after one entry of the journal.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Still {
    pub entry: u32,
    pub moment: Moment,
    pub due: Due,
    pub prompt: Text,
    /// The game's `Scene`.
    pub scene: Json,
}

/// One entry of the journal, to animate: its events, and the table after them.
#[derive(Debug, Serialize, TS)]
pub struct Frame {
    pub after: Still,
    /// The game's `Event`s, in order.
    pub events: Vec<Json>,
    pub log: Vec<LogLine>,
    /// Whether this entry is a draw, for which the game may have a film.
    pub drawn: bool,
    /// Set by an undo: the entry that the game went back to. Lines after that one are now undone.
    pub back_to: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LogLine {
    pub entry: u32,
    /// Null for a note by the umpire, such as an undo.
    pub rule: Option<RuleId>,
    pub text: Text,
    pub weight: Weight,
    /// It was taken back. The log only grows, so it stays, struck through.
    pub undone: bool,
    /// Set in an own-dice game on an order, which a person is to carry out on the real table.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub order: bool,
    /// Set on an order that calls for more than a die or a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub handling: Option<Handling>,
}

/// What an order does with the first piece that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Handling {
    /// Moves it, puts it down or takes it off.
    Move,
    /// Returns it to how it was before an undo. It is still to be done even if a further undo strikes it out.
    PutBack,
}

/// An undo that is possible now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Undo {
    /// The entry that it would go back to.
    pub to: u32,
    /// False if it would take back a die, a revealed secret or the other side's choice.
    pub fair: bool,
}

/// The dice of one kind that one side has rolled, those that were later taken back included.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DiceTally {
    /// Null for dice that were nobody's.
    pub side: Option<Side>,
    /// How often each face came up, from 1. Its length is the die's number of faces.
    pub counts: Vec<u32>,
    pub rolled: u32,
    pub mean: f64,
    /// The mean of a fair die.
    pub expected: f64,
    /// The mean of so many fair dice lies between these about 19 times in 20, by the normal approximation.
    pub usual: [f64; 2],
}

impl Due {
    pub fn outcome(self) -> Option<Outcome> {
        if let Due::Over(outcome) = self { Some(outcome) } else { None }
    }
}
