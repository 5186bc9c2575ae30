//! F17: soothe.

use engine::{Sink, require};

use crate::rules::{Board, BoardMut};
use crate::{Event, Refusal, Rules, UnitId};

impl Rules {
    /// The friend sheds half of its hits, rounded up.
    pub(crate) fn soothed(&self, hits: u16) -> u16 {
        hits.div_ceil(self.soothe_divisor.into())
    }
}

impl Board<'_> {
    pub(super) fn check_soothe(self, id: UnitId) -> Result<(), Refusal> {
        require(self[id].hits > 0, Refusal::NoHits(id))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub(super) fn soothe(&mut self, unit: UnitId) {
        let removed = self.game.rules.soothed(self.state[unit].hits);
        self.state[unit].hits -= removed;
        self.emit(Event::Soothed { unit, removed, carried: self.state[unit].hits });
    }
}
