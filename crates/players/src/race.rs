//! Which candidate is best, from as few simulations as possible.
//!
//! Runner 0 is what `drill` would do. Every other is measured by its lead over that one under the same
//! dice, and starts out suspected of being a little worse, since most are. So with little evidence the
//! search plays as `drill` does, and it departs from that only as far as the evidence goes.

// All of these are in chances of winning.
/// How much worse than runner 0 a challenger is expected to be, and the standard deviation of that.
const EXPECTED_LAG: f64 = 0.005;
const DOUBT: f64 = 0.01;
/// The standard deviation of one simulation's lead, until some have been seen.
const USUAL_NOISE: f64 = 0.06;
/// A lead that is not worth more simulations.
const TRIFLE: f64 = 0.001;

/// One candidate's record.
#[derive(Clone, Copy, Debug, Default)]
pub struct Runner {
    pub candidate: usize,
    runs: f64,
    leads: f64,
    squares: f64,
}

impl Runner {
    pub fn new(candidate: usize) -> Runner {
        Runner { candidate, ..Runner::default() }
    }

    pub fn record(&mut self, lead: f64) {
        self.runs += 1.0;
        self.leads += lead;
        self.squares += lead * lead;
    }

    /// The mean and the standard deviation of what its true lead is now believed to be.
    pub fn belief(&self) -> (f64, f64) {
        let scatter = (self.squares - self.leads * self.leads / self.runs.max(1.0)).max(0.0);
        let variance = (scatter + 2.0 * USUAL_NOISE.powi(2)) / (self.runs + 1.0);
        let precision = DOUBT.powi(-2) + self.runs / variance;
        let expected = -EXPECTED_LAG * (1.0 + 0.1 * self.candidate as f64);
        ((expected / DOUBT.powi(2) + self.leads / variance) / precision, precision.sqrt().recip())
    }

    /// The most that it can reasonably turn out to lead by.
    fn hope(&self) -> f64 {
        let (mean, deviation) = self.belief();
        mean + 1.5 * deviation
    }
}

/// Keeps the `most` challengers with the best hopes, and none that cannot win by enough to matter.
pub fn thin(challengers: &mut Vec<Runner>, most: usize) {
    let to_beat = leader(challengers).map_or(0.0, |leader| leader.belief().0);
    challengers
        .retain(|runner| runner.hope() > to_beat + TRIFLE || to_beat > 0.0 && runner.belief().0 == to_beat);
    let promise = |runner: &Runner| runner.belief().0 + runner.hope();
    challengers.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    challengers.truncate(most);
}

/// The challenger that is believed best, if it is believed better than runner 0.
pub fn leader(challengers: &[Runner]) -> Option<&Runner> {
    challengers
        .iter()
        .filter(|runner| runner.belief().0 > 0.0)
        .min_by(|a, b| b.belief().0.total_cmp(&a.belief().0))
}

/// Whether more simulations could hardly change the choice.
pub fn is_decided(challengers: &[Runner]) -> bool {
    match challengers {
        [] => true,
        [only] => only.belief().0 > 2.0 * only.belief().1,
        _ => false,
    }
}
