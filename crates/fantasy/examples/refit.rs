//! Fits the weights of `tactics/evaluate.rs` to games between drill players, and shows how well those in use forecast.
//!
//! `cargo run --release -p fantasy --example refit -- [GAMES]`

use engine::forecast::{self, Sample};
use engine::{Game, Streams, Tactics, play_out};
use fantasy::evaluate::{WEIGHTS, features_of};
use fantasy::{Drill, Fantasy};

/// Every thirtieth position of so many games of each scenario.
fn samples(games: u64, seed: u64) -> Vec<Sample> {
    let mut samples = Vec::new();
    for scenario in &Fantasy::about(&()).scenarios {
        let game = files::game::<Fantasy>(&scenario.toml).expect("a built-in scenario is sound");
        for number in 0..games {
            let (mut state, mut seen) = (game.start(&mut ()), Vec::new());
            let note = |state: &_, _, _: &mut _| seen.push((features_of(&game, state), game.evaluate(state)));
            let streams = &mut Streams::numbered(seed, number);
            let verdict = play_out(&game, &mut state, [&mut Drill, &mut Drill], streams, &mut (), note);
            let all = forecast::samples(seen, verdict.expect("drill plays by the rules").winner);
            samples.extend(all.skip(5 + number as usize % 30).step_by(30));
        }
    }
    samples
}

fn main() -> Result<(), std::num::ParseIntError> {
    let games = std::env::args().nth(1).map_or(Ok(600), |games| games.parse())?;
    println!("{}", forecast::refit(WEIGHTS.as_flattened(), &samples(games, 1), &samples(games, 2)));
    Ok(())
}
