//! F12: morale.

use engine::{Side, Sink};

use super::attack::pips;
use super::throw::{Stake, Throw};
use super::{Board, BoardMut};
use crate::state::{Faces, Status, Step, Unit, Window};
use crate::{Cause, Elimination, Event, MoraleTiming, Rules, UnitId};

impl Rules {
    /// F12: whether a unit stays, given dice that add up to `pips`.
    #[inline]
    pub fn holds(&self, pips: u16, modifier: i32, hits: u16) -> bool {
        i32::from(pips) + i32::from(self.morale_dice.bonus) + modifier >= i32::from(hits)
    }
}

impl Board<'_> {
    #[inline]
    pub fn morale(self, id: UnitId) -> i32 {
        i32::from(self.troop(id).morale) + i32::from(self[id].morale_bonus)
    }

    /// Whether the unit must test in this go's Morale phase, as things stand.
    #[inline]
    pub fn owes_test(self, id: UnitId) -> bool {
        let unit = &self[id];
        unit.must_test
            && unit.stands()
            && !unit.this_go.tested
            && self.rules.elimination == Elimination::Morale
            && (self.rules.morale_timing == MoraleTiming::SameGo || id.side() == self.state.go)
    }

    pub fn tests_owed(self, side: Side) -> impl Iterator<Item = UnitId> {
        self.state.all(side).map(|(id, _)| id).filter(move |&id| self.owes_test(id))
    }

    /// The side whose go it is tests last.
    pub fn side_to_test(self) -> Option<Side> {
        [!self.state.go, self.state.go].into_iter().find(|&side| self.tests_owed(side).next().is_some())
    }

    pub fn cannot_fail(self, id: UnitId) -> bool {
        self.rules.holds(self.rules.morale_dice.count.into(), self.morale(id), self[id].hits)
    }

    /// Whether the dice that are down would hold the unit that is testing.
    pub fn is_holding(self, throw: &Throw) -> bool {
        self.rules.holds(pips(&throw.faces), self.morale(throw.unit), self[throw.unit].hits)
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Returns the hits that the unit then carries. No hits cause no test.
    pub(super) fn take_hits(&mut self, id: UnitId, hits: u16) -> u16 {
        let unit = &mut self.state[id];
        unit.hits = unit.hits.saturating_add(hits).min(Unit::MOST_HITS);
        unit.must_test |= hits > 0 && self.game.rules.elimination == Elimination::Morale;
        unit.hits
    }

    /// The book's rule, when it is in force.
    pub(super) fn remove_if_spent(&mut self, id: UnitId) {
        let rules = &self.game.rules;
        if rules.elimination == Elimination::FifteenHits && self.state[id].hits >= rules.elimination_hits {
            self.eliminate(id, Cause::Hits);
        }
    }

    pub fn begin_test(&mut self, unit: UnitId) {
        self.state.throw = Some(Throw::new(unit, self.game.rules.morale_dice, Stake::Test));
        // The other side has just chosen this test, which was its chance to act before the dice.
        let is_own_go = unit.side() == self.state.go;
        self.state.step = if is_own_go { Step::Window(Window::BeforeDice) } else { Step::Rolling };
    }

    /// With no dice, it is a test that could not fail.
    pub(super) fn settle_test(&mut self, unit: UnitId, dice: Faces) {
        let (modifier, hits) = (self.board().morale(unit), self.state[unit].hits);
        let held = dice.is_empty() || self.game.rules.holds(pips(&dice), modifier, hits);
        (self.state[unit].must_test, self.state[unit].this_go.tested) = (false, true);
        self.emit(Event::Tested { unit, dice, modifier, hits, held });
        if !held {
            self.eliminate(unit, Cause::Routed);
        }
    }

    pub(super) fn eliminate(&mut self, unit: UnitId, cause: Cause) {
        self.take_off(unit);
        self.emit(Event::Eliminated { unit, from: self.state[unit].base.into(), cause });
        self.spread_panic(unit);
    }

    /// F4: its commander goes with it, and his points and scrolls with him.
    pub(super) fn take_off(&mut self, unit: UnitId) {
        self.state[unit].status = Status::Lost;
        self.state.find_melees(self.game);
    }
}
