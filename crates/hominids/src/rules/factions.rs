//! H15: the traits of a faction that are more than a number added to a roll or a rush.

use std::cmp::Ordering;

use super::Board;
use crate::Piece;
use crate::state::Blow;

impl Board<'_> {
    /// H15: thick fur ignores the first wounds that lobs give.
    #[inline]
    pub(super) fn wounds_ignored(self, blow: Blow, wounds: u8) -> u8 {
        let victim = &self[blow.victim];
        let fur = self.game.profile(victim).ignores_lob_wounds.saturating_sub(victim.wounds_ignored);
        if blow.lobbed { wounds.min(fur) } else { 0 }
    }

    /// H15: one that wins ties does so, unless its enemy wins ties too.
    #[inline]
    pub fn breaks_ties(self, fighter: &Piece, other: &Piece) -> Ordering {
        self.game.profile(fighter).wins_ties.cmp(&self.game.profile(other).wins_ties)
    }
}
