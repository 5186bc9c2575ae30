//! F5: the sequence of play. The game carries itself on until it needs a die or a decision.

use engine::{Side, Sink};

use super::Play;
use crate::state::{Faces, Step, ThisGo, Window};
use crate::{Effect, Event, MoraleTiming, Phase};

impl<S: Sink<Event>> Play<'_, S> {
    pub fn carry_on(&mut self) {
        while self.battle.rally.is_none() && self.battle.panic.is_none() && !self.waits() {}
    }

    /// Whether the step needs an answer. If it does not, it is taken.
    fn waits(&mut self) -> bool {
        let field = self.field();
        let waits = match field.battle.step {
            Step::OrderDie | Step::SpellDie { .. } | Step::CommandDie(_) | Step::Over(_) => true,
            Step::Opening => {
                self.open_phase();
                return false;
            }
            Step::Acting => return self.phase_waits(),
            Step::Rolling => return !self.fix_die(),
            Step::Window(_) => field.might_react(!field.battle.go),
            Step::Rolled => field.might_change_throw(),
            Step::LastRally(side) => field.may_rally(side) || field.awaits_holders(),
        };
        if !waits {
            self.pass();
        }
        waits
    }

    fn open_phase(&mut self) {
        let (turn, side, phase) = (self.battle.turn, self.battle.go, self.battle.phase);
        self.battle.step = Step::Acting;
        if phase >= Phase::Movement {
            self.emit(Event::PhaseBegan { turn, side, phase });
        }
        if phase == Phase::Movement {
            let commanders = self.battle.units[side].iter_mut().filter_map(|unit| unit.commander.as_mut());
            commanders.for_each(|commander| commander.points = 0);
            self.bring_on_reinforcements();
            self.await_command_die(0);
            self.end_if_decided();
        }
    }

    /// Whether the phase has a decision left. If it has not, it goes on by itself.
    fn phase_waits(&mut self) -> bool {
        let (field, side) = (self.field(), self.battle.go);
        let units = || field.battle.standing(side).map(|(id, _)| id);
        let waits = match field.battle.phase {
            Phase::Muster => field.battle.units[side].is_empty(),
            Phase::Delivery if field.battle.orders[side] > 0 => {
                self.battle.step = Step::OrderDie;
                return true;
            }
            Phase::Delivery => field.battle.delivered > 0,
            Phase::Deployment => field.battle.all(side).any(|(id, _)| !field.is_fixed(id)),
            Phase::Movement if field.game.mapless() => true,
            Phase::Melee if field.game.mapless() => units().any(|id| field.check_strike_left(id).is_ok()),
            Phase::Movement => {
                units().any(|id| field.may_move(id))
                    || field.might_cast(side, &[Effect::Swap, Effect::Swiftness])
            }
            Phase::Shooting => {
                units().any(|id| field.may_shoot(id))
                    || field.might_cast(side, &[Effect::Fireball, Effect::ArrowStorm])
            }
            Phase::Melee => !field.battle.fight_on && field.strikes(side).next().is_some(),
            Phase::Morale => return self.morale_waits(),
        };
        if !waits {
            self.pass();
        }
        waits
    }

    fn morale_waits(&mut self) -> bool {
        let field = self.field();
        let Some(side) = field.side_to_test() else {
            self.battle.step = Step::LastRally(!self.battle.go);
            return false;
        };
        let sure = field.tests_owed(side).find(|&id| field.cannot_fail(id));
        if let Some(unit) = sure {
            self.settle_test(unit, Faces::new());
            return false;
        }
        let waits = field.tests_owed(side).nth(1).is_some() || field.might_react(side);
        if !waits {
            self.pass();
        }
        waits
    }

    /// Goes on from a step at which nothing more is wanted.
    pub fn pass(&mut self) {
        let side = self.battle.go;
        match (self.battle.step, self.battle.phase) {
            (Step::Window(Window::BeforeDice), _) => self.battle.step = Step::Rolling,
            (Step::Window(_), _) => self.battle.step = Step::Acting,
            (Step::Rolled, _) => self.settle_throw(),
            (Step::LastRally(asked), _) if asked != side => self.battle.step = Step::LastRally(side),
            (Step::Acting, Phase::Deployment) => self.finish_deployment(),
            (Step::Acting, Phase::Melee) => {
                let next = self.field().strikes(side).next();
                self.battle.fight_on = next.is_some();
                match next {
                    Some(attack) => self.declare(attack),
                    None => self.end_phase(),
                }
            }
            (Step::Acting, Phase::Morale) => {
                let field = self.field();
                let next = field.side_to_test().and_then(|side| field.tests_owed(side).next());
                next.into_iter().for_each(|unit| self.begin_test(unit));
            }
            _ => self.end_phase(),
        }
    }

    pub(super) fn end_phase(&mut self) {
        use {Phase::*, Side::*};
        let (side, phase) = (self.battle.go, self.battle.phase);
        self.battle.step = Step::Opening;
        if phase == Morale {
            self.end_go();
            if side == Second && self.end_turn() {
                return;
            }
        }
        (self.battle.go, self.battle.phase) = match (side, phase) {
            (First, Muster | Delivery | Deployment) => (Second, phase),
            (Second, Muster) => (First, Delivery),
            (Second, Delivery) => (First, Deployment),
            (Second, Deployment | Morale) => {
                self.battle.turn += 1;
                (First, Movement)
            }
            (_, Movement) => (side, Shooting),
            (_, Shooting) => (side, Melee),
            (_, Melee) => (side, Morale),
            (First, Morale) => (Second, Movement),
        };
    }

    fn end_go(&mut self) {
        let tests_carry_over = self.game.rules.morale_timing == MoraleTiming::OwnersGo;
        for unit in self.battle.units.iter_mut().flatten() {
            unit.this_go = ThisGo::default();
            unit.must_test &= tests_carry_over;
        }
    }
}
