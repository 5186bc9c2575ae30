//! What sort of game it is: shares such as "of attacks are lobs", and how often each sort of choice is taken when it is open.

use std::collections::{BTreeMap, BTreeSet};

use engine::Complete;
use serde::{Deserialize, Serialize};

use crate::Estimate;

/// Two counts for each game, summed so that the interval of their ratio can be found.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ratio {
    pub part: u64,
    pub whole: u64,
    /// Of each game's part squared, its part times its whole, and its whole squared.
    products: [u64; 3],
    /// The first game that counted toward the whole.
    pub example: Option<u64>,
}

impl Ratio {
    fn merge(&mut self, later: &Ratio) {
        (self.part, self.whole) = (self.part + later.part, self.whole + later.whole);
        self.products = std::array::from_fn(|at| self.products[at] + later.products[at]);
        self.example = self.example.or(later.example);
    }

    /// The game is the unit of sampling, since what happens in one goes together.
    pub fn share(&self) -> Estimate {
        let (whole, [parts, both, wholes]) = (self.whole.max(1) as f64, self.products.map(|sum| sum as f64));
        let share = (self.part as f64 / whole).min(1.0);
        let scatter = parts - 2.0 * share * both + share * share * wholes;
        Estimate::from_variance(share, (scatter + 1.0) / (whole * whole)).within(0.0, 1.0)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Habits {
    pub shares: BTreeMap<String, Ratio>,
    pub choices: BTreeMap<String, Ratio>,
}

impl Habits {
    pub fn merge(&mut self, later: &Habits) {
        for (sums, more) in [(&mut self.shares, &later.shares), (&mut self.choices, &later.choices)] {
            more.iter().for_each(|(name, ratio)| sums.entry(name.clone()).or_default().merge(ratio));
        }
    }

    /// Counts one step of a game: an action that was taken `before` it, if it was one, and its events.
    pub fn see<G: Complete>(
        &mut self,
        game: &G,
        choice: Option<(G::View<'_>, &G::Action)>,
        after: &G::State,
        events: &[G::Event],
    ) {
        let add = |sums: &mut BTreeMap<String, Ratio>, name: String, part: u32, whole: u32| {
            sums.entry(name).or_default().merge(&Ratio {
                part: part.into(),
                whole: whole.into(),
                ..Ratio::default()
            });
        };
        for event in events {
            game.habits(after, event, &mut |name, part, whole| {
                add(&mut self.shares, name.to_owned(), part, whole)
            });
        }
        let Some((view, chosen)) = choice else { return };
        let (mut open, actors, taken) = (Vec::new(), G::actors(view, chosen), G::choice(view, chosen));
        G::candidates(view, &mut open);
        // What another piece could do is not passed up, since its turn is yet to come.
        open.retain(|action| actors.is_empty() || G::actors(view, action) == actors);
        let sorts: BTreeSet<String> =
            open.iter().filter_map(|action| G::choice(view, action)).chain(taken.clone()).collect();
        for sort in sorts {
            let is_taken = taken.as_ref() == Some(&sort);
            add(&mut self.choices, sort, is_taken.into(), 1);
        }
    }

    /// The counts of one game, ready to be merged with those of others.
    pub fn of_game(mut self, number: u64) -> Habits {
        for ratio in self.shares.values_mut().chain(self.choices.values_mut()) {
            let Ratio { part, whole, .. } = *ratio;
            (ratio.products, ratio.example) = ([part * part, part * whole, whole * whole], Some(number));
        }
        self
    }
}
