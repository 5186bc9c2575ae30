//! What is said to people.

mod describe;
mod explain;
mod goal;
mod log;
mod orders;
mod prompt;
mod reason;
mod story;

use engine::{Side, Span, Text, listed, named};

use crate::{PieceId, View};

impl View<'_> {
    pub(crate) fn who(self, id: PieceId) -> Span {
        named(self.board.name(id), self.board.state.pieces.get(id.index()).and_then(|piece| piece.side))
    }

    pub(crate) fn tribe(self, side: Side) -> Span {
        named(&self.board.game.side_names[side], side)
    }

    /// "Ugg, Brak and Mog".
    pub(crate) fn list(self, ids: &[PieceId]) -> Text {
        listed(ids.iter().map(|&id| self.who(id)))
    }
}
