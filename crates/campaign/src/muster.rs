//! Buying between battles, at the prices of F2. Nothing is paid until the army marches.

use engine::Side;
use fantasy::{Bill, bill, faults, most_commanders};
use serde::Serialize;
use ts_rs::TS;

use crate::{Front, Order, Realm, Refusal, Stage, War};

const LONGEST_NAME: usize = 80;

/// What a realm that is mustering has to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Purse {
    /// For defending the capital.
    pub extra: u32,
    pub spent: u32,
    pub left: u32,
    /// The army's cost by F2, without the scrolls that were kept.
    pub worth: u32,
    pub budget: u32,
}

impl War {
    pub(crate) fn purse(&self, side: Side, realm: &Realm) -> Purse {
        let rules = self.rules();
        let at_the_gates =
            self.state.stage.front().is_some_and(|front| front.province == self.campaign.capitals[side]);
        let extra = if at_the_gates { rules.capital_points.into() } else { 0 };
        let hired = realm.units.iter().filter(|unit| unit.unpaid).map(|unit| &unit.troop);
        let paid_or_free = realm.leaders().filter(|leader| !leader.unpaid).count().max(1);
        let appointed = realm.leaders().count().saturating_sub(paid_or_free);
        let Bill { total: spent, scrolls, .. } =
            Bill::of(rules, hired, appointed, realm.scroll_orders.into());
        let bill = bill(rules, &realm.army(rules));
        Purse {
            extra,
            spent,
            left: realm.treasury.saturating_add(extra).saturating_sub(spent),
            worth: bill.units + bill.commanders + scrolls,
            budget: u32::from(self.campaign.file.realms[side].budget) + extra,
        }
    }

    pub(crate) fn most_commanders(&self, purse: Purse) -> usize {
        most_commanders(self.rules(), purse.budget as u16)
    }

    pub(crate) fn open_muster(&mut self, front: Front, side: Side) {
        self.state.stage = Stage::Muster { front, side };
        let cheapest = u32::from(self.rules().cheapest());
        let mut realm = self.state.realms[side].clone();
        if realm.units.is_empty() {
            realm.treasury += cheapest.saturating_sub(self.purse(side, &realm).left);
        }
        self.give_free_commander(side, &mut realm);
        self.state.realms[side] = realm;
    }

    /// The realm as it would be after an order of its muster.
    pub(crate) fn reformed(&self, side: Side, order: &Order) -> Result<Realm, Refusal> {
        let before = &self.state.realms[side];
        let mut realm = before.clone();
        self.reform(side, &mut realm, order)?;
        self.give_free_commander(side, &mut realm);
        let (was, now) = (self.purse(side, before), self.purse(side, &realm));
        let (commanders, most) = (realm.leaders().count(), self.most_commanders(now));
        if commanders > most.max(before.leaders().count()) {
            return Err(Refusal::TooManyCommanders(most));
        }
        if now.worth > was.worth.max(now.budget) {
            return Err(Refusal::OverBudget { worth: now.worth, budget: now.budget });
        }
        let cost = now.spent.saturating_sub(was.spent);
        if cost > was.left {
            return Err(Refusal::TooDear { cost, left: was.left });
        }
        if realm.units.is_empty() {
            return if realm.scroll_orders > 0 { Err(Refusal::NoUnits) } else { Ok(realm) };
        }
        let flaw = faults(self.rules(), &realm.army(self.rules()), None).into_iter().next();
        flaw.map_or(Ok(realm), |flaw| Err(Refusal::Army(flaw.message)))
    }

