//! The armies that ship with the game, fitted to a budget and to the rules in force.

use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use super::{Army, ArmyFile, Piece, Rules};
use crate::rules::army::{Bill, bill, faults};

const FILES: [&str; 9] = [
    include_str!("../../armies/border-watch.toml"),
    include_str!("../../armies/hill-clans.toml"),
    include_str!("../../armies/hedge-wizard.toml"),
    include_str!("../../armies/royal-host.toml"),
    include_str!("../../armies/ogre-raid.toml"),
    include_str!("../../armies/free-company.toml"),
    include_str!("../../armies/grand-alliance.toml"),
    include_str!("../../armies/giants-horde.toml"),
    include_str!("../../armies/college-of-ink.toml"),
];

static WRITTEN: LazyLock<[Army; 9]> = LazyLock::new(|| {
    FILES.map(|file| toml::from_str::<ArmyFile>(file).expect("the armies that we ship are well formed").army)
});

/// A legal army for a budget, to take as it is or to start from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReadyArmy {
    pub army: Army,
    pub bill: Bill,
}

/// The armies written for the nearest budget, trimmed or filled out to this one. There is always at least
/// one if the budget buys any unit at all.
pub(super) fn ready_armies(rules: &Rules, budget: u16) -> Vec<ReadyArmy> {
    let distance = |army: &Army| army.budget.unwrap_or_default().abs_diff(budget);
    let nearest = WRITTEN.iter().map(distance).min();
    let mut ready: Vec<ReadyArmy> = Vec::new();
    for army in WRITTEN.iter().filter(|army| Some(distance(army)) == nearest) {
        let army = fitted(rules, army, budget);
        let is_new = ready.iter().all(|other| other.army.pieces != army.pieces);
        if is_new && faults(rules, &army, Some(budget)).is_empty() {
            ready.push(ReadyArmy { bill: bill(rules, &army), army });
        }
    }
    ready
}

fn fitted(rules: &Rules, written: &Army, budget: u16) -> Army {
    let mut army = Army { budget: Some(budget), ..written.clone() };
    let leader = army.pieces[0].commander.clone();
    army.pieces.retain(|piece| rules.troops.contains_key(&piece.troop));
    let own_troops: Vec<_> = army.pieces.iter().map(|piece| piece.troop.clone()).collect();
    // One of each troop that the players have invented comes next after the leader, and so is the last to be cut.
    let (usual, second) = (Rules::default().troops, army.pieces.len().min(1));
    let invented = rules
        .troops
        .iter()
        .filter(|(key, troop)| !usual.contains_key(*key) && u16::from(troop.rank) < budget);
    army.pieces.splice(second..second, invented.map(|(key, _)| Piece::of(key.clone())));
    while !faults(rules, &army, Some(budget)).is_empty() && army.pieces.pop().is_some() {}
    if army.pieces.is_empty() {
        army.scroll_orders = 0;
    }
    // More of its own troops, in turn, and then anything that the change will buy.
    for troops in [own_troops, rules.troops.keys().cloned().collect()] {
        let mut bought = true;
        while std::mem::take(&mut bought) {
            for troop in &troops {
                let cost = bill(rules, &army).total + u32::from(rules.troops[troop].rank);
                if cost <= budget.into() && army.pieces.len() < engine::limits::PIECES_A_SIDE {
                    army.pieces.push(Piece::of(troop.clone()));
                    bought = true;
                }
            }
        }
    }
    if let Some(first) = army.pieces.first_mut().filter(|first| first.commander.is_none()) {
        first.commander = leader;
    }
    army
}
