//! The weights of the evaluation, from the results of games.

use engine::forecast::{self, Sample};
use engine::{Game, Player, Random, Stream, Tactics};
use wooden::Wooden;
use wooden::tactics::WEIGHTS;

use crate::imagined;

/// Some decisions of many games with imagined tosses.
fn positions(games: u64, seed: u64) -> Vec<Sample> {
    let setups: Vec<Wooden> = Wooden::about(&()).scenarios[..4]
        .iter()
        .map(|built_in| files::game(&built_in.toml).unwrap())
        .collect();
    let mut positions = Vec::new();
    for number in 0..games {
        let game = &setups[number as usize % setups.len()];
        let (mut drill, mut seen) = (game.drill(), Vec::new());
        let verdict = imagined::play(game, Stream::numbered(seed, number), |state, side, stream| {
            seen.extend(
                (stream.below(3) == 0).then(|| (game.features(state).to_vec(), game.evaluate(state))),
            );
            // A few blunders bring in the lopsided positions that a look-ahead player asks about.
            let player: &mut dyn Player<Wooden> =
                if stream.below(10) == 0 { &mut Random::default() } else { &mut *drill };
            player.choose(game.view(state, side.into()), stream)
        });
        positions.extend(forecast::samples(seen, verdict.winner));
    }
    positions
}

pub fn fit() {
    println!("{}", forecast::refit(&WEIGHTS, &positions(1600, 1), &positions(400, 2)));
}

#[test]
fn the_evaluation_is_a_fair_forecast_of_games_that_it_was_not_fitted_to() {
    for (said, won, _) in forecast::reliability(&positions(160, 2), 5) {
        assert!((said - won).abs() < 0.1, "forecast {said:.2}, and won {won:.2}");
    }
}
