//! A figure with its 95% interval.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// The 97.5th percentile of the standard normal distribution.
pub const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

/// The same percentile of Student's t.
pub fn student(freedom: f64) -> f64 {
    // By here it is the normal's to 1 part in 10,000, and further on the library loses digits.
    const MOST_FREEDOM: f64 = 20_000.0;
    StudentsT::new(0.0, 1.0, freedom.min(MOST_FREEDOM)).map_or(f64::INFINITY, |t| t.inverse_cdf(0.975))
}

impl Estimate {
    pub fn around(estimate: f64, margin: f64) -> Estimate {
        Estimate { estimate, low: estimate - margin, high: estimate + margin }
    }

    pub fn from_variance(estimate: f64, variance: f64) -> Estimate {
        Estimate::around(estimate, Z * variance.max(0.0).sqrt())
    }

    /// The "give or take": how far the interval reaches on its longer side.
    pub fn margin(self) -> f64 {
        (self.high - self.estimate).max(self.estimate - self.low)
    }

    pub fn variance(self) -> f64 {
        (self.margin() / Z).powi(2)
    }

    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn times(self, factor: f64) -> Estimate {
        let (one, other) = (self.low * factor, self.high * factor);
        Estimate { estimate: self.estimate * factor, low: one.min(other), high: one.max(other) }
    }

    pub fn plus(self, amount: f64) -> Estimate {
        Estimate { estimate: self.estimate + amount, low: self.low + amount, high: self.high + amount }
    }

    /// The difference between two figures that are taken to be independent.
    pub fn minus(self, other: Estimate) -> Estimate {
        Estimate::from_variance(self.estimate - other.estimate, self.variance() + other.variance())
    }

    /// The wider interval of a figure that was picked as the most striking of `count`, by Bonferroni's rule.
    pub fn best_of(self, count: usize) -> Estimate {
        let factor = Normal::standard().inverse_cdf(1.0 - 0.025 / count.max(1) as f64) / Z;
        let widened = |end: f64| self.estimate + factor * (end - self.estimate);
        Estimate { low: widened(self.low), high: widened(self.high), ..self }
    }

    pub fn within(self, least: f64, most: f64) -> Estimate {
        Estimate { low: self.low.max(least), high: self.high.min(most), ..self }
    }

    /// Whether another figure is apart from this by more than `slight`, and by more than chance would
    /// explain one time in a hundred. A report makes many such tests, so 95% would cry wolf.
    pub fn differs_from(self, other: Estimate, slight: f64) -> bool {
        let chance = 2.576 * (self.variance() + other.variance()).sqrt();
        (self.estimate - other.estimate).abs() > chance.max(slight)
    }

    /// A share of games, by Wilson's interval.
    ///
    /// `pairs` counts the swapped pairs with 0, 1 and 2 wins. Where there are any, the pair is the unit of
    /// sampling: the games count for as many independent ones as the spread between pairs shows them to be worth.
    pub fn share(wins: u64, games: u64, pairs: [u64; 3]) -> Estimate {
        if games == 0 {
            return Estimate { estimate: 0.0, low: 0.0, high: 1.0 };
        }
        let (share, n) = (wins as f64 / games as f64, games as f64 / design_effect(pairs));
        let middle = (share + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let half = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        Estimate {
            estimate: share,
            low: (middle - half).clamp(0.0, share),
            high: (middle + half).clamp(share, 1.0),
        }
    }
}

/// The variance between pairs, over what it would be if their games were alike and independent.
fn design_effect(pairs: [u64; 3]) -> f64 {
    // One imagined batch of fair, independent pairs keeps a few like results from claiming certainty.
    let [none, one, both] = [pairs[0] as f64 + 0.5, pairs[1] as f64 + 1.0, pairs[2] as f64 + 0.5];
    let count = none + one + both;
    let mean = (one / 2.0 + both) / count;
    let variance = (one / 4.0 + both) / count - mean * mean;
    variance / (mean * (1.0 - mean) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_has_the_textbook_interval() {
        let share = Estimate::share(81, 263, [0; 3]);
        assert!((share.low - 0.2553).abs() < 1e-4 && (share.high - 0.3662).abs() < 1e-4, "{share:?}");
    }

    #[test]
    fn students_t_is_the_tabled_one() {
        let table =
            [(1.0, 12.7062), (2.0, 4.3027), (3.0, 3.1824), (10.0, 2.2281), (1e3, 1.9623), (1e12, 1.96)];
        for (freedom, t) in table {
            assert!((student(freedom) - t).abs() < 1e-4, "{} with {freedom}", student(freedom));
        }
    }

    #[test]
    fn students_t_falls_smoothly_toward_the_normal() {
        let all: Vec<_> = (1..=20_000).map(|freedom: u32| student(freedom.into())).chain([Z]).collect();
        assert!(all.windows(2).all(|pair| pair[0] > pair[1]));
    }

    #[test]
    fn the_best_of_five_needs_a_99_per_cent_interval() {
        assert!((Estimate::from_variance(0.0, 1.0).best_of(5).high - 2.576).abs() < 1e-3);
    }

    #[test]
    fn pairs_that_always_split_narrow_the_interval_and_pairs_that_agree_widen_it() {
        let width = |pairs| {
            let share = Estimate::share(100, 200, pairs);
            share.high - share.low
        };
        assert!(width([0, 100, 0]) < width([25, 50, 25]) / 2.0);
        assert!((width([25, 50, 25]) - width([0; 3])).abs() < 1e-12);
        assert!(width([50, 0, 50]) > width([0; 3]) * 1.3);
    }
}
