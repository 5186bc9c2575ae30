//! One whole number from each game, summed.

use super::{Estimate, estimate::student};

/// The unit of sampling is a game, or a pair of games in which the players change sides.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    in_pairs: bool,
    /// The first of a pair, waiting for the second.
    held: Option<i64>,
    units: u64,
    sum: i64,
    squares: u64,
}

impl Sample {
    pub fn new(in_pairs: bool) -> Sample {
        Sample { in_pairs, held: None, units: 0, sum: 0, squares: 0 }
    }

    /// Of single games, whose values were summed elsewhere.
    pub fn of_sums(units: u64, sum: u64, squares: u64) -> Sample {
        Sample { units, sum: sum as i64, squares, ..Sample::new(false) }
    }

    #[inline]
    pub fn add(&mut self, value: i64) {
        let unit = match self.held.take() {
            None if self.in_pairs => return self.held = Some(value),
            first => first.unwrap_or_default() + value,
        };
        self.units += 1;
        self.sum += unit;
        self.squares += unit.unsigned_abs().pow(2);
    }

    pub fn total(&self) -> i64 {
        self.sum + self.held.unwrap_or_default()
    }

    fn games_a_unit(&self) -> u64 {
        1 + u64::from(self.in_pairs)
    }

    fn games(&self) -> u64 {
        self.units * self.games_a_unit() + u64::from(self.held.is_some())
    }

    /// The share of the games whose value was 1, where the others' was 0.
    pub fn share(&self) -> Estimate {
        let both = (self.squares - self.sum as u64) / 2;
        let one = self.sum as u64 - 2 * both;
        let pairs = if self.in_pairs { [self.units - one - both, one, both] } else { [0; 3] };
        Estimate::share(self.total() as u64, self.games(), pairs)
    }

    /// The mean for a game. Two imagined units, `step` above and below it, keep a run of like results
    /// from claiming certainty.
    pub fn mean(&self, step: f64) -> Estimate {
        let units = self.units.max(1) as f64;
        let spread = self.squares as f64 - (self.sum as f64).powi(2) / units + 2.0 * step * step;
        let freedom = (units - 1.0).max(1.0);
        let margin = student(freedom) * (spread / freedom / units).sqrt() / self.games_a_unit() as f64;
        Estimate::around(self.total() as f64 / self.games().max(1) as f64, margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(in_pairs: bool, values: impl IntoIterator<Item = i64>) -> Sample {
        let mut sample = Sample::new(in_pairs);
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }

    #[test]
    fn the_pair_is_the_unit_of_sampling() {
        let margin = |in_pairs, pattern: [i64; 4]| sample(in_pairs, pattern.repeat(250)).mean(1.0).margin();
        assert!((margin(false, [1, 0, 1, 0]) - 0.031).abs() < 0.001);
        assert!(margin(true, [1, 0, 1, 0]) < 0.004, "pairs that always split say exactly a half");
        assert!((margin(true, [1, 1, 0, 0]) - 0.044).abs() < 0.001, "pairs that agree are worth one game");
    }

    #[test]
    fn a_game_left_over_from_the_pairs_still_counts() {
        let odd = sample(true, [1, 0, 1, 1, 1]);
        assert_eq!((odd.total(), odd.mean(1.0).estimate), (4, 0.8));
        assert_eq!(odd.share(), Estimate::share(4, 5, [0, 1, 1]));
    }

    #[test]
    fn like_results_do_not_claim_certainty() {
        assert!(sample(false, [0; 100]).mean(1.0).contains(0.025));
    }
}
