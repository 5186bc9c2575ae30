//! Why something is not allowed.

use engine::{C1, C2, C3, Cited, RuleId};
use geometry::{Inches, Point};
use language::Objection;

use crate::rules::{Obstacle, T1, T3, T4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotNow,
    NoSuchPiece,
    NotYours(u16),
    NotOnTable(u16),
    NotItsGo(u16),
    HasActed(u16),
    AlreadyDeployed(u16),
    OutsideZone(Point),
    NoRoom { at: Point, obstacle: Obstacle },
    Blocked { at: Point, obstacle: Obstacle },
    TooFar { cost: Inches, reach: Inches, at: Point },
    TooSharp { degrees: f64 },
    TooManyBends,
    NotAMove,
    NoSuchKind,
    TooDear { kind: u8, points: u32 },
    TooMany { kind: u8, most: usize },
    ArmyIsFull,
    NoArmy,
    NotHeld(u8),
    NoSuchCounter,
    Special(Objection),
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Refusal {
        Refusal::Special(objection)
    }
}

impl Refusal {
    /// Where it fails, if it fails at a place.
    pub(crate) fn place(&self) -> Option<Point> {
        use Refusal::*;
        if let OutsideZone(at) | NoRoom { at, .. } | Blocked { at, .. } | TooFar { at, .. } = *self {
            Some(at)
        } else {
            None
        }
    }
}

impl Cited for Refusal {
    fn rule(&self) -> RuleId {
        use Refusal::*;
        match self {
            NotNow | NoSuchPiece | NotYours(_) | NotOnTable(_) | NotItsGo(_) | HasActed(_)
            | AlreadyDeployed(_) | OutsideZone(_) => C2,
            NoRoom { .. } => C1,
            Blocked { .. } | TooFar { .. } | TooSharp { .. } | TooManyBends | NotAMove => T1,
            NoSuchKind | TooDear { .. } | TooMany { .. } | ArmyIsFull | NoArmy => T3,
            NotHeld(_) => T4,
            NoSuchCounter => C3,
            Special(objection) => objection.rule(),
        }
    }
}
