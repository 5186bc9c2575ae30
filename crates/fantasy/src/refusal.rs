//! Why something is not allowed.

use engine::{C1, C3, Cited, Flaw, RuleId};
use geometry::{Face, Inches, Point};
use language::Objection;

use crate::rules::{F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F16, F17, F18, F19, F21};
use crate::{Effect, Ground, UnitId};

/// Why an action or an edit is refused. None depends on an enemy's secret.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NoSuchUnit,
    NotOnTable(UnitId),
    NotYours(UnitId),
    NotAnEnemy(UnitId),
    NotFinite,
    /// The action belongs to another phase or step.
    NotNow,
    /// The side is being asked only whether it reacts.
    OnlyReacting,
    OffTable {
        at: Point,
    },
    NoRoom {
        other: UnitId,
        at: Point,
    },

    Army(Box<Flaw>),
    ArmyToChoose,
    ScrollsToHandOut,
    NoSuchScroll,
    BlankNeedsSpell,
    NotBlank,
    NoCommander(UnitId),
    HasCommander(UnitId),
    PlacedByScenario(UnitId),
    OutsideZone {
        at: Point,
    },
    NobodyPlaced,
    StillToDeploy(UnitId),

    HasMoved(UnitId),
    GoesNowhere,
    TooFar {
        distance: Inches,
        allowed: Inches,
        at: Point,
    },
    NoRoomToPivot {
        other: Option<UnitId>,
        at: Point,
    },
    InTheWay {
        other: UnitId,
        at: Point,
    },
    EndsInMelee {
        enemy: UnitId,
        at: Point,
    },
    Impassable {
        ground: Ground,
        at: Point,
    },
    ChargePivot {
        degrees: f64,
        most: f64,
    },
    ChargeMisses,
    ChargeFallsShort {
        distance: Inches,
        allowed: Inches,
        at: Point,
    },
    FaceTaken {
        face: Face,
        by: UnitId,
        at: Point,
    },
    NoRoomToSquareUp {
        at: Point,
    },
    Locked(UnitId),
    CannotTurn(UnitId),
    NoRoomToTurn {
        at: Point,
    },
    NoExit,

    CannotShoot(UnitId),
    MovedSoCannotShoot(UnitId),
    HasShot(UnitId),
    NothingToShootAt(UnitId),
    TargetInMelee(UnitId),
    OutOfRange {
        distance: Inches,
        range: Inches,
        at: Point,
    },
    OutOfArc {
        at: Point,
    },
    OutOfSight {
        at: Point,
    },
    HasStruck(UnitId),
    NotInFront {
        unit: UnitId,
        target: Option<UnitId>,
    },
    NoTestDue(UnitId),

    NoPointInReach(UnitId),
    NoSuchDie,
    JinxedDie,
    NoHits(UnitId),
    PointsNotNow,
    TooLateToRally,

    NotHeld,
    OutOfSpellRange {
        distance: Inches,
        range: Inches,
        at: Point,
    },
    SpellNotNow(Effect),
    AlreadyUnder(UnitId, Effect),
    Confused(UnitId),
    NoDieToCome(UnitId),
    NotAttacked(UnitId),
    SwapNeedsTwo,
    OnlySwapsTakeTwo,
    SwapTooFar {
        distance: Inches,
        at: Point,
    },
    SwapCannotStand {
        unit: UnitId,
        at: Point,
    },

    /// A battle with no map takes reports, not moves.
    NoMap,
    HasMap,
    PanicToReport(UnitId),
    OutranksTheLost(UnitId),
    NotAnAttackSpell,
    NoSuchObjective,

    EditOutOfRange {
        most: u16,
    },
    OnlyOnItsReader,
    Special(Objection),
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Refusal {
        Refusal::Special(objection)
    }
}

impl Refusal {
    /// Where on the table it fails, if anywhere in particular.
    pub fn place(&self) -> Option<Point> {
        use Refusal::*;
        match *self {
            OffTable { at }
            | NoRoom { at, .. }
            | OutsideZone { at }
            | TooFar { at, .. }
            | NoRoomToPivot { at, .. }
            | InTheWay { at, .. }
            | EndsInMelee { at, .. }
            | Impassable { at, .. }
            | ChargeFallsShort { at, .. }
            | FaceTaken { at, .. }
            | NoRoomToSquareUp { at }
            | NoRoomToTurn { at }
            | OutOfRange { at, .. }
            | OutOfArc { at }
            | OutOfSight { at }
            | OutOfSpellRange { at, .. }
            | SwapTooFar { at, .. }
            | SwapCannotStand { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl Cited for Refusal {
    fn rule(&self) -> RuleId {
        use Refusal::*;
        match self {
            Special(objection) => objection.rule(),
            OnlyOnItsReader => F16,
            NoSuchUnit | NotOnTable(_) | NotFinite | OffTable { .. } | NoRoom { .. } => C1,
            Army(flaw) => flaw.rule.unwrap_or(F2),
            ArmyToChoose => F2,
            ScrollsToHandOut | NoSuchScroll | BlankNeedsSpell | NotBlank => F3,
            NoCommander(_) | HasCommander(_) => F4,
            NotYours(_) | NotAnEnemy(_) | NotNow => F5,
            PlacedByScenario(_) | OutsideZone { .. } | NobodyPlaced | StillToDeploy(_) => F5,
            HasMoved(_) | GoesNowhere | TooFar { .. } => F6,
            NoRoomToPivot { .. } | InTheWay { .. } | EndsInMelee { .. } => F6,
            ChargePivot { .. } | ChargeMisses | ChargeFallsShort { .. } => F7,
            FaceTaken { .. } | NoRoomToSquareUp { .. } => F7,
            Impassable { .. } => F8,
            Locked(_) | CannotTurn(_) | NoRoomToTurn { .. } => F9,
            CannotShoot(_) | MovedSoCannotShoot(_) | HasShot(_) | TargetInMelee(_) => F10,
            NothingToShootAt(_) | OutOfRange { .. } | OutOfArc { .. } | OutOfSight { .. } => F10,
            HasStruck(_) | NotInFront { .. } => F11,
            NoTestDue(_) => F12,
            NoPointInReach(_) | NoSuchDie | NoHits(_) | PointsNotNow | TooLateToRally => F14,
            NotHeld | OutOfSpellRange { .. } => F16,
            SpellNotNow(_) | AlreadyUnder(..) | Confused(_) | JinxedDie | NoDieToCome(_) | NotAttacked(_) => {
                F17
            }
            SwapNeedsTwo | OnlySwapsTakeTwo | SwapTooFar { .. } | SwapCannotStand { .. } => F17,
            OnlyReacting => F18,
            NoExit | NoSuchObjective => F19,
            PanicToReport(_) | OutranksTheLost(_) => F13,
            NoMap | HasMap | NotAnAttackSpell => F21,
            EditOutOfRange { .. } => C3,
        }
    }
}
