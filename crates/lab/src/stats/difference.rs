//! What an interval shows of a difference: that there is one, that there is none to speak of, or nothing yet.

use super::Estimate;

/// Two scores are even when they are known to be within this of each other.
pub const EVEN: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Difference {
    pub size: Estimate,
    /// How far from 0 it may be and still not matter.
    pub margin: f64,
}

impl Difference {
    pub fn of_scores(size: Estimate) -> Difference {
        Difference { size, margin: EVEN }
    }

    /// It is known not to be 0.
    pub fn is_clear(self) -> bool {
        !self.size.contains(0.0)
    }

    /// Its whole interval is inside the margin. Nothing less may be called even, or no difference.
    pub fn is_small(self) -> bool {
        -self.margin <= self.size.low && self.size.high <= self.margin
    }

    /// It could be 0, and it could matter.
    pub fn is_open(self) -> bool {
        !self.is_clear() && !self.is_small()
    }

    /// The least that it could be, either way.
    pub fn at_least(self) -> f64 {
        self.size.low.max(-self.size.high).max(0.0)
    }

    /// Of two sides or players, the one that it favours.
    pub fn favoured(self) -> usize {
        usize::from(self.size.estimate < 0.0)
    }

    /// About how many games would measure it to half the margin, after which it cannot be open.
    pub fn games_to_settle(self, played: u64) -> u64 {
        let games = played as f64 * (2.0 * self.size.margin() / self.margin).powi(2).max(2.0);
        let round = 10_f64.powf(games.log10().floor());
        ((games / round).ceil() * round) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn about(estimate: f64, margin: f64) -> Difference {
        Difference::of_scores(Estimate::around(estimate, margin))
    }

    #[test]
    fn an_interval_that_holds_0_is_small_only_inside_the_margin() {
        assert!(about(0.01, 0.03).is_small() && !about(0.01, 0.03).is_open());
        assert!(about(0.0, 0.2).is_open() && about(-0.025, 0.03).is_open());
        assert!(about(0.03, 0.01).is_small() && about(0.03, 0.01).is_clear());
        assert!(!about(-0.2, 0.1).is_open() && about(-0.2, 0.1).at_least() == 0.1);
    }

    #[test]
    fn halving_an_interval_takes_four_times_the_games() {
        assert_eq!(about(0.01, 0.049).games_to_settle(1000), 4000);
    }
}
