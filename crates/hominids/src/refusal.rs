//! Why an action or an edit is not allowed.

use engine::{C1, C2, C3, Cited, RuleId};
use geometry::{Inches, Point};
use language::Objection;

use crate::rules::{H1, H2, H3, H4, H5, H6, H8, H11, H12, H14, H16, H17};
use crate::{Obstacle, Phase, PieceId};

/// Why something is not allowed. Every id in one is that of a real piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoSuchPiece,
    NotOnTable(PieceId),
    NotYours(PieceId),
    NotAnEnemy(PieceId),
    /// The action belongs to another phase than this one.
    WrongPhase(Phase),
    /// The phase cannot be passed.
    MustAct(Phase),
    KnockFirst(PieceId),
    NobodyKnocked,
    AlreadyDeployed(PieceId),
    OutsideZone(Point),
    /// A base cannot stand here.
    NoRoom {
        at: Point,
        obstacle: Obstacle,
    },
    AlreadyLobbed(PieceId),
    OutOfRange {
        distance: Inches,
        carries: Inches,
    },
    /// The rules in force let no die hit.
    AlwaysFumbles,
    RocksInTheWay(Point),
    AlreadyRushed(PieceId),
    Crippled(PieceId),
    TooManyBends,
    TooFar {
        cost: Inches,
        allowance: Inches,
        at: Point,
    },
    /// A rush can go no farther than here.
    Blocked {
        at: Point,
        obstacle: Obstacle,
    },
    NotTouching {
        piece: PieceId,
        target: PieceId,
    },
    AlreadyFought {
        piece: PieceId,
        target: PieceId,
    },
    KnockedTooFar {
        distance: Inches,
        most: Inches,
        at: Point,
    },
    /// The umpire cannot stand up a piece that would fall again at once.
    WouldDie(PieceId),
    /// Bedlam has called on someone else.
    NotCalled(PieceId),
    CannotLob(PieceId),
    HandsFull(PieceId),
    NoShaman(PieceId),
    NotInFlock {
        friend: PieceId,
        reach: Inches,
    },
    NoRageToMove(PieceId),
    Unhurt(PieceId),
    NotAtAFlank,
    CreaturesHaveNoRage,
    TooNearAnEnemy(Point),
    Hidden(PieceId),
    /// It has done something else in place of its scraps.
    HasActed(PieceId),
    Special(Objection),
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Refusal {
        Refusal::Special(objection)
    }
}

impl Refusal {
    /// Where on the table it fails, if it fails at a place.
    pub fn place(&self) -> Option<Point> {
        match *self {
            Refusal::OutsideZone(at)
            | Refusal::TooNearAnEnemy(at)
            | Refusal::RocksInTheWay(at)
            | Refusal::NoRoom { at, .. }
            | Refusal::TooFar { at, .. }
            | Refusal::Blocked { at, .. }
            | Refusal::KnockedTooFar { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl Cited for Refusal {
    fn rule(&self) -> RuleId {
        use Refusal::*;
        match self {
            NoRoom { obstacle: Obstacle::Rocks(_), .. }
            | Blocked { obstacle: Obstacle::Rocks(_), .. }
            | RocksInTheWay(_) => H11,
            NoRoom { .. } | Blocked { obstacle: Obstacle::Edge, .. } => C1,
            WrongPhase(Phase::Deploy) | MustAct(Phase::Deploy) | AlreadyDeployed(_) | OutsideZone(_) => C2,
            WouldDie(_) => C3,
            NotCalled(_) => H12,
            CannotLob(_) | NoShaman(_) | NotInFlock { .. } | NoRageToMove(_) | Unhurt(_) => H14,
            NotAtAFlank | CreaturesHaveNoRage => H16,
            HandsFull(_) | TooNearAnEnemy(_) | Hidden(_) => H17,
            NoSuchPiece | NotOnTable(_) | NotYours(_) | NotAnEnemy(_) => H1,
            WrongPhase(_) => H2,
            MustAct(_) => H3,
            AlreadyLobbed(_) | OutOfRange { .. } | AlwaysFumbles => H4,
            AlreadyRushed(_) | Crippled(_) | TooManyBends | TooFar { .. } | Blocked { .. } => H5,
            NotTouching { .. } | AlreadyFought { .. } | HasActed(_) => H6,
            Special(objection) => objection.rule(),
            KnockFirst(_) | NobodyKnocked | KnockedTooFar { .. } => H8,
        }
    }
}
