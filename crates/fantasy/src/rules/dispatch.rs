//! Checking an action and carrying it out: each goes to the rule that it belongs to.

use engine::{Side, Sink};
use geometry::Rect;

use super::charge::Charge;
use super::movement::March;
use super::spells::Casting;
use super::{Field, Play};
use crate::refusal::require;
use crate::state::{Battle, Hands, Mustered, Rally, SpellId, Step};
use crate::{Action, Attack, Bill, Event, Phase, Refusal, Report, UnitId};

/// An action that the rules have allowed.
pub struct Checked(pub(crate) Order);

pub(crate) enum Order {
    Muster(Mustered, Bill),
    Give { scroll: u8, commander: UnitId, spell: SpellId },
    Attach { from: UnitId, unit: UnitId },
    Deploy(Box<Battle>),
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
}

impl Field<'_> {
    pub(super) fn check_phase(self, side: Side, phase: Phase) -> Result<(), Refusal> {
        match self.battle.step {
            Step::Acting if self.battle.phase == phase => Ok(()),
            _ if side != self.battle.go => Err(Refusal::OnlyReacting),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether it is the moment for `unit` to be given an order of this phase.
    fn check_actor(self, side: Side, phase: Phase, unit: UnitId) -> Result<(), Refusal> {
        self.check_phase(side, phase)?;
        self.friend(side, unit).map(drop)
    }

    pub fn check_action(self, hands: &Hands, action: &Action) -> Result<Order, Refusal> {
        let side = self.decider().ok_or(Refusal::NotNow)?;
        if self.game.mapless() {
            require(!action.needs_map(), Refusal::NoMap)?;
            match (self.battle.panic, action) {
                (None, _) | (_, Action::Report { report: Report::Panic { .. } }) => {}
                (_, Action::Pass) => return Ok(Order::Panic(Vec::new())),
                (Some(lost), _) => return Err(Refusal::PanicToReport(lost)),
            }
        }
        Ok(match *action {
            Action::Muster { ref army } => {
                self.check_phase(side, Phase::Muster)?;
                let (mustered, bill) = self.check_muster(side, army)?;
                Order::Muster(mustered, bill)
            }
            Action::Give { scroll, commander, ref spell } => {
                self.check_phase(side, Phase::Delivery)?;
                Order::Give {
                    scroll,
                    commander,
                    spell: self.check_give(hands, side, scroll, commander, spell.as_ref())?,
                }
            }
            Action::Attach { commander, unit } => {
                self.check_phase(side, Phase::Deployment)?;
                self.check_attach(side, commander, unit)?;
                Order::Attach { from: commander, unit }
            }
            Action::Deploy { ref placings } => {
                self.check_phase(side, Phase::Deployment)?;
                Order::Deploy(Box::new(self.check_deploy(side, placings)?))
            }
            Action::Move { unit, to, facing } => {
                self.check_actor(side, Phase::Movement, unit)?;
                Order::Move(self.check_move(unit, to, facing)?)
            }
            Action::Stay { unit } => {
                self.check_actor(side, Phase::Movement, unit)?;
                self.check_move_left(unit)?;
                Order::Stay(unit)
            }
            Action::Charge { unit, target, heading } => {
                self.check_actor(side, Phase::Movement, unit)?;
                self.enemy(side, target)?;
                Order::Charge(match heading {
                    Some(heading) => self.check_charge(unit, target, heading)?,
                    None => self.any_charge(unit, target)?,
                })
            }
            Action::Turn { unit } => {
                self.check_actor(side, Phase::Movement, unit)?;
                let (attacker, to) = self.check_turn(unit)?;
                Order::Turn { unit, attacker, to }
            }
            Action::Leave { unit } => {
                self.check_actor(side, Phase::Movement, unit)?;
                Order::Leave(self.check_leave(unit)?)
            }
            Action::Shoot { unit, target } => {
                self.check_actor(side, Phase::Shooting, unit)?;
                self.enemy(side, target)?;
                Order::Attack(self.check_shot(unit, target)?)
            }
            Action::Strike { unit, target } => {
                self.check_actor(side, Phase::Melee, unit)?;
                self.enemy(side, target)?;
                Order::Attack(self.check_strike(unit, target)?)
            }
            Action::Test { unit } => {
                self.check_actor(side, Phase::Morale, unit)?;
                require(self.owes_test(unit), Refusal::NoTestDue(unit))?;
                Order::Test(unit)
            }
            Action::Reroll { die, commander } => {
                require(self.battle.step == Step::Rolled, Refusal::NoSuchDie)?;
                Order::Reroll { commander: self.check_reroll(die, commander)?, die }
            }
            Action::Rally { unit, commander } => {
                self.friend(side, unit)?;
                Order::Rally(self.check_rally(unit, commander)?)
            }
            Action::Cast { commander, ref spell, target, swap } => {
                require(self.friend(side, commander)?.commander.is_some(), Refusal::NoCommander(commander))?;
                let held = hands.of(commander).find(|&held| self.game.spell_key(held) == spell);
                Order::Cast(self.check_cast(commander, held.ok_or(Refusal::NotHeld)?, target, swap)?)
            }
            Action::Report { ref report } => self.check_report(hands, side, report)?,
            Action::Pass => {
                match self.battle.phase {
                    Phase::Muster => return Err(Refusal::ArmyToChoose),
                    Phase::Delivery => return Err(Refusal::ScrollsToHandOut),
                    Phase::Deployment => self.check_deployment_done(side)?,
                    _ => {}
                }
                Order::Pass
            }
        })
    }
}

impl<S: Sink<Event>> Play<'_, S> {
    pub fn carry_out(&mut self, hands: &mut Hands, order: Order) {
        match order {
            Order::Muster(mustered, bill) => self.muster(mustered, bill),
            Order::Give { scroll, commander, spell } => self.give(hands, scroll, commander, spell),
            Order::Attach { from, unit } => self.attach(hands, from, unit),
            Order::Deploy(deployed) => self.deploy(*deployed),
            Order::Move(march) => self.march(march),
            Order::Stay(unit) => self.stay(unit),
            Order::Charge(charge) => self.charge(charge),
            Order::Turn { unit, attacker, to } => self.turn_to_face(unit, attacker, to),
            Order::Leave(march) => self.leave(march),
            Order::Attack(attack) => self.declare(attack),
            Order::Test(unit) => self.begin_test(unit),
            Order::Reroll { commander, die } => self.reroll(commander, die),
            Order::Rally(rally) => self.begin_rally(rally),
            Order::Cast(casting) => self.cast(hands, casting),
            Order::Panic(near) => self.settle_panic(&near),
            Order::Hold { objective, holder } => self.hold(objective, holder),
            Order::Moved => self.invite_reaction(),
            Order::Pass => self.pass(),
        }
    }
}
