//! Who is winning: a logistic model over the signs that a game reads in a position.

use arrayvec::ArrayVec;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::Side;

/// What a finished game is worth to the first side, with a draw as a half.
#[inline]
pub fn result(winner: Option<Side>) -> f64 {
    winner.map_or(0.5, |side| [1.0, 0.0][side])
}

/// Something about a position that bears on who will win.
#[derive(Debug, PartialEq)]
pub struct Sign {
    pub name: &'static str,
    /// What a side did if its choice gave this away, such as "showed a flank". It is empty if no choice can.
    pub fault: &'static str,
}

/// What a game reads in one position.
#[derive(Clone, Debug, Default)]
pub struct Signs {
    /// Each kind of battle has weights of its own, and always has the same signs in the same order.
    pub kind: &'static str,
    /// From 1, with all the time that a battle needs, to 0 at the turn limit.
    pub time: f64,
    /// Each is positive in the first side's favour, and seldom far beyond 1.
    pub values: ArrayVec<(&'static Sign, f64), 32>,
}

/// For each kind of battle, the log-odds that each sign is worth: with time to spare, and with none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Forecast(pub IndexMap<String, IndexMap<String, [f64; 2]>>);

impl Forecast {
    /// Gives the signs of one kind of battle their weights, which are in pairs.
    pub fn weigh(&mut self, signs: &Signs, weights: &[f64]) {
        let pairs = signs.values.iter().zip(weights.chunks_exact(2));
        let row = pairs.map(|((sign, _), pair)| (sign.name.to_owned(), [pair[0], pair[1]]));
        self.0.insert(signs.kind.to_owned(), row.collect());
    }

    /// What each of the signs is worth at their time.
    #[inline]
    pub fn weights(&self, signs: &Signs) -> impl Iterator<Item = f64> {
        let (row, time) = (self.0.get(signs.kind).into_iter().flat_map(IndexMap::values), signs.time);
        row.map(move |[early, late]| early * time + late * (1.0 - time))
    }

    /// The first side's chance.
    #[inline]
    pub fn chance(&self, signs: &Signs) -> f64 {
        logistic(self.weights(signs).zip(&signs.values).map(|(weight, (_, value))| weight * value).sum())
    }
}

#[inline]
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
