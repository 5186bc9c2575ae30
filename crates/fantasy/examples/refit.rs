//! Fits the weights of `tactics/evaluate.rs` to games between drill players, by logistic regression.
//!
//! `cargo run --release -p fantasy --example refit -- [GAMES]`

use engine::{Game, Streams, play_out};
use fantasy::evaluate::{Features, WEIGHTS, chance, features_of};
use fantasy::{Drill, Fantasy};

/// Every thirtieth position of so many games of each scenario, with the first side's result.
fn samples(games: u64) -> Vec<(Features, f64)> {
    let mut samples = Vec::new();
    for scenario in &Fantasy::about(&()).scenarios {
        let game = files::game::<Fantasy>(&scenario.toml).expect("a built-in scenario is sound");
        for number in 0..games {
            let (mut state, mut seen) = (game.start(&mut ()), Vec::new());
            let note = |state: &_, _, _: &mut _| seen.push(features_of(&game, state));
            let streams = &mut Streams::numbered(1, number);
            let verdict = play_out(&game, &mut state, [&mut Drill, &mut Drill], streams, &mut (), note);
            let result =
                verdict.expect("drill plays by the rules").winner.map_or(0.5, |side| [1.0, 0.0][side]);
            let some = seen.into_iter().skip(5 + number as usize % 30).step_by(30);
            samples.extend(some.map(|features| (features, result)));
        }
    }
    samples
}

fn main() -> Result<(), std::num::ParseIntError> {
    let games = std::env::args().nth(1).map_or(Ok(600), |games| games.parse())?;
    let (samples, mut weights) = (samples(games), WEIGHTS);
    let count = weights.as_flattened().len();
    for index in (0..count).cycle().take(count * 40) {
        let (mut slope, mut curve) = (0.0, 1.0);
        for (features, result) in samples.iter().filter(|sample| sample.0.as_flattened()[index] != 0.0) {
            let (estimate, feature) = (chance(features, &weights), features.as_flattened()[index]);
            slope += (result - estimate) * feature;
            curve += estimate * (1.0 - estimate) * feature * feature;
        }
        weights.as_flattened_mut()[index] += (slope / curve).clamp(-1.0, 1.0);
    }
    println!("{weights:.2?}");
    Ok(())
}
