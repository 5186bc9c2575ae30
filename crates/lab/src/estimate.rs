//! A figure with its 95% interval.

use serde::Serialize;
use ts_rs::TS;

/// The 97.5th percentile of the standard normal distribution.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Estimate {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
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
