//! F17: arrow storm.

use super::MOST_IN_A_GO;
use engine::require;

use crate::rules::Board;
use crate::{Effect, Refusal, UnitId};

impl Board<'_> {
    /// Once in a go, on a friend that can shoot and has something to shoot at.
    pub(super) fn check_arrow_storm(self, id: UnitId) -> Result<(), Refusal> {
        require(!self[id].this_go.arrow_storm, Refusal::AlreadyUnder(id, Effect::ArrowStorm))?;
        require(self.troop(id).shoot.0.is_some(), Refusal::CannotShoot(id))?;
        self.check_steady(id)?;
        require(self.marks(id).next().is_some(), Refusal::NothingToShootAt(id))
    }

    /// The friend gets a second shot, which may have another target.
    #[inline]
    pub fn shots_allowed(self, id: UnitId) -> u8 {
        let usual = if self[id].this_go.arrow_storm { self.rules.arrow_storm_shots } else { 1 };
        crate::rules::special::shots(self.game, self.state, id, usual).min(MOST_IN_A_GO)
    }
}
