//! What special rules add to any game's table.

use engine::{RuleId, Side, Text, odds::Exact};
use geometry::Point;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Chance;

/// A special rule's action, or the answer to its question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "SpecialOrder")]
pub struct Order {
    /// The action's name. An answer has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub action: Option<String>,
    /// What is chosen, in order. An action's own piece comes first. An answer with nothing declines.
    #[serde(default)]
    pub with: Vec<Pick>,
}

impl Order {
    /// As the lab counts it. An answer to a rule's question is not counted.
    pub fn as_a_choice(&self) -> Option<String> {
        self.action.as_ref().map(|name| format!("use {name}"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "a piece's id, a whole number, a place [x, y], a word, true or false")]
#[ts(rename = "SpecialPick")]
pub enum Pick {
    Truth(bool),
    /// Or a piece's id.
    Number(i32),
    Place(Point),
    Word(String),
}

impl Order {
    /// The piece that takes the action.
    pub fn piece(&self) -> Option<u16> {
        match (&self.action, self.with.first()) {
            (Some(_), Some(&Pick::Number(id))) => id.try_into().ok(),
            _ => None,
        }
    }

    /// The last thing that is chosen, if it is a place.
    pub fn place(&self) -> Option<Point> {
        if let Some(&Pick::Place(at)) = self.with.last() { Some(at) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SpecialScene {
    /// Those that the viewer may begin now.
    pub actions: Vec<Offered>,
    /// Whether a rule is asking the viewer something. A `special` query with no `action` gives the choices.
    pub is_asked: bool,
    /// The name of the phase that is being played, if a rule has added it.
    pub phase: Option<String>,
    pub tokens: Vec<Token>,
    /// For each rule that went wrong and was switched off, where and why.
    pub troubles: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SpecialAction")]
pub struct Offered {
    pub name: String,
    pub rule: RuleId,
    /// Those that can take it.
    pub pieces: Vec<u16>,
}

/// A counter or a mark, on a piece, on a side, or with neither on the table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SpecialToken")]
pub struct Token {
    pub name: String,
    /// A mark has none.
    pub value: Option<String>,
    pub piece: Option<u16>,
    pub side: Option<Side>,
    pub rule: RuleId,
}

/// How far an [`Order`] has got.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ChoosingOf")]
pub struct Choosing<Action> {
    pub rule: RuleId,
    /// What is to be chosen next, if anything.
    pub wants: Option<Wants>,
    /// All that may be chosen. Of places it has only some, and any other can be asked about.
    pub choices: Vec<Choice<Action>>,
    /// Those of the order itself, once it is whole.
    pub odds: Vec<Chance>,
    pub mean_hits: Option<Exact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Wants {
    Piece,
    Place,
    /// One of a list.
    Word,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ChoiceOf")]
pub struct Choice<Action> {
    /// To add to the order's `with`.
    pub pick: Pick,
    pub text: Text,
    pub odds: Vec<Chance>,
    pub mean_hits: Option<Exact>,
    /// What to send, if this makes the order whole.
    pub action: Option<Action>,
}
