//! F18: who is asked, and when. A side is asked if a scroll that it *might* hold could be read, so being
//! asked gives nothing away.

use engine::Side;

use super::Board;
use super::throw::Stake;
use crate::state::Step;
use crate::{Effect, Phase, UnitId};

impl Board<'_> {
    /// Whether `side` could cast a spell with one of these effects now, for all that the enemy knows.
    pub fn might_cast(self, side: Side, effects: &[Effect]) -> bool {
        let exists = |effect: Effect| self.rules.spells.values().any(|spell| spell.effect == effect);
        self.state.standing(side).filter(|(_, unit)| unit.scrolls() > 0).any(|(commander, _)| {
            effects
                .iter()
                .filter(|&&effect| effect != Effect::Special || self.state.special.is_some())
                .any(|&effect| self.spell_targets(commander, effect).next().is_some() && exists(effect))
        })
    }

    /// Whether `side` might do anything outside the run of its own phases.
    pub fn might_react(self, side: Side) -> bool {
        use Effect::*;
        self.may_rally(side) || self.might_cast(side, &[Jinx, Ward, Confusion, Soothe, Luck])
    }

    /// Whether the owner of the dice that are down is asked before they are settled.
    pub fn might_change_throw(self) -> bool {
        let throw = self.throw();
        self.may_reroll() || (throw.stake == Stake::Test && self.might_react(throw.unit.side()))
    }

    /// Whether the die or the decision that is due is a special rule's.
    #[inline]
    pub fn is_a_rules_turn(self) -> bool {
        self.state.special.as_deref().is_some_and(language::Memory::is_waiting)
    }

    /// The side that the game is waiting for, if it is waiting for a decision.
    #[inline]
    pub fn decider(self) -> Option<Side> {
        let state = self.state;
        match state.step {
            _ if state.rally.is_some() || self.is_a_rules_turn() => None,
            _ if state.panic.is_some() => state.panic.map(UnitId::side),
            Step::Acting if state.phase == Phase::Morale => self.side_to_test(),
            Step::Acting => Some(state.go),
            Step::Window(_) => Some(!state.go),
            Step::Rolled => Some(self.throw().unit.side()),
            Step::LastRally(side) => Some(side),
            _ => None,
        }
    }
}
