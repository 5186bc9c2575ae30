//! H3: one hominid is given a Rage token. There is no cap.

use engine::Sink;

use super::{Board, BoardMut, special};
use crate::{Event, Piece, PieceId, RageCause};

impl Board<'_> {
    /// H3: a hominid as it would be with the go's Rage.
    #[inline]
    pub fn enraged(self, piece: &Piece) -> Piece {
        let tokens = special::enrage_tokens(self.game, self.state, piece.id, self.rules().rage_per_go.into());
        Piece { rage: piece.rage.saturating_add(tokens), ..*piece }
    }

    #[inline]
    pub(super) fn enrage_is_a_choice(self) -> bool {
        self.rules().rage_per_go > 0 && !self.actors().is_one()
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    #[inline]
    pub(super) fn enrage(&mut self, id: PieceId) {
        if !special::enrage(self.game, self.state, id) {
            self.usual_enrage(id);
        }
    }

    #[inline]
    pub(super) fn usual_enrage(&mut self, id: PieceId) {
        if self.state[id].side.is_none() {
            return;
        }
        self.set_rage(id, self.board().enraged(&self.state[id]).rage, RageCause::Enrage);
    }

    pub(super) fn enrage_without_a_choice(&mut self) {
        if let Some(last) = self.board().standing(self.state.go).next() {
            self.enrage(last);
        }
    }

    #[inline]
    pub(super) fn gain_rage(&mut self, id: PieceId, tokens: u8, cause: RageCause) {
        // H16: creatures never gain Rage.
        if self.state[id].side.is_some() {
            self.set_rage(id, self.state[id].rage.saturating_add(tokens.into()), cause);
        }
    }

    #[inline]
    pub(super) fn set_rage(&mut self, id: PieceId, now: u16, cause: RageCause) {
        let was = std::mem::replace(&mut self.state[id].rage, now);
        if was != now {
            self.tell(|| Event::Rage { piece: id, was, now, cause });
            match now > was {
                true => special::rage_gained(self.game, self.state, id, now - was),
                false => special::rage_lost(self.game, self.state, id, was - now),
            }
        }
    }
}
