//! The questions, and the parts of their answers, that only this game has.

use engine::{Key, odds::Exact};
use serde::{Deserialize, Serialize};
use tabletop::{Nothing, Refused};
use ts_rs::TS;

use crate::{Action, Army, Bill, Report, SwapWith, UnitId};

/// A unit whose go it is not is shown as it will be at the start of its next. Dragged with no `facing`, a unit ends
/// facing the way that it went, and the answer's `targets` are those that it could shoot at from there.
pub type Query = tabletop::Query<UnitId, Nothing, OwnQuery>;
pub type Preview = tabletop::Preview<UnitId, Action, OwnPreview, Nothing>;
pub type Move = tabletop::Move<UnitId, Action, Nothing>;
/// An attack has the odds of "Rout": that it and the test after it remove the target, with no points spent and no
/// more scrolls read.
pub type Target = tabletop::Target<UnitId, Action>;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum OwnQuery {
    /// A scroll is picked up. Fills `areas`, and `targets` with every unit of the right side. With a `target`
    /// it fills `action` and `refusal`, except that a swap then lists the partners as `targets`, and needs
    /// `swap` as well to fill `action` and `placements`.
    Cast {
        commander: UnitId,
        spell: Key,
        #[ts(optional)]
        target: Option<UnitId>,
        #[ts(optional)]
        swap: Option<SwapWith>,
    },
    /// Fills `placements` with where each unit that is free to move would be, straight ahead at the pace of the
    /// slowest. Those in front come first. Whether each has room is for a `drag` to say.
    Advance,
    /// The dice of a morale test are down. Fills `remedies`.
    Dice,
    /// A list in the army builder. Fills `army`, and `action` if it is legal.
    Muster { army: Box<Army> },
    /// With no map, a report about to be made. Fills `action` or `refusal`, and `targets` for an attack.
    Report { report: Report },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct OwnPreview {
    /// The chance that the selected unit would pass a test now, with no points spent.
    pub hold: Option<Exact>,
    pub remedies: Vec<Remedy>,
    pub army: Option<ArmyReport>,
}

/// One command point spent on a morale test.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Remedy {
    pub action: Action,
    /// The chance that the unit then holds, with no more than `points` spent in all.
    pub hold: Exact,
    /// 1, unless no one point could save the unit. Then it is all the points in reach.
    pub points: u16,
}

/// The army builder's running total.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ArmyReport {
    pub bill: Bill,
    pub budget: u16,
    /// Every reason why the list is not legal.
    pub reasons: Vec<Refused>,
}

/// What a side of a scenario file costs, whether or not it is within its budget.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ArmyEntry {
    /// Such as `sides.0`.
    pub path: String,
    pub bill: Bill,
}
