//! Random armies, from whose battles the lab works out what each troop type is worth (F2).

use engine::limits::PIECES_A_SIDE;
use engine::{Muster, Stream, Ware};

use crate::{Army, Fantasy, Piece, Scenario, bill, most_commanders};

/// An army spends from this much less than the budget to this much more.
const SPREAD: f64 = 0.3;
/// The budget of a scenario that has neither budgets nor armies to go by.
const USUAL_BUDGET: u32 = 15;
const MOST_ORDERS: usize = 3;

impl Fantasy {
    /// The troop types, then an extra commander, then a scroll order.
    pub(crate) fn price_list(&self) -> Vec<Ware> {
        let troops = self.rules.troops.values().map(|troop| (&*troop.name, troop.rank));
        let extras =
            [("An extra commander", self.rules.commander_cost), ("A scroll order", self.rules.scroll_cost)];
        troops.chain(extras).map(|(name, cost)| Ware { name: name.to_owned(), cost: cost.into() }).collect()
    }

    pub(crate) fn between_random_armies(&self, stream: &mut Stream) -> Option<Muster<Scenario>> {
        let sides = &self.scenario.sides;
        let points = |army: &Army| army.budget.map_or_else(|| bill(&self.rules, army).total, u32::from);
        let budget = sides.iter().map(points).max().filter(|&points| points > 0).unwrap_or(USUAL_BUDGET);
        let (first, first_bought) = self.random_army(&sides[0], budget, stream)?;
        let (second, second_bought) = self.random_army(&sides[1], budget, stream)?;
        let scenario = Scenario { start: None, sides: [first, second], ..self.scenario.clone() };
        Some(Muster { scenario, bought: [first_bought, second_bought] })
    }

    fn random_army(&self, side: &Army, budget: u32, stream: &mut Stream) -> Option<(Army, Vec<u32>)> {
        let (rules, troops) = (&self.rules, self.rules.troops.len());
        let cheapest = Some(rules.cheapest()).filter(|&rank| u32::from(rank) <= budget)?;
        let budget = ((f64::from(budget) * stream.between(1.0 - SPREAD, 1.0 + SPREAD)).round() as u16)
            .clamp(cheapest, 1000);

        // Half the budget is kept for units.
        let mut for_extras = (budget / 2).min(budget - cheapest);
        let mut buy = |wanted: usize, cost: u8| {
            let bought = (wanted as u16).min(for_extras.checked_div(cost.into()).unwrap_or(u16::MAX));
            for_extras -= bought * u16::from(cost);
            bought
        };
        let commanders = buy(stream.below(most_commanders(rules, budget)), rules.commander_cost);
        let orders = buy(stream.below(MOST_ORDERS + 1), rules.scroll_cost);
        let mut left =
            budget - commanders * u16::from(rules.commander_cost) - orders * u16::from(rules.scroll_cost);

        let (mut pieces, mut bought) = (Vec::new(), vec![0; troops + 2]);
        while pieces.len() < PIECES_A_SIDE {
            let rows = rules.troops.iter().enumerate();
            let affordable: Vec<_> = rows.filter(|(_, (_, troop))| u16::from(troop.rank) <= left).collect();
            let Some(&(row, (key, troop))) = stream.pick(&affordable) else { break };
            left -= u16::from(troop.rank);
            bought[row] += 1;
            pieces.push(Piece::of(key.clone()));
        }
        for (number, piece) in pieces.iter_mut().take(usize::from(commanders) + 1).enumerate() {
            piece.commander =
                Some(if number == 0 { "The general".to_owned() } else { format!("Captain {number}") });
            bought[troops] = number as u32;
        }
        bought[troops + 1] = orders.into();
        let (name, zone) = (side.name.clone(), side.zone.clone());
        Some((
            Army { name, zone, budget: Some(budget), scroll_orders: orders as u8, pieces, ..Army::default() },
            bought,
        ))
    }
}
