//! What a realm may do between battles, and why not.

use engine::{Cited, Key, RuleId, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{F2, F15, F20, Front, ProvinceId, Stage, War};

/// A unit is named by its place in its realm's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    Attack {
        province: ProvinceId,
    },
    Hire {
        troop: Key,
    },
    /// Only a unit hired in this muster gives its price back. Its commander joins another unit if one is free.
    Disband {
        unit: u8,
    },
    Rename {
        unit: u8,
        name: String,
    },
    RenameCommander {
        unit: u8,
        name: String,
    },
    /// Buys a commander for a unit.
    Appoint {
        unit: u8,
    },
    /// Dismisses a unit's commander, with his scrolls.
    Dismiss {
        unit: u8,
    },
    /// Moves a commander, who changes places with any that is there.
    Transfer {
        from: u8,
        to: u8,
    },
    /// Sets the number of scrolls ordered.
    OrderScrolls {
        scrolls: u8,
    },
    /// Has the computer do the buying, which can still be changed.
    Delegate,
    /// Pays for the muster, and takes the field.
    March,
    /// Gives up the war. Either realm may, at any time.
    Yield,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The war is over.")]
    Over,
    #[error("That cannot be done at this point in the war.")]
    NotNow,
    #[error("It is the other realm's turn.")]
    OtherRealm,
    #[error("There is no such province.")]
    NoSuchProvince,
    #[error("You already hold {0}.")]
    OwnProvince(String),
    #[error("{0} is not next to a province of yours.")]
    OutOfReach(String),
    #[error("There is no such unit.")]
    NoSuchUnit,
    #[error("There are no such troops.")]
    NoSuchTroop,
    #[error("That costs {cost}, and you have {left} left.")]
    TooDear { cost: u32, left: u32 },
    #[error("The army would be worth {worth}, and its budget is {budget}.")]
    OverBudget { worth: u32, budget: u32 },
    #[error("This budget allows {0} commanders.")]
    TooManyCommanders(usize),
    #[error("{0} already has a commander.")]
    HasCommander(String),
    #[error("{0} has no commander.")]
    NoCommander(String),
    #[error("An army must have a commander.")]
    LastCommander,
    #[error("An army must have a unit.")]
    NoUnits,
    #[error("A name has 1 to {0} letters, on one line.")]
    BadName(usize),
    #[error("The name {0} is already taken in this realm.")]
    NameTaken(String),
    #[error("That cannot be, because {0}.")]
    Army(String),
    #[error("The result must list each unit that took the field, and no other.")]
    OtherUnits,
    #[error("A side with no units left has lost, and with none on either side it is a draw.")]
    WrongWinner,
    #[error("{realm} cannot have more than {most} scrolls left.")]
    TooManyScrolls { realm: String, most: usize },
}

impl Cited for Refusal {
    fn rule(&self) -> RuleId {
        use Refusal::*;
        match self {
            NoSuchTroop | TooManyCommanders(_) | LastCommander | NoUnits | Army(_) => F2,
            WrongWinner => F15,
            _ => F20,
        }
    }
}

impl War {
    /// A refused order changes nothing.
    pub fn order(&mut self, side: Side, order: &Order) -> Result<(), Refusal> {
        match (self.state.stage, order) {
            (Stage::Over { .. }, _) => return Err(Refusal::Over),
            (_, Order::Yield) => self.give_up(side),
            (stage, _) if stage.decider() == Some(!side) => return Err(Refusal::OtherRealm),
            (Stage::Attack { .. }, &Order::Attack { province }) => {
                self.check_attack(side, province)?;
                self.attack(Front { attacker: side, province });
            }
            (Stage::Muster { .. }, Order::Delegate) => self.buy_as_counselled(side),
            (Stage::Muster { front, .. }, Order::March) => self.march(front, side)?,
            (Stage::Muster { .. }, _) => self.state.realms[side] = self.reformed(side, order)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(crate) fn check_attack(&self, side: Side, province: ProvinceId) -> Result<(), Refusal> {
        let holder = *self.state.holders.get(province.index()).ok_or(Refusal::NoSuchProvince)?;
        let name = || self.campaign.province(province).name.clone();
        if holder == Some(side) {
            return Err(Refusal::OwnProvince(name()));
        }
        let is_next = self.held_by(side).any(|own| self.campaign.links[own.index()].contains(&province));
        if is_next { Ok(()) } else { Err(Refusal::OutOfReach(name())) }
    }

    fn attack(&mut self, front: Front) {
        self.open_chapter(front);
        self.open_muster(front, front.attacker);
    }

    fn give_up(&mut self, side: Side) {
        self.state.stage = Stage::Over { winner: Some(!side) };
        self.tell(self.verdict());
    }
}
