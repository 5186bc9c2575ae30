//! Everything that changes in a war.

use engine::{Flaw, Key, Side, Text};
use fantasy::{Army, Piece, Rules, faults};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use umpire::Seed;

use crate::{Campaign, Chapter};

/// One playing of a campaign.
#[derive(Clone, Debug)]
pub struct War {
    pub(crate) campaign: Campaign,
    pub(crate) state: State,
}

/// Where a war has got to. It is stored as it stands, with its chronicle as it was told, so that it opens the
/// same whatever becomes of the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub stage: Stage,
    /// Who holds each province. Nobody holds a free one.
    pub holders: Vec<Option<Side>>,
    pub realms: [Realm; 2],
    /// A chapter for each attack, the one under way included.
    pub chronicle: Vec<Chapter>,
    pub(crate) seed: Seed,
    /// The dice rolled so far.
    pub(crate) dice: u32,
}

/// A province's place in the campaign's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct ProvinceId(u8);

impl ProvinceId {
    pub const fn new(index: usize) -> ProvinceId {
        ProvinceId(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What the war is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Stage {
    /// `side` chooses a province.
    Attack {
        side: Side,
    },
    /// `side` buys what it wants for the battle: the attacker first, then the defender.
    Muster {
        front: Front,
        side: Side,
    },
    Battle {
        front: Front,
    },
    /// With no winner, it is drawn.
    Over {
        winner: Option<Side>,
    },
}

/// An attack on a province.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Front {
    pub attacker: Side,
    pub province: ProvinceId,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Realm {
    pub treasury: u32,
    pub units: Vec<Regiment>,
    /// Units that routed and never returned, or were disbanded.
    pub gone: Vec<Regiment>,
    /// For the coming battle.
    pub scroll_orders: u8,
    /// The names of commanders who were lost, which are not given again.
    pub mourned: Vec<String>,
}

/// A named unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regiment {
    pub name: String,
    pub troop: Key,
    pub commander: Option<Leader>,
    /// The won battles that it has survived.
    pub wins: u8,
    /// It was hired in the muster under way, and is not yet paid for.
    pub unpaid: bool,
    pub history: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leader {
    pub name: String,
    /// The one secret of a war.
    pub scrolls: Vec<Key>,
    /// He was appointed in the muster under way, and is not yet paid for.
    pub unpaid: bool,
}

impl Regiment {
    pub fn is_veteran(&self, rules: &Rules) -> bool {
        self.wins >= rules.veteran_wins
    }

    pub(crate) fn morale_bonus(&self, rules: &Rules) -> i8 {
        if self.is_veteran(rules) { rules.veteran_morale } else { 0 }
    }
}

impl Realm {
    /// Its side of a battle, with its units in the same order.
    pub(crate) fn army(&self, rules: &Rules) -> Army {
        let piece = |unit: &Regiment| Piece {
            name: Some(unit.name.clone()),
            commander: unit.commander.as_ref().map(|leader| leader.name.clone()),
            scrolls: unit.commander.iter().flat_map(|leader| leader.scrolls.clone()).collect(),
            morale_bonus: unit.morale_bonus(rules),
            ..Piece::of(unit.troop.clone())
        };
        Army {
            pieces: self.units.iter().map(piece).collect(),
            scroll_orders: self.scroll_orders,
            ..Army::default()
        }
    }

    pub(crate) fn leaders(&self) -> impl Iterator<Item = &Leader> {
        self.units.iter().filter_map(|unit| unit.commander.as_ref())
    }
}

impl War {
    pub fn begin(campaign: Campaign, seed: Seed) -> War {
        let state = State {
            stage: Stage::Attack { side: campaign.file.first_attacker },
            holders: campaign.first_holders.clone(),
            realms: Default::default(),
            chronicle: Vec::new(),
            seed,
            dice: 0,
        };
        let mut war = War { campaign, state };
        Side::BOTH.into_iter().for_each(|side| war.raise_first_army(side));
        war
    }

    /// Takes up a war from a state that may have come from anywhere.
    pub fn resume(campaign: Campaign, state: State) -> Result<War, Flaw> {
        let provinces = campaign.file.provinces.len();
        let front = state.stage.front();
        let fronts = state.chronicle.iter().map(|chapter| chapter.front).chain(front);
        if state.holders.len() != provinces || fronts.clone().any(|front| front.province.index() >= provinces)
        {
            return Err(Flaw::new("holders", "its provinces are not those of its map"));
        }
        if front.is_some() && state.chronicle.last().map(|chapter| chapter.front) != front {
            return Err(Flaw::new("chronicle", "its chronicle does not have the attack that is under way"));
        }
        let to_come = usize::from(matches!(state.stage, Stage::Attack { .. }));
        if state.chronicle.len() + to_come > campaign.file.battles.into() {
            return Err(Flaw::new("chronicle", "it has had more battles than were agreed"));
        }
        for (side, realm) in Side::BOTH.into_iter().zip(&state.realms) {
            let name = &campaign.file.realms[side].name;
            let is_over = matches!(state.stage, Stage::Over { .. });
            if !is_over && state.holders[campaign.capitals[side].index()] != Some(side) {
                return Err(Flaw::new("holders", format!("{name} fights on without its capital")));
            }
            let needs_units = matches!(state.stage, Stage::Battle { .. });
            let flaws = faults(campaign.rules(), &realm.army(campaign.rules()), None);
            if let Some(flaw) = flaws.first().filter(|_| needs_units || !realm.units.is_empty()) {
                return Err(Flaw::new("realms", format!("in the army of {name}, {flaw}")));
            }
        }
        Ok(War { campaign, state })
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.campaign.rules()
    }

    pub(crate) fn held_by(&self, side: Side) -> impl Iterator<Item = ProvinceId> {
        self.campaign.provinces().filter(move |id| self.state.holders[id.index()] == Some(side))
    }

    pub(crate) fn income(&self, side: Side) -> u32 {
        self.held_by(side).map(|id| self.campaign.province(id).income).sum()
    }
}

impl Stage {
    /// The realm that is to give orders.
    pub fn decider(self) -> Option<Side> {
        match self {
            Stage::Attack { side } | Stage::Muster { side, .. } => Some(side),
            Stage::Battle { .. } | Stage::Over { .. } => None,
        }
    }

    pub fn front(self) -> Option<Front> {
        match self {
            Stage::Muster { front, .. } | Stage::Battle { front } => Some(front),
            Stage::Attack { .. } | Stage::Over { .. } => None,
        }
    }
}
