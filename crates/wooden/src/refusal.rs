//! Why something is not allowed.

use engine::{C1, C2, C3, Cited, RuleId};
use geometry::{Inches, Point};
use language::Objection;

use crate::rules::{W1, W2, W3, W4, W5, W6, W7, W8, W9, W13};
use crate::{Formation, Troop, UnitId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotNow,
    NoSuchUnit,
    NotYours(UnitId),
    HasActed(UnitId),
    NobodyStanding(UnitId),
    Busy(UnitId), // Part-way through its activation.

    AlreadyDeployed(UnitId),
    OutsideZone { at: Point },
    MustDeploy(UnitId),

    OffTable { at: Point },
    TooManyLegs,
    TooFar { troop: Troop, formation: Formation, reach: Inches, at: Point },
    CrossesBlock { at: Point },
    CrossesEnemy { enemy: UnitId, at: Point },
    OnBlock { at: Point },
    OnUnit { other: UnitId, at: Point },
    TooClose { enemy: UnitId, at: Point },
    InsideSquare { square: UnitId, at: Point },

    BasicGame,
    NoSuchFormation { troop: Troop, formation: Formation },
    SquareStays,
    TooFewForSquare,
    NoShelter,
    ShelterTooFar { square: UnitId },

    CannotCharge(Troop),
    NoSuchTarget,
    OutsideChargeArc { target: UnitId },
    ChargeTooFar { target: UnitId, distance: Inches, reach: Inches, at: Point },

    CommanderCannotFire,
    InColumn,
    NoGun,
    NoEnemyInArc,
    NotInArcOfFire,
    NoCavalry,
    NotANumber,
    TooFast { speed: f64 },
    NoSpeed,
    BadHeight,
    NotUnderhand,
    OutsideArc { degrees: f64 },
    NotAtCavalry,
    BadLanding(&'static str),

    NoCommanderNear(UnitId),
    FullStrength(UnitId),
    NoRoom(UnitId),

    BadEdit(&'static str),
    Special(Objection),
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Refusal {
        Refusal::Special(objection)
    }
}

impl Refusal {
    /// The place on the floor where it fails, if there is one.
    pub fn place(&self) -> Option<Point> {
        use Refusal::*;
        match *self {
            OutsideZone { at }
            | OffTable { at }
            | TooFar { at, .. }
            | CrossesBlock { at }
            | CrossesEnemy { at, .. }
            | OnBlock { at }
            | OnUnit { at, .. }
            | TooClose { at, .. }
            | InsideSquare { at, .. }
            | ChargeTooFar { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl Cited for Refusal {
    fn rule(&self) -> RuleId {
        use Refusal::*;
        match self {
            Special(objection) => objection.rule(),
            OffTable { .. } => C1,
            AlreadyDeployed(_) | OutsideZone { .. } | MustDeploy(_) => C2,
            BadEdit(_) => C3,
            CommanderCannotFire | CannotCharge(Troop::Commander) => W1,
            CrossesBlock { .. } | OnBlock { .. } => W2,
            NotNow | NoSuchUnit | NotYours(_) | HasActed(_) | NobodyStanding(_) | Busy(_) => W3,
            TooFar { troop: Troop::Cavalry, .. } | NoSuchFormation { troop: Troop::Cavalry, .. } => W6,
            TooFar { troop: Troop::Artillery, .. } | NoSuchFormation { troop: Troop::Artillery, .. } => W7,
            NoGun | CannotCharge(_) => W7,
            TooManyLegs | TooFar { .. } | CrossesEnemy { .. } | OnUnit { .. } | TooClose { .. } => W4,
            BasicGame | NoSuchFormation { .. } | SquareStays | TooFewForSquare | InColumn | NoCavalry => W5,
            InsideSquare { .. } | NoShelter | ShelterTooFar { .. } => W5,
            NoSuchTarget | OutsideChargeArc { .. } | ChargeTooFar { .. } => W8,
            NoEnemyInArc
            | NotInArcOfFire
            | NotANumber
            | TooFast { .. }
            | NoSpeed
            | BadHeight
            | NotUnderhand => W9,
            OutsideArc { .. } | NotAtCavalry | BadLanding(_) => W9,
            NoCommanderNear(_) | FullStrength(_) | NoRoom(_) => W13,
        }
    }
}
