//! The logistic model behind every game's [`evaluate`](crate::Tactics::evaluate), and fitting one to games.

use crate::Side;

/// What a finished game is worth to the first side, with a draw as a half.
#[inline]
pub fn result(winner: Option<Side>) -> f64 {
    winner.map_or(0.5, |side| [1.0, 0.0][side])
}

/// The first side's chance, where each weight is the log-odds that one of its feature is worth.
#[inline]
pub fn chance(weights: &[f64], features: &[f64]) -> f64 {
    let log_odds: f64 = weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum();
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// One position of a game that was played to its end.
pub struct Sample {
    pub features: Vec<f64>,
    /// What the evaluation in use said of it.
    pub said: f64,
    pub result: f64,
}

/// The positions seen in one game, each as its features and what was said of it.
pub fn samples(seen: Vec<(Vec<f64>, f64)>, winner: Option<Side>) -> impl Iterator<Item = Sample> {
    seen.into_iter().map(move |(features, said)| Sample { features, said, result: result(winner) })
}

/// Logistic regression from `start`, by Newton's method on one weight at a time.
pub fn fit(start: &[f64], samples: &[Sample]) -> Vec<f64> {
    const ROUNDS: usize = 100;
    let mut weights = start.to_vec();
    for at in (0..start.len()).cycle().take(ROUNDS * start.len()) {
        let (mut slope, mut curve) = (0.0, 1.0);
        for sample in samples.iter().filter(|sample| sample.features[at] != 0.0) {
            let (chance, feature) = (chance(&weights, &sample.features), sample.features[at]);
            slope += (sample.result - chance) * feature;
            curve += chance * (1.0 - chance) * feature * feature;
        }
        weights[at] += (slope / curve).clamp(-1.0, 1.0);
    }
    weights
}

/// For each of so many bands of the scale: the mean of what was said, the mean result, and how many positions.
pub fn reliability(samples: &[Sample], bands: usize) -> Vec<(f64, f64, f64)> {
    let mut sums = vec![(0.0, 0.0, 0.0); bands];
    for sample in samples {
        let sum = &mut sums[((sample.said * bands as f64) as usize).min(bands - 1)];
        *sum = (sum.0 + sample.said, sum.1 + sample.result, sum.2 + 1.0);
    }
    sums.into_iter().map(|(said, won, count)| (said / count, won / count, count)).collect()
}

/// Fits weights to some games, and says how they and the evaluation in use do on `fresh` ones.
pub fn refit(start: &[f64], training: &[Sample], fresh: &[Sample]) -> String {
    let weights = fit(start, training);
    let brier = |said: &dyn Fn(&Sample) -> f64| {
        fresh.iter().map(|sample| (said(sample) - sample.result).powi(2)).sum::<f64>() / fresh.len() as f64
    };
    let (now, fitted) = (brier(&|sample| sample.said), brier(&|sample| chance(&weights, &sample.features)));
    let mut report = format!("fitted weights: {weights:.2?}\nBrier score: {now:.4} now, {fitted:.4} fitted");
    for (said, won, count) in reliability(fresh, 10) {
        report += &format!("\nsaid {said:.2}, won {won:.2}, in {count} positions");
    }
    report
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stream;

    #[test]
    fn a_fit_finds_the_weights_that_the_results_were_drawn_by() {
        let (truth, mut stream) = ([2.0, -1.0], Stream::new(1));
        let sample = |_| {
            let features = vec![stream.normal(), stream.normal()];
            let said = chance(&truth, &features);
            Sample { features, said, result: f64::from(stream.unit() < said) }
        };
        let samples: Vec<Sample> = (0..4000).map(sample).collect();
        let found = fit(&[0.0; 2], &samples);
        assert!(found.iter().zip(truth).all(|(found, truth)| (found - truth).abs() < 0.2), "{found:?}");
        assert!(reliability(&samples, 5).iter().all(|(said, won, _)| (said - won).abs() < 0.07));
    }
}
