//! F13: panic.

use engine::Sink;

use super::{Board, BoardMut, special};
use crate::space::UnitIds;
use crate::{Elimination, Event, UnitId};

impl Board<'_> {
    /// F13: a loss shakes friends of lower rank. F12: with no tests, there is no panic.
    pub(super) fn is_shaken_by(self, friend: UnitId, lost: UnitId) -> bool {
        let usual =
            self.rules.elimination == Elimination::Morale && self.troop(friend).rank < self.troop(lost).rank;
        self[friend].stands() && friend != lost && special::panics(self.game, self.state, friend, lost, usual)
    }

    pub fn panic_range(self, lost: UnitId) -> geometry::Inches {
        special::panic_range(self.game, self.state, lost, self.rules.panic_range)
    }

    /// F13: they panic if they are within range.
    pub fn would_panic(self, friend: UnitId, lost: UnitId) -> bool {
        self.is_shaken_by(friend, lost) && self.within(self.panic_range(lost), friend, lost)
    }

    /// The friends who panic at the loss of a unit, if they are near enough.
    pub fn might_panic(self, lost: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.standing_ids(lost.side()).filter(move |&friend| self.is_shaken_by(friend, lost))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// F13: when a unit is eliminated, its friends panic as soon as it is known which were near.
    pub(super) fn spread_panic(&mut self, lost: UnitId) {
        if !special::panic(self.game, self.state, lost) {
            self.usual_panic(lost);
        }
    }

    pub(super) fn usual_panic(&mut self, lost: UnitId) {
        let board = self.board();
        if board.rules.panic_hits == 0 {
            return;
        }
        match board.those_within(board.panic_range(lost), lost, board.might_panic(lost).collect()) {
            Some(near) => self.panic(lost, near),
            None => self.state.panic = Some(lost),
        }
    }

    /// F21: each friend panics once, however often it is reported.
    pub fn settle_panic(&mut self, reported: &[UnitId]) {
        if let Some(lost) = self.state.panic.take() {
            let near = self.board().might_panic(lost).filter(|friend| reported.contains(friend)).collect();
            self.panic(lost, near);
        }
    }

    /// F13: each takes a hit, and so one that has not yet tested in this go must now do so.
    fn panic(&mut self, lost: UnitId, friends: UnitIds) {
        for unit in friends {
            let hits =
                special::panic_hits(self.game, self.state, unit, lost, self.game.rules.panic_hits.into());
            let carried = self.take_hits(unit, hits);
            self.emit(Event::Panicked { unit, friend: lost, hits, carried });
        }
    }
}
