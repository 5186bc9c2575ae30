//! W15: winning.

use std::cmp::Ordering;

use engine::{Side, Sink};
use geometry::{Gap, Inches};

use crate::{Capture, Ending, Event, State, Troop, UnitId, Wooden, setup::Goal, state::Step};

impl Goal {
    fn ending(&self) -> Ending {
        if self.is_flag { Ending::Flag } else { Ending::Objective }
    }
}

impl Wooden {
    /// Whether this is infantry or cavalry with a figure standing this close to a flag or objective.
    pub(crate) fn is_at(&self, state: &State, unit: UnitId, goal: &Goal, within: Inches) -> bool {
        self[unit].troop.takes_ground()
            && state[unit].men > 0
            && state[unit].ground.bounds().grown(within + Inches::TOUCH).meets(&goal.outline.bounds())
            && self.bases(state, unit).iter().any(|base| base.gap(&goal.outline).within(within))
    }

    pub(crate) fn touches(&self, state: &State, side: Side, goal: &Goal) -> bool {
        goal.is_open_to(side) && self.units_of(side).any(|unit| self.is_at(state, unit, goal, Inches::TOUCH))
    }

    pub(crate) fn contests(&self, state: &State, side: Side, goal: &Goal) -> bool {
        self.units_of(side).any(|unit| self.is_at(state, unit, goal, self.rules().contest_distance))
    }

    /// Notes what a unit that has just moved now touches. Returns the end of the game, if that is enough.
    pub(crate) fn reach_goals(
        &self,
        state: &State,
        unit: UnitId,
        events: &mut impl Sink<Event>,
    ) -> Option<Step> {
        let side = self[unit].side;
        let touched = |goal: &Goal| goal.is_open_to(side) && self.is_at(state, unit, goal, Inches::TOUCH);
        let goal = self.goals.iter().position(touched)?;
        events.emit(Event::Reached { unit, goal: goal as u16 });
        (self.rules().capture == Capture::Touch).then(|| end(Some(side), self.goals[goal].ending(), events))
    }

    pub(crate) fn has_broken(&self, state: &State, unit: UnitId) -> bool {
        let share = f64::from(state[unit].men) / f64::from(self[unit].strength);
        state[unit].men > 0 && share <= self.rules().break_at + 1e-9
    }

    /// Whether a side has no infantry, cavalry or guns.
    pub(crate) fn is_knocked_over(&self, state: &State, side: Side) -> bool {
        self.units_of(side).all(|unit| match self[unit].troop {
            Troop::Infantry | Troop::Cavalry => state[unit].men == 0,
            Troop::Artillery => state[unit].manned_guns() == 0,
            Troop::Commander => true,
        })
    }

    /// A side's figures standing, and its figures at full strength.
    pub(crate) fn head_count(&self, state: &State, side: Side) -> (u32, u32) {
        let counts =
            self.units_of(side).map(|unit| (u32::from(state[unit].men), u32::from(self[unit].strength)));
        counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1))
    }

    /// Who would win if time ran out now.
    pub(crate) fn ahead_on_time(&self, state: &State) -> Option<Side> {
        let [first, second] = Side::BOTH.map(|side| self.head_count(state, side));
        let by_share = match (first.0 * second.1).cmp(&(second.0 * first.1)) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        };
        Side::BOTH.into_iter().find(|&side| self.scenario.sides[side].wins_on_time).or(by_share)
    }

    /// After a Rally phase: the end of the game, if it has come.
    pub(crate) fn judge(&self, state: &State, events: &mut impl Sink<Event>) -> Option<Step> {
        let wins = Side::BOTH.map(|side| {
            let held = |goal: &&Goal| self.touches(state, side, goal) && !self.contests(state, !side, goal);
            let knocked_over = self.is_knocked_over(state, !side).then_some(Ending::KnockedOver);
            knocked_over.or_else(|| self.goals.iter().find(held).map(Goal::ending))
        });
        let (winner, ending) = match wins {
            [Some(ending), Some(_)] => (None, ending),
            [Some(ending), None] => (Some(Side::First), ending),
            [None, Some(ending)] => (Some(Side::Second), ending),
            [None, None] if state.turn >= self.rules().turn_limit => {
                (self.ahead_on_time(state), Ending::Time)
            }
            [None, None] => return None,
        };
        Some(end(winner, ending, events))
    }
}

fn end(winner: Option<Side>, ending: Ending, events: &mut impl Sink<Event>) -> Step {
    events.emit(Event::Ended { winner, ending });
    Step::Over(winner, ending)
}
