//! What a player may ask to do, and what an umpire may change.

use engine::{Key, Side};
use geometry::{Facing, Point};
use language::Order;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::Board;
use crate::{Army, UnitId};

/// What a player asks to do. A commander is named by the id of his unit.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")] #[ts(optional)])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// F2: chooses the army. Only its troops, names, commanders and scroll orders are read.
    Muster { army: Box<Army> },
    /// F3: hands one of the delivered scrolls to a commander. A blank needs the `spell` that it becomes.
    Give { scroll: u8, commander: UnitId, spell: Option<Key> },
    /// F4: during deployment, moves a commander and his scrolls to another unit.
    Attach { commander: UnitId, unit: UnitId },
    /// F5: sets units down, or moves ones that were set down already. `pass` ends the deployment.
    Deploy { placings: Vec<Placing> },
    /// F6: pivots toward `to`, goes straight there, and pivots to `facing`.
    Move { unit: UnitId, to: Point, facing: Facing },
    /// Gives up the rest of a unit's movement in this go. It does not count as moving.
    Stay { unit: UnitId },
    /// F7: pivots to `heading` and goes into contact. With no heading, any that works is taken.
    Charge { unit: UnitId, target: UnitId, heading: Option<Facing> },
    /// F9: turns to face the one enemy on its flank or rear.
    Turn { unit: UnitId },
    /// F19: marches straight off the side's exit edge.
    Leave { unit: UnitId },
    /// F10.
    Shoot { unit: UnitId, target: UnitId },
    /// F11.
    Strike { unit: UnitId, target: UnitId },
    /// F12: takes this unit's morale test next.
    Test { unit: UnitId },
    /// F14: re-rolls one of the dice just rolled, counted from 0. With no commander named, the one in
    /// reach who has the most points pays.
    Reroll { die: u8, commander: Option<UnitId> },
    /// F14: spends a point to remove hits.
    Rally { unit: UnitId, commander: Option<UnitId> },
    /// F16: reads a scroll. A fireball's target is the enemy shot at, and a swap's is the friend.
    Cast { commander: UnitId, spell: Key, target: UnitId, swap: Option<SwapWith> },
    /// F21: says what happened on the real table, in a battle with no map.
    Report { report: Report },
    /// Goes on: ends the deployment or the phase, declines to react, or lets the dice stand. Strikes
    /// and morale tests cannot be skipped, so there it takes them in file order.
    Pass,
    /// A special rule's action, or the answer to its question.
    Special(Order),
}

impl From<Order> for Action {
    fn from(order: Order) -> Action {
        Action::Special(order)
    }
}

impl Action {
    /// The units whose player takes this action, when a team shares an army.
    pub(crate) fn actors(&self, board: Board) -> Vec<u16> {
        use Action::*;
        let units = match *self {
            Deploy { ref placings } => placings.iter().map(|placing| placing.unit).collect(),
            Move { unit, .. } | Stay { unit } | Charge { unit, .. } | Turn { unit } | Leave { unit } => {
                vec![unit]
            }
            Shoot { unit, .. } | Strike { unit, .. } | Test { unit } | Rally { unit, .. } => vec![unit],
            Give { commander, .. } | Attach { commander, .. } | Cast { commander, .. } => vec![commander],
            Report { report: self::Report::Attack { unit, .. } } => vec![unit],
            Reroll { .. } => board.state.throw.iter().map(|throw| throw.unit).collect(),
            Special(ref order) => return order.piece().into_iter().collect(),
            Muster { .. } | Report { .. } | Pass => Vec::new(),
        };
        units.into_iter().map(u16::from).collect()
    }
}

/// F21: what only the real table can tell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Report {
    /// A shot or a strike, by the phase. With a `scroll`, it is that fireball of the unit's commander.
    Attack {
        unit: UnitId,
        target: UnitId,
        /// The target is in cover from a shot, or has the ground in melee.
        cover: bool,
        /// A strike is on a flank or the rear.
        flank: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        scroll: Option<Key>,
    },
    /// F13: the friends who were near the unit that has just been lost. `pass` says that none were.
    Panic { units: Vec<UnitId> },
    /// F19: who now holds an objective, which is counted from 0.
    Hold { objective: u8, holder: Option<Side> },
    /// F18: figures have been moved, or are about to be, and the enemy wants to read a scroll.
    Moved,
}

/// Where one unit deploys.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub unit: UnitId,
    pub at: Point,
    pub facing: Facing,
}

/// The other half of a swap. A unit whose facing is left out keeps its own if there is room, and
/// otherwise takes that of the unit it replaces.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")] #[ts(optional)])]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SwapWith {
    pub other: UnitId,
    /// The friend's facing in its new place.
    pub facing: Option<Facing>,
    pub other_facing: Option<Facing>,
}

/// C3: a change by the umpire's hand.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// Puts a unit anywhere that it can stand, even one that was off the table.
    Place { unit: UnitId, at: Point, facing: Facing },
    /// Sets a unit's hits, without causing a test.
    Hits { unit: UnitId, hits: u16 },
    /// Sets the points of the commander with a unit.
    Points { unit: UnitId, points: u8 },
    /// Takes a unit off as lost, without causing panic.
    Remove { unit: UnitId },
}
