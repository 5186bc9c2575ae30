//! F17: confusion.

use engine::require;

use crate::rules::Board;
use crate::{Effect, Refusal, UnitId};

impl Board<'_> {
    /// Once in a go, on any enemy, even one that has already moved.
    pub(super) fn check_confusion(self, id: UnitId) -> Result<(), Refusal> {
        require(!self[id].this_go.confusion, Refusal::AlreadyUnder(id, Effect::Confusion))
    }

    /// It cannot move, turn to face, shoot or strike in this go.
    #[inline]
    pub fn check_not_confused(self, id: UnitId) -> Result<(), Refusal> {
        require(!self[id].this_go.confusion, Refusal::Confused(id))
    }
}
