//! F5: the sequence of play. The game carries itself on until it needs a die or a decision.

use engine::{Side, Sink};

use language::Member;
use language::{Memory, Period};

use super::{BoardMut, special};
use crate::state::{Between, Step, ThisGo, Window};
use crate::{Effect, Event, MoraleTiming, Phase};

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn carry_on(&mut self) {
        let has_a_die = self.state.special.as_deref().is_some_and(Memory::has_a_die);
        while !has_a_die && self.state.rally.is_none() && self.state.panic.is_none() && !self.waits() {}
    }

    /// Whether the step needs an answer. If it does not, it is taken.
    fn waits(&mut self) -> bool {
        let board = self.board();
        let waits = match board.state.step {
            Step::OrderDie | Step::SpellDie { .. } | Step::CommandDie(_) | Step::Over(_) => true,
            Step::Opening => {
                self.open_phase();
                return false;
            }
            Step::Acting if board.state.special.is_some() => return self.waits_under_special_rules(),
            Step::Acting => return self.phase_waits(),
            Step::Rolling => return !self.fix_die(),
            Step::Window(_) => board.might_react(!board.state.go),
            Step::Rolled => board.might_change_throw(),
            Step::LastRally(side) => board.may_rally(side) || board.awaits_holders(),
        };
        if !waits {
            self.pass();
        }
        waits
    }

    /// They have their say whenever the game is between one thing and the next.
    #[cold]
    fn waits_under_special_rules(&mut self) -> bool {
        let memory =
            |board: &Self, holds: fn(&Memory) -> bool| board.state.special.as_deref().is_some_and(holds);
        if memory(self, Memory::has_work) {
            return true;
        }
        self.end_if_decided();
        match (self.state.step, self.state.between) {
            (Step::Over(_), _) => {}
            (_, Some(Between::ThenTest(unit))) => {
                self.state.between = None;
                if self.state[unit].must_test && self.state[unit].stands() {
                    self.begin_test(unit);
                }
            }
            _ if memory(self, Memory::holds_play) => return true,
            (_, Some(Between::Goes)) => self.finish_turn(),
            (_, Some(Between::TimeUp)) => self.end_at_the_limit(),
            (_, None) => return self.board().awaits_a_special_action() || self.phase_waits(),
        }
        false
    }

    #[inline]
    fn begin_period(&mut self, period: Period) {
        self.state.special.iter_mut().for_each(|memory| memory.begin(&self.game.program, period));
    }

    fn open_phase(&mut self) {
        let (turn, side, phase) = (self.state.turn, self.state.go, self.state.phase);
        self.state.step = Step::Acting;
        if phase == Phase::Deployment && self.board().undeployed(side).next().is_some() {
            let _ = special::deployment(self.game, self.state, side);
        }
        if phase == Phase::Movement {
            self.begin_period(Period::Go);
            special::go_begins(self.game, self.state, side);
        }
        if phase >= Phase::Movement {
            self.emit(Event::PhaseBegan { turn, side, phase });
            self.begin_period(Period::Phase);
            special::phase_begins(self.game, self.state);
        }
        if phase == Phase::Movement {
            self.lapse_points(side);
            self.bring_on_reinforcements();
            self.await_command_die(0);
            self.end_if_decided();
        }
    }

    /// Whether the phase has a decision left. If it has not, it goes on by itself.
    fn phase_waits(&mut self) -> bool {
        let (board, side) = (self.board(), self.state.go);
        let units = || board.state.standing_ids(side);
        let waits = match board.state.phase {
            Phase::Muster => board.state.units[side].is_empty(),
            Phase::Delivery if board.state.scroll_orders[side] > 0 => {
                self.state.step = Step::OrderDie;
                return true;
            }
            Phase::Delivery => board.state.delivered > 0,
            Phase::Deployment => board.state.all(side).any(|(id, _)| !board.is_fixed(id)),

            Phase::Movement => {
                board.has_a_move(side)
                    || board.might_cast(side, &[Effect::Swap, Effect::Swiftness, Effect::Special])
            }
            Phase::Shooting => {
                units().any(|id| board.may_shoot(id))
                    || board.might_cast(side, &[Effect::Fireball, Effect::ArrowStorm])
            }
            Phase::Melee => !board.state.fight_on && units().any(|id| board.check_strike_left(id).is_ok()),
            Phase::Morale => return self.morale_waits(),
        };
        if !waits {
            self.pass();
        }
        waits
    }

    fn morale_waits(&mut self) -> bool {
        let board = self.board();
        let Some(side) = board.side_to_test() else {
            self.state.step = Step::LastRally(!self.state.go);
            return false;
        };
        let sure = board.tests_owed(side).find(|&id| board.cannot_fail(id));
        if let Some(unit) = sure {
            self.test_without_dice(unit);
            return false;
        }
        let waits = board.tests_owed(side).nth(1).is_some() || board.might_react(side);
        if !waits {
            self.pass();
        }
        waits
    }

    /// Goes on from a step at which nothing more is wanted.
    pub fn pass(&mut self) {
        let side = self.state.go;
        match (self.state.step, self.state.phase) {
            (Step::Window(Window::BeforeDice), _) => self.state.step = Step::Rolling,
            (Step::Window(_), _) => self.state.step = Step::Acting,
            (Step::Rolled, _) => self.settle_throw(),
            (Step::LastRally(asked), _) if asked != side => self.state.step = Step::LastRally(side),
            (Step::Acting, Phase::Deployment) => self.finish_deployment(),
            (Step::Acting, Phase::Melee) => {
                let next = self.board().strikes(side).next();
                self.state.fight_on = next.is_some();
                match next {
                    Some(attack) => self.declare(attack),
                    None => self.end_phase(),
                }
            }
            (Step::Acting, Phase::Morale) => {
                let board = self.board();
                let next = board.side_to_test().and_then(|side| board.tests_owed(side).next());
                next.into_iter().for_each(|unit| self.begin_test(unit));
            }
            _ => self.end_phase(),
        }
    }

    pub(super) fn end_phase(&mut self) {
        match self.state.phase >= Phase::Movement
            && special::end_phase(self.game, self.state, Some(Member(self.state.phase as u8)))
        {
            true => self.state.step = Step::Acting,
            false => self.usual_end_of_phase(),
        }
    }

    pub(super) fn usual_end_of_phase(&mut self) {
        use Phase::*;
        use Side::*;
        let (side, phase) = (self.state.go, self.state.phase);
        self.state.step = Step::Opening;
        (self.state.go, self.state.phase) = match (side, phase) {
            (First, Muster | Delivery | Deployment) => (Second, phase),
            (Second, Muster) => (First, Delivery),
            (Second, Delivery) => (First, Deployment),
            (Second, Deployment) => {
                special::battle_begins(self.game, self.state);
                return self.begin_turn();
            }
            (_, Movement) => (side, Shooting),
            (_, Shooting) => (side, Melee),
            (_, Melee) => (side, Morale),
            (_, Morale) => {
                self.end_go();
                return self.next_go(Some(side));
            }
        };
    }

    fn begin_turn(&mut self) {
        self.state.turn += 1;
        self.begin_period(Period::Turn);
        special::turn_begins(self.game, self.state);
        self.next_go(None);
    }

    /// Play stands still while special rules have the order of it in hand.
    pub(super) fn hold_between(&mut self, between: Between) {
        (self.state.step, self.state.between, self.state.fight_on) = (Step::Acting, Some(between), false);
    }

    fn next_go(&mut self, last: Option<Side>) {
        if special::next_go(self.game, self.state, last) {
            self.hold_between(Between::Goes)
        } else {
            self.usual_next_go(last)
        }
    }

    /// F5: the first side has its go, and then the second.
    pub(super) fn usual_next_go(&mut self, last: Option<Side>) {
        match last {
            None => self.begin_go(Side::First),
            Some(Side::First) => self.begin_go(Side::Second),
            Some(Side::Second) => self.finish_turn(),
        }
    }

    pub(super) fn begin_go(&mut self, side: Side) {
        (self.state.go, self.state.phase, self.state.step, self.state.between) =
            (side, Phase::Movement, Step::Opening, None);
    }

    fn finish_turn(&mut self) {
        if special::end_turn(self.game, self.state, Some(self.state.turn)) {
            self.hold_between(Between::Goes)
        } else {
            self.usual_end_of_turn()
        }
    }

    pub(super) fn usual_end_of_turn(&mut self) {
        self.score_objectives();
        match self.state.turn >= self.game.rules.turn_limit {
            false => self.begin_turn(),
            true if special::time_up(self.game, self.state) => self.hold_between(Between::TimeUp),
            true => self.end_at_the_limit(),
        }
    }

    pub(super) fn end_go(&mut self) {
        if !self.game.rules.points_keep() {
            self.lapse_points(self.state.go);
        }
        let tests_carry_over = self.game.rules.morale_timing == MoraleTiming::OwnersGo;
        for unit in self.state.units.iter_mut().flatten() {
            unit.this_go = ThisGo::default();
            unit.must_test &= tests_carry_over;
        }
    }
}
