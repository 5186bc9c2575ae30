//! Sharing an army among several players.

use engine::{Rostered, Side};

use crate::{View, state::Step};

impl View<'_> {
    pub(super) fn roster(self, side: Side) -> Vec<Rostered> {
        let View { game, state, .. } = self;
        let is_awaited = |unit| match state.step {
            Step::Coins(spender) => spender == side && game.check_reinforce(state, unit).is_ok(),
            _ => game.check_may_act(state, unit).is_ok(),
        };
        let rostered = |unit: crate::UnitId| Rostered {
            id: unit.0,
            name: game[unit].name.clone(),
            awaited: is_awaited(unit),
        };
        game.units_of(side).map(rostered).collect()
    }
}
