//! F2: choosing an army.

use std::sync::Arc;

use engine::limits::PIECES_A_SIDE;
use engine::{Flaw, Key, Side, Sink};
use geometry::Rect;
use serde::Serialize;
use ts_rs::TS;

use super::{Board, BoardMut, F1, F2, F3, F4, F17};
use crate::setup::{LONGEST_NAME, roster};
use crate::state::{Commander, Mustered, Status, Unit, Units};
use crate::{Army, Edge, Effect, Event, Fate, Piece, Refusal, Rules};

const MOST_ORDERS: u8 = 50;
const MOST_SCROLLS: usize = 100;

/// What an army costs, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Bill {
    pub units: u32,
    pub commanders: u32,
    pub scrolls: u32,
    pub total: u32,
}

fn commanders(army: &Army) -> usize {
    army.pieces.iter().filter(|piece| piece.commander.is_some()).count()
}

/// The free commander, and one for each step of the budget or part of one.
pub fn most_commanders(rules: &Rules, budget: u16) -> usize {
    1 + usize::from(budget.div_ceil(rules.budget_per_commander.max(1)))
}

impl Bill {
    /// F2: a unit costs its rank, and a commander or a scroll its price. An unknown troop costs nothing here, and is
    /// one of an army's [`faults`].
    pub fn of<'a>(
        rules: &Rules,
        units: impl Iterator<Item = &'a Key>,
        commanders: usize,
        scrolls: usize,
    ) -> Bill {
        let units = units.filter_map(|key| rules.troops.get(key)).map(|troop| usize::from(troop.rank)).sum();
        let commanders = commanders * usize::from(rules.commander_cost);
        let scrolls = scrolls * usize::from(rules.scroll_cost);
        let points = |sum: usize| u32::try_from(sum).unwrap_or(u32::MAX);
        let total = points(units + commanders + scrolls);
        Bill { units: points(units), commanders: points(commanders), scrolls: points(scrolls), total }
    }
}

/// F2: one commander is free, and a scroll that is named costs as much as an order.
pub fn bill(rules: &Rules, army: &Army) -> Bill {
    let units = army.pieces.iter().flat_map(|piece| std::iter::repeat_n(&piece.troop, piece.units()));
    let named: usize = army.pieces.iter().map(|piece| piece.scrolls.len()).sum();
    Bill::of(rules, units, commanders(army).saturating_sub(1), named + usize::from(army.scroll_orders))
}

impl Rules {
    /// F2: the price of the cheapest unit.
    pub fn cheapest(&self) -> u16 {
        self.troops.values().map(|troop| troop.rank).min().unwrap_or(1).into()
    }
}

/// Every reason why an army may not take the field, with paths that start inside the army. With no budget,
/// only its sense is checked.
pub fn faults(rules: &Rules, army: &Army, budget: Option<u16>) -> Vec<Flaw> {
    let units: usize = army.pieces.iter().map(Piece::units).sum();
    if units.max(army.pieces.len()) > PIECES_A_SIDE {
        let message = format!("the army has {units} units, and the limit is {PIECES_A_SIDE} a side");
        return vec![Flaw::new("pieces", message)];
    }
    let fault_of = |(index, piece)| Some(check_piece(rules, piece).err()?.within("pieces", index));
    let mut faults: Vec<Flaw> = army.pieces.iter().enumerate().filter_map(fault_of).collect();
    let mut fault = |path: &str, rule, message: String| faults.push(Flaw::new(path, message).rule(rule));
    let (commanders, bill) = (commanders(army), bill(rules, army));
    let named: usize = army.pieces.iter().map(|piece| piece.scrolls.len()).sum();
    if units == 0 {
        fault("pieces", F2, "the army has no units".to_owned());
    } else if commanders == 0 && (budget.is_some() || army.scroll_orders > 0) {
        fault("pieces", F2, "the army has no commander: one is free, and must be with a unit".to_owned());
    }
    if army.scroll_orders > MOST_ORDERS || named > MOST_SCROLLS {
        let message = format!("an army may order {MOST_ORDERS} scrolls and name {MOST_SCROLLS}");
        fault("scroll_orders", F3, message);
    }
    let Some(budget) = budget else { return faults };
    let most = most_commanders(rules, budget);
    if commanders > most {
        let sum = format!("1 free + {} bought = {most}", most - 1);
        let message = format!("the army has {commanders} commanders, and a budget of {budget} allows {sum}");
        fault("pieces", F2, message);
    }
    if bill.total > budget.into() {
        let Bill { units, commanders, scrolls, total } = bill;
        let sum =
            format!("{units} for units + {commanders} for commanders + {scrolls} for scrolls = {total}");
        let over = total - u32::from(budget);
        let message = format!("the army costs {sum} points, which is {over} over its budget of {budget}");
        fault("budget", F2, message);
    }
    faults
}

