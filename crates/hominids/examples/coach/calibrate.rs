//! Fits the evaluation by logistic regression, on positions from games between computer players.

use engine::{Side, Stream, Streams, Tactics};
use hominids::Hominids;
use hominids::tactics::{SIGNS, signs};

use crate::{play, player};

struct Sample {
    signs: [f64; SIGNS],
    /// What the evaluation says now.
    said: f64,
    result: f64,
}

/// Mostly `drill` against itself, with other pairs to bring in positions that it would avoid.
fn samples(games: &[Hominids], seed: u64) -> Vec<Sample> {
    const PAIRS: [[&str; 2]; 4] =
        [["drill", "drill"], ["drill", "drill"], ["drill", "drill"], ["charge", "charge"]];
    let (mut samples, mut stream) = (Vec::new(), Stream::new(seed));
    for (index, game) in (0..20_000).zip(games.iter().cycle()) {
        let ([mut a, mut b], first) =
            (PAIRS[stream.below(PAIRS.len())].map(|name| player(name, game)), samples.len());
        let (winner, _) = play(game, [&mut *a, &mut *b], Streams::numbered(seed, index), |state| {
            if stream.below(40) == 0 && !matches!(game.evaluate(state), 0.0 | 1.0) {
                samples.push(Sample { signs: signs(game, state), said: game.evaluate(state), result: 0.0 });
            }
        });
        let result = winner.map_or(0.5, |winner| f64::from(winner == Side::First));
        samples[first..].iter_mut().for_each(|sample| sample.result = result);
    }
    samples
}

fn chance(weights: &[f64; SIGNS], sample: &Sample) -> f64 {
    1.0 / (1.0 + (-weights.iter().zip(sample.signs).map(|(weight, sign)| weight * sign).sum::<f64>()).exp())
}

pub fn weights(games: &[Hominids]) {
    let (training, mut weights) = (samples(games, 2), [0.0; SIGNS]);
    for at in (0..SIGNS).cycle().take(SIGNS * 100) {
        let (mut slope, mut curve) = (0.0, 1.0);
        for sample in &training {
            let chance = chance(&weights, sample);
            slope += (sample.result - chance) * sample.signs[at];
            curve += chance * (1.0 - chance) * sample.signs[at].powi(2);
        }
        weights[at] += slope / curve;
    }
    let fresh = samples(games, 3);
    let brier = |said: &dyn Fn(&Sample) -> f64| {
        fresh.iter().map(|sample| (said(sample) - sample.result).powi(2)).sum::<f64>() / fresh.len() as f64
    };
    println!("fitted weights: {weights:.2?}");
    println!(
        "Brier score on fresh games: {:.4} now, {:.4} fitted",
        brier(&|s| s.said),
        brier(&|s| chance(&weights, s))
    );
    for tenth in 0..10 {
        let bin: Vec<_> = fresh.iter().filter(|sample| (sample.said * 10.0) as u32 == tenth).collect();
        let mean =
            |of: fn(&Sample) -> f64| bin.iter().map(|sample| of(sample)).sum::<f64>() / bin.len() as f64;
        println!("said {:.2}, won {:.2}, in {} positions", mean(|s| s.said), mean(|s| s.result), bin.len());
    }
}
