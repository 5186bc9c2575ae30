//! F17: luck and jinx. Each fixes one die of a unit: an attack die, a morale die, the swap die, or a re-roll.

use engine::{Dice, Sink, require};

use crate::rules::{Board, BoardMut};
use crate::state::Step;
use crate::{Event, Fixed, Phase, Refusal, Rules, UnitId};

impl Rules {
    /// What the spell makes one of these dice show, which is never more than its highest face.
    pub(crate) fn fixed_face(&self, fixed: Fixed, dice: Dice) -> u8 {
        match fixed {
            Fixed::Luck => self.luck_face.min(dice.faces),
            Fixed::Jinx => self.jinx_face.min(dice.faces),
        }
    }
}

impl Board<'_> {
    /// Luck that is not used in the go is lost, so the friend must have a die to come.
    pub(super) fn check_luck(self, id: UnitId) -> Result<(), Refusal> {
        let has_rolled = self.state.step == Step::Rolled && self.throw().unit == id;
        let has_die_to_come = match has_rolled {
            true => self.may_reroll(),
            false => self.owes_test(id) || self.is_attacked(id) || self.may_yet_roll_in_own_go(id),
        };
        require(has_die_to_come, Refusal::NoDieToCome(id))
    }

    fn may_yet_roll_in_own_go(self, id: UnitId) -> bool {
        let is_armed = || self.troop(id).shoot.0.is_some() || self[id].scrolls() > 0;
        let may_strike = || self.check_strike_left(id).is_ok();
        match self.state.phase {
            _ if self.state.go != id.side() => false,
            Phase::Movement => true,
            Phase::Shooting => (self.check_steady(id).is_ok() && is_armed()) || may_strike(),
            Phase::Melee => may_strike(),
            _ => false,
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Fixes the die that is due, if a spell is waiting. A lucky die is never rolled, so a jinx waits for the next.
    pub fn fix_die(&mut self) -> bool {
        let (id, dice) = (self.board().throw().unit, self.board().throw().dice);
        let unit = &mut self.state[id];
        let fixed = if unit.this_go.luck > 0 {
            unit.this_go.luck -= 1;
            Fixed::Luck
        } else if unit.jinxes > 0 {
            unit.jinxes -= 1;
            Fixed::Jinx
        } else {
            return false;
        };
        self.land_die(self.game.rules.fixed_face(fixed, dice), Some(fixed));
        true
    }
}
