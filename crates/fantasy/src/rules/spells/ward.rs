//! F17: ward.

use engine::{Sink, require};

use crate::rules::{Board, BoardMut};
use crate::state::Step;
use crate::{Event, Refusal, UnitId};

impl Board<'_> {
    /// It is cast between an attack's declaration and its die, on the friend that is attacked.
    pub(super) fn check_ward(self, id: UnitId) -> Result<(), Refusal> {
        require(self.is_attacked(id), Refusal::NotAttacked(id))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// The attack is used up. No die is rolled, so no luck or jinx is.
    pub(super) fn ward(&mut self) {
        if let Some(attack) = self.board().declared_attack() {
            self.emit(Event::Warded { attack });
            (self.state.throw, self.state.step) = (None, Step::Acting);
        }
    }
}
