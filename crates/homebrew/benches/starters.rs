//! The starters' speed and strength: `cargo bench --bench starters -- GAMES`, where `GAMES` is the number for each `search`.
//! The one against the built-in game plays twice as many.

#[path = "../tests/game/playing.rs"]
mod playing;
#[path = "../tests/game/twins.rs"]
mod twins;

use std::time::Instant;

use playing::{battles, clash, duels, side_by_side, starter};

/// The mean as a percentage, with its 95% interval.
fn score(results: &[f64]) -> String {
    let count = results.len() as f64;
    let mean = results.iter().sum::<f64>() / count;
    let error = results.iter().map(|result| (result - mean).powi(2)).sum::<f64>().sqrt() / count;
    format!("{:.1} ± {:.1}", 100.0 * mean, 196.0 * error)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(60);
    for (name, _) in homebrew::STARTERS {
        let (battles, seconds) = timed(|| battles(&starter(name), u32::MAX));
        let game = &battles[0];
        let wins: Vec<f64> = duels(game, ["drill", "random"], 1000).into_iter().map(f64::floor).collect();
        println!("{name}: fitted in {seconds:.1} s; drill wins {} against random", score(&wins));
        println!(
            "{name}: search:200 scores {} against drill",
            score(&duels(game, ["search:200", "drill"], games))
        );
        if *name == "apes" {
            let [written, built_in] = [
                timed(|| duels(game, ["drill"; 2], 2000)).1,
                timed(|| duels(&clash(), ["drill"; 2], 2000)).1,
            ];
            println!(
                "apes: a game takes {:.1} times as long as one of the built-in game",
                written / built_in
            );
            let pairs = [
                (["drill", "drill"], 6000),
                (["random", "charge"], 2000),
                (["written drill", "random"], 2000),
            ];
            let same: Vec<_> =
                pairs.into_iter().flat_map(|(names, games)| side_by_side(game, names, games)).collect();
            let (positions, odds) = same.iter().fold((0, 0), |sums, game| (sums.0 + game.1, sums.1 + game.2));
            println!(
                "apes: {} games agree in {positions} positions, and in the odds of {odds} attacks",
                same.len()
            );
            for (player, games) in [("written drill", 1000), ("written search:200", 2 * games)] {
                let results: Vec<f64> =
                    side_by_side(game, [player, "drill"], games).iter().map(|game| game.0).collect();
                println!("apes: {player} scores {} against the built-in drill", score(&results));
            }
        }
    }
}
