//! "What if?", and its answer.

use engine::odds::Exact;
use engine::{Key, RuleId, Text};
use geometry::{Face, Facing, Inches, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, Army, Bill, Placing, Pose, Report, SwapWith, UnitId};

/// A question from the table. Any viewer may ask about any unit at any step. A unit whose go it is not is
/// shown as it will be at the start of its next. An answer holds an action only if the viewer may send it.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Query {
    /// A unit is selected. Fills `areas`, `targets`, `moves` and `hold`.
    Select { unit: UnitId },
    /// A unit is dragged, to deploy, move or charge. With no `facing` it ends facing the way it went, so to
    /// pivot on the spot give its own place and a facing. Dragging onto an enemy is a charge. Fills `drag`,
    /// `action` and `refusal`, and `targets` with what it would then strike, or could shoot at next turn.
    Drag {
        unit: UnitId,
        to: Point,
        #[serde(default)]
        #[ts(optional)]
        facing: Option<Facing>,
    },
    /// A selected unit points at an enemy: a charge, a shot or a strike, by the phase. Fills `targets` with
    /// that one, `action` and `refusal`, and `drag` for a charge.
    Aim { unit: UnitId, target: UnitId },
    /// A scroll is picked up. Fills `areas`, and `targets` with every unit of the right side. With a `target`
    /// it fills `action` and `refusal`, except that a swap then lists the partners as `targets`, and needs
    /// `swap` as well to fill `action` and `placings`.
    Cast {
        commander: UnitId,
        spell: Key,
        #[serde(default)]
        #[ts(optional)]
        target: Option<UnitId>,
        #[serde(default)]
        #[ts(optional)]
        swap: Option<SwapWith>,
    },
    /// The dice of a morale test are down. Fills `remedies`.
    Dice,
    /// A line of battle for the units not yet deployed, or for all if none is left. Fills `placings` and
    /// `action`.
    Deployment,
    /// A list in the army builder. Fills `army`, and `action` if it is legal.
    Muster { army: Box<Army> },
    /// With no map, a report about to be made. Fills `action` or `refusal`, and `targets` for an attack.
    Report { report: Report },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Preview {
    /// A line that sums it up, for a tooltip or a screen reader.
    pub text: Text,
    /// What letting go, or clicking, should send.
    pub action: Option<Action>,
    /// Why what was asked cannot be done. A drag can have this and an `action` too, which then goes as near
    /// as the rules allow.
    pub refusal: Option<Refused>,
    pub areas: Vec<Area>,
    pub targets: Vec<Target>,
    /// Moves worth offering in a list, for play without a pointer.
    pub moves: Vec<Move>,
    pub drag: Option<Move>,
    pub placings: Vec<Placing>,
    /// The chance that the selected unit would pass a test now, with no points spent.
    pub hold: Option<Exact>,
    pub remedies: Vec<Remedy>,
    pub army: Option<ArmyReport>,
}

/// A closed shape to shade on the table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Area {
    pub kind: AreaKind,
    pub outline: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AreaKind {
    /// Where the unit's centre can get to.
    Move,
    /// What its front could reach in a charge, if nothing were in the way.
    Charge,
    /// Its range and arc, before anything blocks sight.
    Shot,
    /// Its commander's points reach any base that this touches.
    Command,
    Spell,
    /// Where it may deploy.
    Zone,
}

/// Something that might be done to another unit.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Target {
    pub unit: UnitId,
    /// Between the two bases.
    pub distance: Inches,
    /// Such as "Charge Levies in the flank: D6+2, doubled for the flank".
    pub text: Text,
    /// The face that would be charged or struck.
    pub face: Option<Face>,
    /// A shot's line of sight.
    pub sight: Option<[Point; 2]>,
    /// Every attack that could be made has them.
    pub odds: Option<AttackOdds>,
    pub action: Option<Action>,
    pub refusal: Option<Refused>,
}

/// With no points spent and no more scrolls read.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AttackOdds {
    pub mean_hits: Exact,
    /// The chance that this attack and the test after it remove the target.
    pub rout: Exact,
}

/// A deployment, a move or a charge.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Move {
    /// Such as "Knights: wheel 30° left, advance 9″, into the flank of Levies".
    pub text: Text,
    /// The poses that it goes through, from where it stands to `to`.
    pub path: Vec<Pose>,
    pub to: Pose,
    pub distance: Inches,
    pub allowance: Inches,
    pub snap: Option<Snap>,
    pub action: Option<Action>,
}

/// Why a move does not end exactly under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Snap {
    /// Squared up with an enemy.
    Contact,
    FullReach,
    /// Clear of a base, terrain, or the edge of the table or zone.
    Clear,
    /// Off by the exit edge.
    Exit,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Refused {
    pub text: Text,
    pub rule: RuleId,
    /// Where it fails, if it fails at a place.
    pub at: Option<Point>,
}

/// One command point spent on a morale test.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Remedy {
    pub action: Action,
    /// The chance that the unit then holds, with no more spent.
    pub hold: Exact,
}

/// The army builder's running total.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ArmyReport {
    pub bill: Bill,
    pub budget: u16,
    /// Every reason why the list is not legal.
    pub reasons: Vec<Refused>,
}
