//! H9, too angry to die: Rage keeps a hominid alive with any number of wounds.

use engine::Sink;

use super::{Board, BoardMut, special};
use crate::{Death, Event, Piece, PieceId, RageCause, Status};

impl Board<'_> {
    /// With 3 or more wounds it dies the moment that it has no Rage.
    #[inline]
    pub fn dies_of_wounds(self, piece: &Piece) -> bool {
        piece.rage == 0 && piece.wounds >= self.fatal_wounds(piece)
    }

    #[inline]
    pub fn fatal_wounds(self, piece: &Piece) -> u8 {
        special::fatal_wounds(self.game, self.state, piece.id, self.game.profile(piece).fatal_wounds)
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: such a death is not itself a Brutality.
    #[inline(always)]
    pub(super) fn die_if_calm(&mut self, id: PieceId, by: Option<PieceId>) {
        if self.board().dies_of_wounds(&self.state[id]) && self.state[id].stands() {
            self.fall(id, by, Death::Wounds);
        }
    }

    pub(super) fn fall(&mut self, id: PieceId, by: Option<PieceId>, death: Death) {
        let piece = self.state[id];
        self.drop_the_carcass(id);
        self.take_off(id, Status::Fallen);
        let at = (piece.stands() && !piece.hidden).then_some(piece.at());
        self.tell(|| Event::Died { piece: id, at, by, death });
        special::falls(self.game, self.state, id, by);
        // H14: a chieftain's death takes all its tribe's Rage.
        if self.game.profile(&piece).leader {
            self.calm_allies(id, by, RageCause::Leaderless);
        }
    }
}
