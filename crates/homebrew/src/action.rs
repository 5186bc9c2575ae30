//! What players and the umpire ask for.

use engine::Key;
use geometry::{Facing, Point};
use language::Order;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a player asks to do. Scenes and previews carry these ready to send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// T3: buys one piece.
    Recruit { kind: Key },
    /// T3: sells back one that has just been bought.
    Dismiss { piece: u16 },
    /// C2: puts one piece in the deployment zone.
    Deploy { piece: u16, at: Point, facing: Facing },
    /// C2: draws up all who are still waiting, in rows.
    DeployAll,
    /// T1: takes the action of that name, or with none answers a rule, by moving to `to` with a bend at each of `via`.
    Move {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        action: Option<String>,
        piece: u16,
        to: Point,
        #[serde(default)]
        via: Vec<Point>,
        /// With none it does not turn.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        facing: Option<Facing>,
    },
    /// Does no more with one piece in this phase.
    Rest { piece: u16 },
    /// Ends the phase, or the buying.
    Pass,
    /// Any other action of the game, or the answer to a rule's question.
    Special(Order),
}

impl From<Order> for Action {
    fn from(order: Order) -> Action {
        Action::Special(order)
    }
}

impl Action {
    /// The piece that takes it.
    pub(crate) fn piece(&self) -> Option<u16> {
        match *self {
            Action::Deploy { piece, .. }
            | Action::Move { action: Some(_), piece, .. }
            | Action::Rest { piece } => Some(piece),
            Action::Special(ref order) => order.piece(),
            _ => None,
        }
    }
}

/// A change by the umpire's hand (C3).
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// Puts a piece somewhere else, and stands it up if it had fallen.
    Move {
        piece: u16,
        to: Point,
        facing: Facing,
    },
    /// Sets one of its counters, or with 0 or 1 a mark.
    Count {
        piece: u16,
        counter: String,
        value: i32,
    },
    Remove {
        piece: u16,
    },
}