    fn reform(&self, side: Side, realm: &mut Realm, order: &Order) -> Result<(), Refusal> {
        let place = |unit: u8| {
            Some(usize::from(unit)).filter(|&at| at < realm.units.len()).ok_or(Refusal::NoSuchUnit)
        };
        let led = |unit: u8| {
            let unit = place(unit)?;
            let led = realm.units[unit].commander.as_ref().map(|_| unit);
            led.ok_or_else(|| Refusal::NoCommander(realm.units[unit].name.clone()))
        };
        match *order {
            Order::Hire { ref troop } => {
                self.rules().troops.get(troop).ok_or(Refusal::NoSuchTroop)?;
                realm.units.push(self.recruit(side, realm, troop));
            }
            Order::Disband { unit } => {
                let unit = place(unit)?;
                self.disband(realm, unit)?;
            }
            Order::Rename { unit, ref name } => {
                let (unit, name) = (place(unit)?, tidy(name)?);
                if realm.units[unit].name.trim() != name && realm.has_had_unit(&name) {
                    return Err(Refusal::NameTaken(name));
                }
                realm.units[unit].name = name;
            }
            Order::RenameCommander { unit, ref name } => {
                let (unit, name) = (led(unit)?, tidy(name)?);
                let is_own = realm.units[unit].commander.iter().any(|leader| leader.name.trim() == name);
                if !is_own && realm.has_had_leader(&name) {
                    return Err(Refusal::NameTaken(name));
                }
                realm.units[unit].commander.iter_mut().for_each(|leader| leader.name.clone_from(&name));
            }
            Order::Appoint { unit } => {
                let unit = place(unit)?;
                if realm.units[unit].commander.is_some() {
                    return Err(Refusal::HasCommander(realm.units[unit].name.clone()));
                }
                realm.units[unit].commander = Some(self.new_commander(side, realm));
            }
            Order::Dismiss { unit } => {
                let unit = led(unit)?;
                if realm.leaders().count() == 1 {
                    return Err(Refusal::LastCommander);
                }
                realm.units[unit].commander = None;
            }
            Order::Transfer { from, to } => {
                let (from, to) = (led(from)?, place(to)?);
                let moving = realm.units[from].commander.take();
                let displaced = std::mem::replace(&mut realm.units[to].commander, moving);
                if from != to {
                    realm.units[from].commander = displaced;
                }
            }
            Order::OrderScrolls { scrolls } => realm.scroll_orders = scrolls,
            Order::Attack { .. } | Order::Delegate | Order::March | Order::Yield => {
                return Err(Refusal::NotNow);
            }
        }
        Ok(())
    }

    /// An army's last unit stays if it was paid for, or the realm might be left unable to afford any.
    fn disband(&self, realm: &mut Realm, unit: usize) -> Result<(), Refusal> {
        if realm.units.len() == 1 && !realm.units[unit].unpaid {
            return Err(Refusal::NoUnits);
        }
        let mut unit = realm.units.remove(unit);
        if let Some(free) = realm.units.iter_mut().find(|other| other.commander.is_none()) {
            free.commander = unit.commander.take();
        }
        if realm.units.is_empty() {
            realm.scroll_orders = 0;
        }
        if !unit.unpaid {
            unit.commander = None;
            unit.history.push(self.before_the_battle("Disbanded"));
            realm.gone.push(unit);
        }
        Ok(())
    }

    fn give_free_commander(&self, side: Side, realm: &mut Realm) {
        if realm.leaders().next().is_none() && !realm.units.is_empty() {
            realm.units[0].commander = Some(self.new_commander(side, realm));
        }
    }

    pub(crate) fn march(&mut self, front: Front, side: Side) -> Result<(), Refusal> {
        if self.state.realms[side].units.is_empty() {
            return Err(Refusal::NoUnits);
        }
        let (purse, raised) = (self.purse(side, &self.state.realms[side]), self.before_the_battle("Raised"));
        self.tell_of_muster(side, purse);
        let realm = &mut self.state.realms[side];
        realm.treasury = realm.treasury.min(purse.left);
        for unit in &mut realm.units {
            unit.history.extend(std::mem::take(&mut unit.unpaid).then(|| raised.clone()));
            unit.commander.iter_mut().for_each(|leader| leader.unpaid = false);
        }
        if side == front.attacker {
            self.open_muster(front, !side);
        } else {
            self.state.stage = Stage::Battle { front };
        }
        Ok(())
    }
}

fn tidy(name: &str) -> Result<String, Refusal> {
    let name = name.trim();
    let is_sound = (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    if is_sound { Ok(name.to_owned()) } else { Err(Refusal::BadName(LONGEST_NAME)) }
}
