//! Sharing an army among several players.

use engine::{Rostered, Side};

use crate::state::{Step, Thrower};
use crate::{Action, Edit, UnitId, View};

impl View<'_> {
    pub(super) fn roster(self, side: Side) -> Vec<Rostered> {
        let rostered = |unit: UnitId| Rostered {
            id: unit.0,
            name: self.game[unit].name.clone(),
            awaited: self.is_ready(unit),
            may_join_in: false,
        };
        self.game.units_of(side).map(rostered).collect()
    }

    pub(super) fn actors(self, action: &Action) -> Vec<u16> {
        match (&self.state.step, action) {
            // Only one player is being asked, and this would pass with the others' units too.
            (&Step::MayFire(unit), Action::Finish) => {
                self.game.ready(self.state, self.game[unit].side).map(|unit| unit.0).collect()
            }
            (_, Action::Special(order)) => order.piece().into_iter().collect(),
            _ => action.unit().map(|unit| unit.0).into_iter().collect(),
        }
    }

    pub(super) fn stage(self) -> Option<u8> {
        let is_a_stage = matches!(self.state.step, Step::Deploy(_) | Step::Activate(_) | Step::Coins(_));
        (is_a_stage && !self.is_a_rules_turn()).then_some(0)
    }

    pub(super) fn handicap(self, unit: UnitId) -> Option<Edit> {
        let own @ Thrower { hand, aim_help } = self.game.knows(unit).then(|| self.state[unit].thrower)?;
        let is_apart = own != self.state.armies[self.game[unit].side].thrower;
        is_apart.then(|| Edit::Player { units: vec![unit], hand, aim_help })
    }

    pub(super) fn handicapping(self, pieces: &[u16], like: Option<&Edit>) -> Option<Edit> {
        let mut units: Vec<_> = self.game.units().filter(|unit| pieces.contains(&unit.0)).collect();
        let thrower @ Thrower { hand, aim_help } = match like {
            Some(&Edit::Player { hand, aim_help, .. }) => Thrower { hand, aim_help },
            _ => self.state.armies[self.game[*units.first()?].side].thrower,
        };
        units.retain(|&unit| self.state[unit].thrower != thrower);
        (!units.is_empty()).then_some(Edit::Player { units, hand, aim_help })
    }
}
