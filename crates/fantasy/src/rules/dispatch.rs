//! Checking an action and carrying it out: each goes to the rule that it belongs to.

use engine::{Side, Sink, require};
use geometry::Rect;

use super::charge::Charge;
use super::movement::March;
use super::spells::Casting;
use super::{Board, BoardMut};
use crate::state::{Mustered, PublicState, Rally, Secrets, SpellId, Step};
use crate::{Action, Attack, Bill, Event, Phase, Refusal, Report, UnitId};

/// An action that the rules have allowed.
pub enum Checked {
    Muster(Mustered, Bill),
    Give { scroll: u8, commander: UnitId, spell: SpellId },
    Attach { from: UnitId, unit: UnitId },
    Deploy(Box<PublicState>),
    Move(March),
    Stay(UnitId),
    Charge(Charge),
    Turn { unit: UnitId, attacker: UnitId, to: Rect },
    Leave(March),
    Attack(Attack),
    Test(UnitId),
    Reroll { commander: UnitId, die: u8 },
    Rally(Rally),
    Cast(Casting),
    Panic(Vec<UnitId>),
    Hold { objective: u8, holder: Option<Side> },
    Moved,
    Pass,
    Special(Box<language::Allowed>),
}

impl Board<'_> {
    pub(super) fn check_phase(self, side: Side, phase: Phase) -> Result<(), Refusal> {
        match self.state.step {
            Step::Acting if self.state.phase == phase => Ok(()),
            _ if side != self.state.go => Err(Refusal::OnlyReacting),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether it is the moment for `unit` to act in this phase.
    pub(crate) fn check_actor(self, side: Side, phase: Phase, unit: UnitId) -> Result<(), Refusal> {
        self.check_phase(side, phase)?;
        self.friend(side, unit).map(drop)
    }

    pub fn check_action(self, secrets: &Secrets, action: &Action) -> Result<Checked, Refusal> {
        if let Action::Special(order) = action {
            return language::orders::check(self.game, self.state, order)
                .map(|allowed| Checked::Special(allowed.into()));
        }
        let side = self.decider().ok_or(Refusal::NotNow)?;
        self.check_means_something(action)?;
        match (self.state.panic, action) {
            (None, _) | (_, Action::Report { report: Report::Panic { .. } }) => {}
            (_, Action::Pass) => return Ok(Checked::Panic(Vec::new())),
            (Some(lost), _) => return Err(Refusal::PanicToReport(lost)),
        }
        Ok(match *action {
            Action::Muster { ref army } => {
                self.check_phase(side, Phase::Muster)?;
                let (mustered, bill) = self.check_muster(side, army)?;
                Checked::Muster(mustered, bill)
            }
            Action::Give { scroll, commander, ref spell } => {
                self.check_phase(side, Phase::Delivery)?;
                Checked::Give {
                    scroll,
                    commander,
                    spell: self.check_give(secrets, side, scroll, commander, spell.as_ref())?,
                }
            }
            Action::Attach { commander, unit } => {
                self.check_phase(side, Phase::Deployment)?;
                self.check_attach(side, commander, unit)?;
                Checked::Attach { from: commander, unit }
            }
            Action::Deploy { ref placings } => {
                self.check_phase(side, Phase::Deployment)?;
                Checked::Deploy(Box::new(self.check_deploy(side, placings)?))
            }
            Action::Move { unit, to, facing } => {
                self.check_actor(side, Phase::Movement, unit)?;
                Checked::Move(self.check_move(unit, to, facing)?)
            }
            Action::Stay { unit } => {
                self.check_actor(side, Phase::Movement, unit)?;
                self.check_move_left(unit)?;
                Checked::Stay(unit)
            }
            Action::Charge { unit, target, heading } => {
                self.check_actor(side, Phase::Movement, unit)?;
                self.enemy(side, target)?;
                Checked::Charge(self.check_charge(unit, target, heading)?)
            }
            Action::Turn { unit } => {
                self.check_actor(side, Phase::Movement, unit)?;
                let (attacker, to) = self.check_turn(unit)?;
                Checked::Turn { unit, attacker, to }
            }
            Action::Leave { unit } => {
                self.check_actor(side, Phase::Movement, unit)?;
                Checked::Leave(self.check_leave(unit)?)
            }
            Action::Shoot { unit, target } => {
                self.check_actor(side, Phase::Shooting, unit)?;
                self.enemy(side, target)?;
                Checked::Attack(self.check_shot(unit, target)?)
            }
            Action::Strike { unit, target } => {
                self.check_actor(side, Phase::Melee, unit)?;
                self.enemy(side, target)?;
                Checked::Attack(self.check_strike(unit, target)?)
            }
            Action::Test { unit } => {
                self.check_actor(side, Phase::Morale, unit)?;
                require(self.owes_test(unit), Refusal::NoTestDue(unit))?;
                Checked::Test(unit)
            }
            Action::Reroll { die, commander } => {
                Checked::Reroll { commander: self.check_reroll(die, commander)?, die }
            }
            Action::Rally { unit, commander } => {
                self.friend(side, unit)?;
                Checked::Rally(self.check_rally(unit, commander)?)
            }
            Action::Cast { commander, ref spell, target, swap } => {
                require(self.friend(side, commander)?.commander.is_some(), Refusal::NoCommander(commander))?;
                let spell = self.check_held(secrets, commander, spell)?;
                Checked::Cast(self.check_cast(commander, spell, target, swap)?)
            }
            Action::Special(_) => return Err(Refusal::NotNow),
            Action::Report { ref report } => self.check_report(secrets, side, report)?,
            Action::Pass => {
                match self.state.phase {
                    Phase::Muster => return Err(Refusal::ArmyToChoose),
                    Phase::Delivery => return Err(Refusal::ScrollsToHandOut),
                    Phase::Deployment => self.check_deployment_done(side)?,
                    _ => {}
                }
                Checked::Pass
            }
        })
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn carry_out(&mut self, secrets: &mut Secrets, checked: Checked) {
        match checked {
            Checked::Muster(mustered, bill) => self.muster(mustered, bill),
            Checked::Give { scroll, commander, spell } => self.give(secrets, scroll, commander, spell),
            Checked::Attach { from, unit } => self.attach(secrets, from, unit),
            Checked::Deploy(deployed) => self.deploy(*deployed),
            Checked::Move(march) => self.march(march),
            Checked::Stay(unit) => self.stay(unit),
            Checked::Charge(charge) => self.charge(charge),
            Checked::Turn { unit, attacker, to } => self.turn_to_face(unit, attacker, to),
            Checked::Leave(march) => self.leave(march),
            Checked::Attack(attack) => self.declare(attack),
            Checked::Test(unit) => self.begin_test(unit),
            Checked::Reroll { commander, die } => self.reroll(commander, die),
            Checked::Rally(rally) => self.begin_rally(rally),
            Checked::Cast(casting) => self.cast(secrets, casting),
            Checked::Panic(near) => self.settle_panic(&near),
            Checked::Hold { objective, holder } => self.hold(objective, holder),
            Checked::Moved => self.invite_reaction(),
            Checked::Pass => self.pass(),
            Checked::Special(allowed) => {
                language::play::execute(self.game, self.state, *allowed, self.events)
            }
        }
    }

    /// Any die but a scroll's, which is a secret.
    #[inline]
    pub fn land_open_die(&mut self, face: u8) {
        match (self.state.rally.take(), self.state.step) {
            (Some(rally), _) => self.roll_rally(rally, face),
            (_, Step::OrderDie) => self.roll_order(face),
            (_, Step::CommandDie(commander)) => self.roll_command(commander, face),
            _ => self.land_die(face, None),
        }
    }
}