fn check_piece(rules: &Rules, piece: &Piece) -> Result<(), Flaw> {
    if !rules.troops.contains_key(&piece.troop) {
        return Err(Flaw::unknown("troop", "troop", &piece.troop, rules.troops.keys()).rule(F1));
    }
    for (key, name) in [("name", &piece.name), ("commander", &piece.commander)] {
        if name.as_ref().is_some_and(|name| name.chars().count() > LONGEST_NAME) {
            return Err(Flaw::new(key, format!("a name may be at most {LONGEST_NAME} letters long")));
        }
    }
    if piece.units() == 0 {
        return Err(Flaw::new("count", "a count is at least 1"));
    }
    if piece.units() > 1 && piece.at.is_some() && piece.arrives.is_none() {
        let message = format!("{} units cannot stand in one place", piece.units());
        return Err(Flaw::new("at", message).rule(engine::C1).help("list each by itself, or leave out `at`"));
    }
    if piece.commander.is_none() && (!piece.scrolls.is_empty() || piece.points > 0) {
        let key = if piece.points > 0 { "points" } else { "scrolls" };
        let flaw = Flaw::new(key, format!("only a commander holds {key}, and this unit has none"));
        return Err(flaw.rule(F4).help("add commander = \"a name\""));
    }
    if piece.edge.is_some() && piece.arrives.is_none() {
        return Err(
            Flaw::new("edge", "only a reinforcement has an edge").help("add its turn, as in arrives = 3")
        );
    }
    let real = || rules.spells.iter().filter(|(_, spell)| spell.effect != Effect::Blank).map(|(key, _)| key);
    match piece.scrolls.iter().position(|scroll| real().all(|key| key != scroll)) {
        Some(at) => {
            Err(Flaw::unknown(format!("scrolls.{at}"), "spell", &piece.scrolls[at], real()).rule(F17))
        }
        None => Ok(()),
    }
}

impl Board<'_> {
    pub fn units_of(self, side: Side, roster: &[Piece]) -> Units {
        let scale = |piece: &Piece| self.rules.troops.get(&piece.troop).map_or(1.0, |troop| troop.base);
        let unit = |(index, piece): (usize, &Piece)| Unit {
            base: Rect::new(
                piece.at.unwrap_or_default(),
                piece.facing.unwrap_or(Edge::of(side).inward()),
                self.rules.base_width * scale(piece),
                self.rules.base_depth * scale(piece),
            ),
            troop: self.rules.troops.get_index_of(&piece.troop).unwrap_or_default() as u8,
            status: match piece {
                Piece { fate: Some(Fate::Lost), .. } => Status::Fallen,
                Piece { fate: Some(Fate::Left), .. } => Status::Escaped,
                Piece { arrives: Some(_), .. } => Status::Coming,
                _ if self.is_placed(piece) => Status::Standing,
                _ => Status::Waiting,
            },
            hits: piece.hits,
            morale_bonus: piece.morale_bonus,
            commander: piece.commander.as_ref().map(|_| Commander {
                listed_with: index as u8,
                points: piece.points,
                scrolls: piece.scrolls.len() as u8,
            }),
            in_melee: false,
            must_test: piece.must_test,
            jinxes: piece.jinxes,
            this_go: piece.this_go,
        };
        roster.iter().enumerate().map(unit).collect()
    }

    pub fn budget(self, side: Side) -> u16 {
        self.game.scenario.sides[side].budget.unwrap_or_default()
    }

    /// Every reason why `side` may not muster this army.
    pub fn muster_faults(self, side: Side, army: &Army) -> Vec<Flaw> {
        let mut found = faults(self.rules, &chosen(army), self.game.scenario.sides[side].budget);
        if let Some(index) = army.pieces.iter().position(|piece| !piece.scrolls.is_empty()) {
            let message = "only a scenario may name a scroll: order it, and see what the wizards send";
            found.push(Flaw::new(format!("pieces.{index}.scrolls"), message).rule(F3));
        }
        found
    }

    pub fn check_muster(self, side: Side, army: &Army) -> Result<(Mustered, Bill), Refusal> {
        if let Some(flaw) = self.muster_faults(side, army).into_iter().next() {
            return Err(Refusal::Army(Box::new(flaw)));
        }
        let mustered =
            Mustered { roster: roster(self.rules, &chosen(army)), scroll_orders: army.scroll_orders };
        Ok((mustered, bill(self.rules, army)))
    }
}

/// The part of an army that is a player's to choose. The rest is the scenario's.
fn chosen(army: &Army) -> Army {
    let piece = |piece: &Piece| Piece {
        name: piece.name.clone(),
        count: piece.count,
        commander: piece.commander.clone(),
        ..Piece::of(piece.troop.clone())
    };
    Army {
        scroll_orders: army.scroll_orders,
        pieces: army.pieces.iter().map(piece).collect(),
        ..Army::default()
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn muster(&mut self, mustered: Mustered, bill: Bill) {
        let side = self.state.go;
        self.emit(Event::Mustered { side, units: mustered.roster.len() as u8, bill });
        self.state.units[side] = self.board().units_of(side, &mustered.roster);
        self.state.scroll_orders[side] = mustered.scroll_orders;
        self.state.mustered[side] = Some(Arc::new(mustered));
    }
}
