//! What happens.

use engine::{C2, C3, Cited, RuleId, Side};
use geometry::{Facing, Inches, Point};
use language::Happening;
use serde::Serialize;
use ts_rs::TS;

use crate::Edit;
use crate::rules::{T1, T3, T4, T5};
use crate::state::Ending;

#[derive(Clone, Debug, PartialEq, Hash, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A turn, or with a side a go.
    Began {
        turn: u32,
        side: Option<Side>,
    },
    /// With `points` left. A piece that is sold back has no event but this.
    Mustered {
        side: Side,
        kind: u8,
        is_bought: bool,
        points: u32,
    },
    /// It has come onto the table, or has been set down elsewhere.
    Placed {
        piece: u16,
        at: Point,
        facing: Facing,
    },
    /// A piece begins one of the game's actions, which is at that place in their list.
    Acted {
        piece: u16,
        action: u8,
        target: Option<u16>,
        rule: RuleId,
    },
    /// By its own action, if it has one, and otherwise by a rule.
    Moved {
        piece: u16,
        path: Vec<Point>,
        facing: Facing,
        cost: Inches,
        action: Option<u8>,
        rule: Option<RuleId>,
    },
    Fell {
        piece: u16,
        at: Option<Point>,
        by: Option<u16>,
    },
    Left {
        piece: u16,
    },
    /// Only its own side is told which.
    Dealt {
        side: Side,
        card: Option<u8>,
    },
    Played {
        side: Side,
        card: u8,
    },
    /// One piece, or with none the side, does no more in this phase.
    Passed {
        side: Side,
        piece: Option<u16>,
        phase: u8,
    },
    Edited {
        edit: Edit,
    },
    Ended {
        winner: Option<Side>,
        ending: Ending,
    },
    Special(Happening),
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Event {
        Event::Special(happening)
    }
}

impl Cited for Event {
    fn rule(&self) -> RuleId {
        match *self {
            Event::Began { .. } | Event::Placed { .. } | Event::Passed { .. } => C2,
            Event::Mustered { .. } => T3,
            Event::Acted { rule, .. } => rule,
            Event::Moved { rule, .. } => rule.unwrap_or(T1),
            Event::Dealt { .. } | Event::Played { .. } => T4,
            Event::Edited { .. } => C3,
            Event::Fell { .. } | Event::Left { .. } | Event::Ended { .. } => T5,
            Event::Special(ref happening) => happening.rule,
        }
    }
}
