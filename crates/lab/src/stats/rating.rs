//! Elo ratings from all pairings at once, by the Bradley–Terry model.

use engine::matrix::solve;

use super::Estimate;

/// Elo points for a unit of log odds.
const ELO: f64 = 400.0 / std::f64::consts::LN_10;

pub struct Pairing {
    pub players: [usize; 2],
    pub games: u64,
    /// The first player's share of the points.
    pub score: Estimate,
}

impl Pairing {
    /// The score with one imagined draw.
    fn tempered(&self, score: f64) -> f64 {
        (score * self.games as f64 + 0.5) / (self.games as f64 + 1.0)
    }

    /// The variance that carries a rating as far as the inner end of the score's interval. Near a clean sweep the
    /// score's own would carry it much further, and have the loser of every game perhaps the stronger.
    fn variance(&self) -> f64 {
        let Estimate { estimate, low, high } = self.score;
        let [score, inner] = [estimate, if estimate > 0.5 { low } else { high }].map(|at| self.tempered(at));
        let log_odds = |score: f64| (score / (1.0 - score)).ln();
        Estimate::around(0.0, (log_odds(score) - log_odds(inner)).abs() * score * (1.0 - score)).variance()
    }
}

/// The ratings of `count` players, with the first at 0. Every player must be in some pairing.
///
/// Each pairing is given one imagined draw, so that a clean sweep has a finite rating. The intervals come
/// from the variance that each score was measured to have, which allows for draws and for swapped pairs.
pub fn ratings(count: usize, pairings: &[Pairing]) -> Vec<Estimate> {
    let mut strengths = vec![0.0; count];
    for _ in 0..100 {
        let (curvature, slope) = fit(&strengths, pairings);
        let step = solve(curvature, slope).unwrap_or_default();
        strengths
            .iter_mut()
            .skip(1)
            .zip(step)
            .for_each(|(strength, step)| *strength += step.clamp(-1.0, 1.0));
    }
    let rating = |player: usize| {
        let unit = (1..count).map(|other| f64::from(other == player)).collect();
        let pull =
            [vec![0.0], solve(fit(&strengths, pairings).0, unit).unwrap_or(vec![0.0; count - 1])].concat();
        let variance = pairings.iter().map(|pairing| {
            let [one, other] = pairing.players;
            ((pull[one] - pull[other]) * (pairing.games + 1) as f64).powi(2) * pairing.variance()
        });
        Estimate::from_variance(strengths[player], variance.sum()).times(ELO)
    };
    (0..count).map(rating).collect()
}

/// The curvature and slope of the log likelihood, for every player but the first.
fn fit(strengths: &[f64], pairings: &[Pairing]) -> (Vec<Vec<f64>>, Vec<f64>) {
    let count = strengths.len();
    let (mut curvature, mut slope) = (vec![vec![0.0; count]; count], vec![0.0; count]);
    for pairing in pairings {
        let ([one, other], games) = (pairing.players, pairing.games as f64 + 1.0);
        let expected = 1.0 / (1.0 + (strengths[other] - strengths[one]).exp());
        let points = pairing.tempered(pairing.score.estimate) * games;
        for (player, rival, sign) in [(one, other, 1.0), (other, one, -1.0)] {
            slope[player] += sign * (points - games * expected);
            curvature[player][player] += games * expected * (1.0 - expected);
            curvature[player][rival] -= games * expected * (1.0 - expected);
        }
    }
    (curvature[1..].iter().map(|row| row[1..].to_vec()).collect(), slope[1..].to_vec())
}

#[cfg(test)]
mod tests {
    use engine::Stream;

    use super::*;

    fn pairing(players: [usize; 2], wins: u64, games: u64) -> Pairing {
        Pairing { players, games, score: Estimate::share(wins, games, [0; 3]) }
    }

    #[test]
    fn three_wins_in_four_are_worth_191_points() {
        let ratings = ratings(2, &[pairing([0, 1], 25_000, 100_000)]);
        assert_eq!(ratings[0], Estimate::around(0.0, 0.0));
        assert!((ratings[1].estimate - 190.85).abs() < 0.1, "{ratings:?}");
    }

    #[test]
    fn a_clean_sweep_has_a_finite_rating() {
        let rating = ratings(2, &[pairing([0, 1], 0, 100)])[1];
        assert!((800.0..1000.0).contains(&rating.estimate) && rating.high.is_finite(), "{rating:?}");
    }

    #[test]
    fn the_winner_of_twenty_games_in_twenty_is_surely_the_stronger() {
        let rating = ratings(2, &[pairing([0, 1], 0, 20)])[1];
        assert!((200.0..300.0).contains(&rating.low), "{rating:?}");
    }

    #[test]
    fn nineteen_intervals_in_twenty_hold_the_true_rating() {
        let (truth, stream) = ([0.0, 150.0, -80.0], &mut Stream::new(1));
        let mut holds = || {
            let pairings = [[0, 1], [0, 2], [1, 2]].map(|[one, other]: [usize; 2]| {
                let chance = 1.0 / (1.0 + f64::exp((truth[other] - truth[one]) / ELO));
                pairing([one, other], (0..400).filter(|_| stream.unit() < chance).count() as u64, 400)
            });
            ratings(3, &pairings)[1].contains(truth[1])
        };
        let held = (0..400).filter(|_| holds()).count();
        assert!((368..=394).contains(&held), "{held} of 400");
    }
}
