//! W15: winning.

use engine::{Side, Sink};
use geometry::{Gap, Inches};

use super::special;
use crate::setup::Goal;
use crate::state::{Pending, Step};
use crate::{Capture, Ending, Event, Stand, State, Troop, UnitId, Wooden};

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
            && self.stands_within(state, unit, within, &goal.outline)
    }

    /// W15: only infantry and cavalry capture, and only what is open to their side.
    pub(crate) fn can_capture(&self, unit: UnitId, goal: &Goal) -> bool {
        self[unit].troop.takes_ground() && goal.is_open_to(self[unit].side)
    }

    /// W15: the flag or objective that a unit could capture and would be touching, if it were stood up there.
    pub(crate) fn goal_at(&self, state: &State, unit: UnitId, stand: Stand) -> Option<usize> {
        let layout = self.lay_out(state, unit, stand.formation);
        self.goals.iter().position(|goal| {
            self.can_capture(unit, goal) && layout.bases(stand).any(|base| base.touches(&goal.outline))
        })
    }

    /// W15: whether a touch ends the game, with no need to hold on.
    pub(crate) fn touch_wins(&self) -> bool {
        self.rules().capture == Capture::Touch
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
        let touched =
            |goal: &Goal| self.can_capture(unit, goal) && self.is_at(state, unit, goal, Inches::TOUCH);
        let goal = self.goals.iter().position(touched)?;
        events.emit(Event::Reached { unit, goal: goal as u16 });
        self.touch_wins().then(|| end(Some(side), self.goals[goal].ending(), events))
    }

    /// W15: a unit that is down to this many figures, or fewer, after a Rally phase is taken off.
    pub(crate) fn breaks_at(&self, unit: UnitId) -> f64 {
        self.rules().break_at * f64::from(self[unit].strength)
    }

    pub(crate) fn has_broken(&self, state: &State, unit: UnitId) -> bool {
        state[unit].men > 0
            && special::breaks(self, state, unit, f64::from(state[unit].men) <= self.breaks_at(unit) + 1e-9)
    }

    /// W15: an army is knocked over if it has no infantry, cavalry or manned guns.
    fn is_knocked_over(&self, state: &State, side: Side) -> bool {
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

    /// W15: when the turns run out the greater share standing wins, unless (W16) the scenario gives it to one side.
    fn ahead_on_time(&self, state: &State) -> Option<Side> {
        let [first, second] = Side::BOTH.map(|side| self.head_count(state, side));
        let by_share = Side::ahead([first.0 * second.1, second.0 * first.1]);
        Side::BOTH.into_iter().find(|&side| self.scenario.sides[side].wins_on_time).or(by_share)
    }

    pub(super) fn judge_on_time(&self, state: &State, events: &mut impl Sink<Event>) -> Step {
        end(self.ahead_on_time(state), Ending::Time, events)
    }

    /// W15: after a Rally phase a side wins by a knocked-over enemy or a held capture. If both do, it is a draw.
    pub(crate) fn judge(&self, state: &mut State, events: &mut impl Sink<Event>) -> Option<Step> {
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
                let is_held = special::time_up(self, state);
                return Some(if is_held {
                    Step::Pending(Pending::TimeUp)
                } else {
                    self.judge_on_time(state, events)
                });
            }
            [None, None] => return None,
        };
        Some(end(winner, ending, events))
    }
}

pub(super) fn end(winner: Option<Side>, ending: Ending, events: &mut impl Sink<Event>) -> Step {
    events.emit(Event::Ended { winner, ending });
    Step::Over(winner, ending)
}
