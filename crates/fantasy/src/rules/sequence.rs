//! F5: the sequence of play. The game carries itself on until it needs a die or a decision.

use engine::{Side, Sink};

use super::BoardMut;
use crate::state::{Faces, Step, ThisGo, Window};
use crate::{Effect, Event, MoraleTiming, Phase};

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn carry_on(&mut self) {
        while self.state.rally.is_none() && self.state.panic.is_none() && !self.waits() {}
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

    fn open_phase(&mut self) {
        let (turn, side, phase) = (self.state.turn, self.state.go, self.state.phase);
        self.state.step = Step::Acting;
        if phase >= Phase::Movement {
            self.emit(Event::PhaseBegan { turn, side, phase });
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
                board.has_a_move(side) || board.might_cast(side, &[Effect::Swap, Effect::Swiftness])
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
            self.settle_test(unit, Faces::new());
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
        use Phase::*;
        use Side::*;
        let (side, phase) = (self.state.go, self.state.phase);
        self.state.step = Step::Opening;
        if phase == Morale {
            self.end_go();
            if side == Second && self.end_turn() {
                return;
            }
        }
        (self.state.go, self.state.phase) = match (side, phase) {
            (First, Muster | Delivery | Deployment) => (Second, phase),
            (Second, Muster) => (First, Delivery),
            (Second, Delivery) => (First, Deployment),
            (Second, Deployment | Morale) => {
                self.state.turn += 1;
                (First, Movement)
            }
            (_, Movement) => (side, Shooting),
            (_, Shooting) => (side, Melee),
            (_, Melee) => (side, Morale),
            (First, Morale) => (Second, Movement),
        };
    }

    fn end_go(&mut self) {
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
