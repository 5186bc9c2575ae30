//! The weights of the evaluation, from the results of games.

use engine::{Game, Player, Random, Stream, Tactics};
use geometry::Point;
use wooden::Wooden;
use wooden::tactics::{FEATURES, WEIGHTS, logistic};

use crate::imagined;

/// The features at some decisions of many games with imagined tosses, each with the first side's result.
fn positions(games: u64, seed: u64) -> Vec<([f64; FEATURES], f64)> {
    let setups: Vec<Wooden> = Wooden::about(&()).scenarios[..4]
        .iter()
        .map(|built_in| files::game(&built_in.toml).unwrap())
        .collect();
    let mut positions = Vec::new();
    for number in 0..games {
        let game = &setups[number as usize % setups.len()];
        let (mut drill, mut seen) = (game.drill(), Vec::new());
        let verdict = imagined::play(game, Stream::numbered(seed, number), |state, side, stream| {
            seen.extend((stream.below(3) == 0).then(|| game.features(state)));
            // A few blunders bring in the lopsided positions that a look-ahead player asks about.
            let player: &mut dyn Player<Wooden> =
                if stream.below(10) == 0 { &mut Random::default() } else { &mut *drill };
            player.choose(game.view(state, side.into()), stream)
        });
        let result = verdict.winner.map_or(0.5, |side| [1.0, 0.0][side]);
        positions.extend(seen.into_iter().map(|features| (features, result)));
    }
    positions
}

/// For each fifth of the scale: the mean forecast, and the mean result.
fn reliability(weights: &[f64; FEATURES], positions: &[([f64; FEATURES], f64)]) -> [Point; 5] {
    let mut fifths = [(Point::ZERO, 0.0); 5];
    for (features, result) in positions {
        let forecast = logistic(weights, features);
        let (sum, count) = &mut fifths[((forecast * 5.0) as usize).min(4)];
        (*sum, *count) = (*sum + Point::new(forecast, *result), *count + 1.0);
    }
    fifths.map(|(sum, count)| sum / count)
}

pub fn fit() {
    let (positions, mut weights) = (positions(1600, 1), WEIGHTS);
    for feature in (0..FEATURES).cycle().take(60 * FEATURES) {
        let (slope, curve) = positions.iter().fold((0.0, 1.0), |(slope, curve), (features, result)| {
            let (forecast, value) = (logistic(&weights, features), features[feature]);
            (slope + (result - forecast) * value, curve + forecast * (1.0 - forecast) * value * value)
        });
        weights[feature] += slope / curve;
    }
    let brier = positions
        .iter()
        .map(|(features, result)| (logistic(&weights, features) - result).powi(2))
        .sum::<f64>()
        / positions.len() as f64;
    println!("{weights:.2?}, Brier score {brier:.3}, {:.2?}", reliability(&weights, &positions));
}

#[test]
fn the_evaluation_is_a_fair_forecast_of_games_that_it_was_not_fitted_to() {
    for fifth in reliability(&WEIGHTS, &positions(160, 2)) {
        assert!((fifth.x - fifth.y).abs() < 0.1, "forecast {:.2}, and won {:.2}", fifth.x, fifth.y);
    }
}
