//! A war as one viewer may see it.

use engine::{Key, Side, Text, Viewer, text};
use fantasy::{Feature, Objective, SpellCard, Table, TroopCard, spell_cards, troop_cards};
use serde::Serialize;
use ts_rs::TS;

use crate::{Chapter, Order, ProvinceId, Purse, Regiment, Stage, War};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "WarScene")]
pub struct Scene {
    pub name: String,
    pub text: String,
    /// The agreed number.
    pub battles: u8,
    pub stage: Stage,
    /// What is being asked, or at the end who won and why.
    pub prompt: Text,
    pub provinces: Vec<ProvinceScene>,
    pub realms: [RealmScene; 2],
    /// For the realm that is mustering, if it is the viewer's.
    pub market: Option<Market>,
    pub chronicle: Vec<Chapter>,
    pub troops: Vec<TroopCard>,
    pub spells: Vec<SpellCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ProvinceScene {
    pub name: String,
    pub text: String,
    /// East and north, in any unit.
    pub at: [f64; 2],
    pub income: u32,
    pub links: Vec<ProvinceId>,
    pub holder: Option<Side>,
    pub capital_of: Option<Side>,
    /// Whether the realm that is to attack may attack it.
    pub in_reach: bool,
    pub table: Table,
    pub terrain: Vec<Feature>,
    pub objectives: Vec<Objective>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RealmScene {
    pub name: String,
    pub text: String,
    pub treasury: u32,
    pub income: u32,
    pub provinces: u32,
    /// What its army costs by F2.
    pub worth: u32,
    pub scroll_orders: u8,
    pub units: Vec<RegimentScene>,
    /// Units that never returned, or were disbanded.
    pub gone: Vec<RegimentScene>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RegimentScene {
    pub name: String,
    pub troop: Key,
    /// The won battles that it has survived.
    pub wins: u8,
    pub veteran: bool,
    pub morale_bonus: i8,
    /// It was hired in the muster under way.
    pub unpaid: bool,
    pub commander: Option<LeaderScene>,
    pub history: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LeaderScene {
    pub name: String,
    /// The key of each scroll's spell, or null for one that the viewer may not see.
    pub scrolls: Vec<Option<Key>>,
    pub unpaid: bool,
}

/// What can be bought now.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Market {
    pub purse: Purse,
    pub hires: Vec<Key>,
    pub may_appoint: bool,
    pub may_order: bool,
    pub commander_cost: u8,
    pub scroll_cost: u8,
    pub most_commanders: u32,
}

impl War {
    pub fn scene(&self, viewer: Viewer) -> Scene {
        let (file, stage) = (&self.campaign.file, self.state.stage);
        Scene {
            name: file.name.clone(),
            text: file.text.clone(),
            battles: file.battles,
            stage,
            prompt: self.prompt(viewer),
            provinces: self.campaign.provinces().map(|id| self.province_scene(id)).collect(),
            realms: Side::BOTH.map(|side| self.realm_scene(side, viewer)),
            market: match stage {
                Stage::Muster { side, .. } if viewer.is(side) => Some(self.market(side)),
                _ => None,
            },
            chronicle: self.state.chronicle.clone(),
            troops: troop_cards(self.rules()),
            spells: spell_cards(self.rules()),
        }
    }

    fn prompt(&self, viewer: Viewer) -> Text {
        match self.state.stage {
            Stage::Attack { side } if viewer.is(side) => {
                text![self.realm(side), ": choose a province to attack."]
            }
            Stage::Attack { side } => text![self.realm(side), " is choosing a province to attack."],
            Stage::Muster { front, side } if viewer.is(side) => {
                let aim = if side == front.attacker { "take " } else { "defend " };
                text![self.realm(side), ": muster an army to ", aim, self.place(), "."]
            }
            Stage::Muster { side, .. } => text![self.realm(side), " is mustering for ", self.place(), "."],
            Stage::Battle { .. } => text!["The armies face each other at ", self.place(), "."],
            Stage::Over { .. } => self.verdict(),
        }
    }

    fn province_scene(&self, id: ProvinceId) -> ProvinceScene {
        let province = self.campaign.province(id);
        ProvinceScene {
            name: province.name.clone(),
            text: province.text.clone(),
            at: province.at,
            income: province.income,
            links: self.campaign.links[id.index()].iter().copied().collect(),
            holder: self.state.holders[id.index()],
            capital_of: Side::BOTH.into_iter().find(|&side| self.campaign.capitals[side] == id),
            in_reach: matches!(self.state.stage, Stage::Attack { side } if self.check_attack(side, id).is_ok()),
            table: province.table,
            terrain: self.campaign.terrain[id.index()].clone(),
            objectives: province.objectives.clone(),
        }
    }

    fn realm_scene(&self, side: Side, viewer: Viewer) -> RealmScene {
        let (written, realm) = (&self.campaign.file.realms[side], &self.state.realms[side]);
        let unit = |unit: &Regiment| RegimentScene {
            name: unit.name.clone(),
            troop: unit.troop.clone(),
            wins: unit.wins,
            veteran: unit.is_veteran(self.rules()),
            morale_bonus: unit.morale_bonus(self.rules()),
            unpaid: unit.unpaid,
            commander: unit.commander.as_ref().map(|leader| LeaderScene {
                name: leader.name.clone(),
                scrolls: leader.scrolls.iter().map(|spell| viewer.is(side).then(|| spell.clone())).collect(),
                unpaid: leader.unpaid,
            }),
            history: unit.history.clone(),
        };
        RealmScene {
            name: written.name.clone(),
            text: written.text.clone(),
            treasury: realm.treasury,
            income: self.income(side),
            provinces: self.held_by(side).count() as u32,
            worth: self.purse(side, realm).worth,
            scroll_orders: realm.scroll_orders,
            units: realm.units.iter().map(unit).collect(),
            gone: realm.gone.iter().map(unit).collect(),
        }
    }

    fn market(&self, side: Side) -> Market {
        let (rules, realm) = (self.rules(), &self.state.realms[side]);
        let (purse, allows) = (self.purse(side, realm), |order| self.reformed(side, &order).is_ok());
        let unled = realm.units.iter().position(|unit| unit.commander.is_none());
        Market {
            purse,
            hires: rules
                .troops
                .keys()
                .filter(|&troop| allows(Order::Hire { troop: troop.clone() }))
                .cloned()
                .collect(),
            may_appoint: unled.is_some_and(|unit| allows(Order::Appoint { unit: unit as u8 })),
            may_order: allows(Order::OrderScrolls { scrolls: realm.scroll_orders.saturating_add(1) }),
            commander_cost: rules.commander_cost,
            scroll_cost: rules.scroll_cost,
            most_commanders: self.most_commanders(purse) as u32,
        }
    }
}
