//! What players and the umpire ask for.

use std::sync::Arc;

use geometry::Point;
use language::Order;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::PieceId;

/// What a player asks to do. Scenes and previews carry these ready to send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// C2: puts one hominid in the deployment zone.
    Deploy { piece: PieceId, at: Point },
    /// C2: draws up all who are still waiting, in a row.
    DeployAll,
    /// H3: gives the go's Rage to one hominid.
    Enrage { piece: PieceId },
    /// H4: throws a rock.
    Lob { piece: PieceId, target: PieceId },
    /// H5: moves to `to`, bending at each of `via`.
    Rush {
        piece: PieceId,
        to: Point,
        #[serde(default)]
        via: Vec<Point>,
    },
    /// H6: fights an enemy in contact.
    Scrap { piece: PieceId, target: PieceId },
    /// H8: sends the Knocked piece straight toward `to`. It stops at whatever is in the way.
    Knock { to: Point },
    /// H14: instead of lobbing, a shaman moves a Rage token between two friends.
    Channel { piece: PieceId, from: PieceId, to: PieceId },
    /// H14: instead of lobbing, a shaman tries to heal a wound.
    Heal { piece: PieceId, target: PieceId },
    /// Ends the Lob, Rush or Scrap phase, or leaves a Knocked piece where it is.
    Pass,
    /// A special rule's action, or the answer to its question.
    // Shared, so that copying or dropping any action is a few instructions.
    Special(Arc<Order>),
}

impl From<Order> for Action {
    fn from(order: Order) -> Action {
        Action::Special(Arc::new(order))
    }
}

impl Action {
    /// The pieces whose player takes this action, when a team shares a tribe.
    pub(crate) fn actors(&self) -> Vec<u16> {
        match *self {
            Action::Deploy { piece, .. }
            | Action::Enrage { piece }
            | Action::Lob { piece, .. }
            | Action::Rush { piece, .. }
            | Action::Scrap { piece, .. }
            | Action::Channel { piece, .. }
            | Action::Heal { piece, .. } => vec![piece.0.into()],
            Action::Special(ref order) => order.piece().into_iter().collect(),
            Action::DeployAll | Action::Knock { .. } | Action::Pass => Vec::new(),
        }
    }
}

/// A change by the umpire's hand (C3).
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// Puts a piece somewhere else. A fallen hominid is stood up again.
    Move {
        piece: PieceId,
        to: Point,
    },
    Rage {
        piece: PieceId,
        rage: u16,
    },
    Wounds {
        piece: PieceId,
        wounds: u8,
    },
    Crippled {
        piece: PieceId,
        crippled: bool,
    },
    Remove {
        piece: PieceId,
    },
}

/// A place drawn at random, for a hominid that is scattered (H17) or a creature that arrives (H16).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    /// Nowhere, if no room was found.
    pub at: Option<Point>,
}
