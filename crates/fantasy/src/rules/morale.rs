//! F12: morale.

use engine::{Side, Sink};

use super::attack::pips;
use super::throw::{Stake, Throw};
use super::{Board, BoardMut, special};
use crate::state::{Faces, Status, Step, Unit, Window};
use crate::{Cause, Elimination, Event, MoraleTiming, Rules, UnitId};

/// Everything that decides a morale test, apart from the dice.
#[derive(Clone, Copy)]
pub struct MoraleTest {
    /// The unit's morale, and any modifier of the morale dice themselves.
    pub modifier: i32,
    pub hits: u16,
}

impl MoraleTest {
    pub fn new(rules: &Rules, morale: i32, hits: u16) -> MoraleTest {
        MoraleTest { modifier: morale + i32::from(rules.morale_dice.bonus), hits }
    }

    /// F12: roll the morale dice and add the unit's modifier.
    pub fn total(self, pips: u16) -> i32 {
        i32::from(pips) + self.modifier
    }

    /// By how much that falls short of all the hits that it carries.
    pub fn shortfall(self, pips: u16) -> i32 {
        i32::from(self.hits) - self.total(pips)
    }

    /// F12: if it comes to at least as much, the unit holds.
    pub fn holds(self, pips: u16) -> bool {
        self.shortfall(pips) <= 0
    }
}

impl Rules {
    /// F12: with "fifteen_hits", a unit is removed the moment that it reaches so many.
    pub(crate) fn is_spent(&self, hits: u16) -> bool {
        self.elimination == Elimination::FifteenHits && hits >= self.elimination_hits
    }
}

impl Board<'_> {
    /// F12: a unit's modifier is its troop type's and its own.
    #[inline]
    pub fn morale(self, id: UnitId) -> i32 {
        special::morale(
            self.game,
            self.state,
            id,
            i32::from(self.troop(id).morale) + i32::from(self[id].morale_bonus),
        )
    }

    #[inline]
    pub fn morale_test(self, id: UnitId) -> MoraleTest {
        MoraleTest::new(self.rules, self.morale(id), self[id].hits)
    }

    /// Whether the dice that are down would hold the unit that is testing.
    pub fn is_holding(self, throw: &Throw) -> bool {
        self.morale_test(throw.unit).holds(pips(&throw.faces))
    }

    /// F12: every unit that took hits tests, and no unit tests twice in a phase.
    #[inline]
    pub fn owes_test(self, id: UnitId) -> bool {
        let unit = &self[id];
        unit.must_test && unit.stands() && !unit.this_go.tested && self.tests_in_this_go(id.side())
    }

    /// F12: with "owners_go" a unit waits for its owner's Morale phase, and with "fifteen_hits" it never tests.
    fn tests_in_this_go(self, side: Side) -> bool {
        self.rules.elimination == Elimination::Morale
            && (self.rules.morale_timing == MoraleTiming::SameGo || side == self.state.go)
    }

    pub fn tests_owed(self, side: Side) -> impl Iterator<Item = UnitId> {
        self.state.all(side).map(|(id, _)| id).filter(move |&id| self.owes_test(id))
    }

    /// F12: when both sides have tests to take, the side whose go it is takes its own last.
    pub fn side_to_test(self) -> Option<Side> {
        [!self.state.go, self.state.go].into_iter().find(|&side| self.tests_owed(side).next().is_some())
    }

    /// F12: a test that would hold with a 1 on every die is passed first, with no dice.
    pub fn cannot_fail(self, id: UnitId) -> bool {
        self.morale_test(id).holds(self.rules.morale_dice.count.into())
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// F12: hits cause a test, and an attack that scores nothing does not. Returns all that the unit carries.
    pub(super) fn take_hits(&mut self, id: UnitId, hits: u16) -> u16 {
        let unit = &mut self.state[id];
        unit.hits = unit.hits.saturating_add(hits).min(Unit::MOST_HITS);
        if hits > 0 && self.game.rules.elimination == Elimination::Morale {
            self.state[id].must_test |= special::takes_tests(self.game, self.state, id, true);
        }
        if hits > 0 {
            special::hits_taken(self.game, self.state, id, hits);
        }
        self.state[id].hits
    }

    pub(super) fn remove_if_spent(&mut self, id: UnitId) {
        if self.game.rules.is_spent(self.state[id].hits) {
            self.eliminate(id, Cause::Hits);
        }
    }

    /// Whether special rules have taken the test over. It is then no longer owed.
    #[inline]
    fn test_is_taken_over(&mut self, unit: UnitId) -> bool {
        let is_taken_over = special::test(self.game, self.state, unit);
        if is_taken_over {
            (self.state[unit].must_test, self.state[unit].this_go.tested) = (false, true);
        }
        is_taken_over
    }

    pub fn begin_test(&mut self, unit: UnitId) {
        if !self.test_is_taken_over(unit) {
            self.roll_for_test(unit);
        }
    }

    pub(super) fn test_without_dice(&mut self, unit: UnitId) {
        if !self.test_is_taken_over(unit) {
            self.settle_test(unit, Faces::new());
        }
    }

    pub(super) fn usual_test(&mut self, unit: UnitId) {
        if self.board().cannot_fail(unit) {
            self.settle_test(unit, Faces::new())
        } else {
            self.roll_for_test(unit)
        }
    }

    fn roll_for_test(&mut self, unit: UnitId) {
        self.state.throw = Some(Throw::new(unit, self.game.rules.morale_dice, Stake::Test));
        // F18: the other side has just chosen its own test, which was its chance to act before the dice.
        let is_own_go = unit.side() == self.state.go;
        self.state.step = if is_own_go { Step::Window(Window::BeforeDice) } else { Step::Rolling };
    }

    /// F12: a unit that does not hold routs and is removed. With no dice, the test could not fail.
    pub(super) fn settle_test(&mut self, unit: UnitId, dice: Faces) {
        let (modifier, test) = (self.board().morale(unit), self.board().morale_test(unit));
        let held = dice.is_empty() || test.holds(pips(&dice));
        (self.state[unit].must_test, self.state[unit].this_go.tested) = (false, true);
        self.emit(Event::Tested { unit, dice, modifier, hits: test.hits, held });
        special::tested(self.game, self.state, unit, held);
        if !held && !special::rout(self.game, self.state, unit) {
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
        self.state[unit].status = Status::Fallen;
        special::falls(self.game, self.state, unit);
        self.state.find_melees(self.game);
    }
}
