//! W7: artillery.

use crate::state::Unit;
use crate::{State, Troop, UnitId, Wooden};

impl Unit {
    /// W7: a gun counts while it is upright and there is a standing crewman for it.
    pub fn manned_guns(&self) -> u16 {
        self.guns.min(self.men)
    }
}

impl Wooden {
    /// W7: a battery tosses one ball for each gun that counts. W9: infantry and cavalry toss one.
    pub(crate) fn balls(&self, state: &State, unit: UnitId) -> u16 {
        let usual = match self[unit].troop {
            Troop::Artillery => state[unit].manned_guns(),
            Troop::Commander => 0,
            _ => state[unit].men.min(1),
        };
        super::special::balls(self, state, unit, usual).min(usual)
    }
}
