//! F17: swiftness.

use super::MOST_IN_A_GO;
use engine::require;

use crate::rules::Board;
use crate::{Effect, Refusal, UnitId};

impl Board<'_> {
    /// Once in a go, on a friend that is free to move. There is no move after a charge.
    pub(super) fn check_swiftness(self, id: UnitId) -> Result<(), Refusal> {
        require(!self[id].this_go.swiftness, Refusal::AlreadyUnder(id, Effect::Swiftness))?;
        require(!self[id].in_melee, Refusal::Locked(id))?;
        self.check_not_confused(id)?;
        require(!self[id].this_go.halted, Refusal::HasMoved(id))
    }

    /// The friend gets a second move.
    #[inline]
    pub fn moves_allowed(self, id: UnitId) -> u8 {
        let usual = if self[id].this_go.swiftness { self.rules.swiftness_moves } else { 1 };
        crate::rules::special::moves(self.game, self.state, id, usual).min(MOST_IN_A_GO)
    }
}
