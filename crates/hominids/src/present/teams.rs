//! Sharing a tribe among several players.

use engine::{Rostered, Side};

use crate::{PieceId, View, state::Due};

impl View<'_> {
    pub(super) fn roster(self, side: Side) -> Vec<Rostered> {
        let board = self.board;
        let is_awaited = |id| match board.state.due {
            // H8: where the victim lands is up to whoever struck it.
            Due::Knock { blow, .. } => blow.by == id,
            _ => self.sees(id) && self.is_ready(id),
        };
        let rostered = |id: PieceId| Rostered {
            id: id.0.into(),
            name: board.name(id),
            awaited: is_awaited(id),
            may_join_in: false,
        };
        board.state.ids().filter(|&id| board[id].side == Some(side)).map(rostered).collect()
    }
}
