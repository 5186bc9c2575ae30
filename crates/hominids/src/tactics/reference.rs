//! `stand` and `charge`. They are fixed, so that results can be compared between releases.

use engine::{Player, Stream};

use crate::rules::Board;
use crate::state::Due;
use crate::{Action, Hominids, Phase, PieceId, View};

/// Gives its Rage to its first living hominid, lobs at the nearest enemy, and leaves the Knocked where they are.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    charges: bool,
}

impl Reference {
    /// Never rushes, and never starts a scrap.
    pub const STAND: Reference = Reference { charges: false };
    /// Goes straight at the nearest enemy, and fights every scrap.
    pub const CHARGE: Reference = Reference { charges: true };
}

impl Player<Hominids> for Reference {
    fn choose(&mut self, View { board, .. }: View<'_>, _: &mut Stream) -> Action {
        let state = board.state;
        // One that has let its place in the file go by does not come back to it.
        let in_order = || state.ready.after(state.spent).ids(board.game.firsts[state.go.index()]);
        let action = match state.phase {
            _ if !matches!(state.due, Due::Decision) => None,
            Phase::Deploy => Some(Action::DeployAll),
            Phase::Enrage => board.standing(state.go).next().map(|piece| Action::Enrage { piece }),
            Phase::Lob => in_order().find_map(|piece| lob(board, piece)),
            Phase::Rush if self.charges => in_order().find_map(|piece| charge(board, piece)),
            Phase::Scrap if self.charges => {
                board.unfought().next().map(|bout| Action::Scrap { piece: bout.piece, target: bout.target })
            }
            _ => None,
        };
        action.unwrap_or(Action::Pass)
    }
}

#[inline]
fn nearest_enemy(board: Board<'_>, piece: PieceId) -> Option<PieceId> {
    board.nearest(&board[piece], board.state.roster.tribe(!board.state.go))
}

#[inline]
fn lob(board: Board<'_>, piece: PieceId) -> Option<Action> {
    let target = nearest_enemy(board, piece)?;
    (board.may_lob(&board[piece]) && board.can_hit(&board[piece], &board[target]))
        .then_some(Action::Lob { piece, target })
}

#[inline]
fn charge(board: Board<'_>, piece: PieceId) -> Option<Action> {
    let to = board.straight_at(piece, nearest_enemy(board, piece)?, board.allowance(&board[piece]))?;
    Some(Action::Rush { piece, to, via: Vec::new() })
}
