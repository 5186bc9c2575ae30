//! Tunes `drill` by simultaneous perturbation: nudge every weight at random, play both ways, and step
//! toward the better. It uses other seeds than `scripts/strength` does.

use engine::{Player, Stream, Streams, forecast};
use hominids::Hominids;
use hominids::tactics::{Drill, Weights};

use crate::{play, player};

const NUDGE: f64 = 0.35;
const STRIDE: f64 = 0.4;
/// Long games are dull to watch and dear to simulate, so each turn costs this share of a win.
const PER_TURN: f64 = 0.006;

/// The mean worth of so many games to a `drill` with these weights, which plays each side in turn.
fn series(game: &Hominids, weights: Weights, rival: &str, games: u64, seed: u64) -> f64 {
    let (mut ours, mut theirs) = (Drill(weights), player(rival, game));
    let worth = |index| {
        let is_first = index % 2 == 0;
        let players: [&mut dyn Player<Hominids>; 2] =
            if is_first { [&mut ours, &mut *theirs] } else { [&mut *theirs, &mut ours] };
        let (winner, turns) = play(game, players, Streams::numbered(seed, index), |_| ());
        forecast::result(winner.map(|side| if is_first { side } else { !side })) - PER_TURN * f64::from(turns)
    };
    (0..games).map(worth).sum::<f64>() / games as f64
}

fn fitness(games: &[Hominids], weights: Weights, each: u64, seed: u64) -> f64 {
    let bouts =
        games.iter().flat_map(|game| ["drill", "drill", "stand", "charge"].map(|rival| (game, rival)));
    let scores =
        bouts.zip(seed * 1000..).map(|((game, rival), seed)| series(game, weights, rival, each, seed));
    scores.sum::<f64>() / (4 * games.len()) as f64
}

/// Each weight is scaled, so that none changes its sign.
fn scaled(mut weights: Weights, signs: &[f64], by: f64) -> Weights {
    weights.each_mut().into_iter().zip(signs).for_each(|(value, sign)| *value *= (sign * by).exp());
    weights
}

pub fn weights(games: &[Hominids], rounds: u64) {
    let (mut best, mut stream, each) = (Weights::USUAL, Stream::new(2), 200 / games.len() as u64);
    for round in 0..rounds {
        let signs: Vec<f64> = best.each_mut().iter().map(|_| [-1.0, 1.0][stream.below(2)]).collect();
        let [up, down] = [NUDGE, -NUDGE].map(|by| fitness(games, scaled(best, &signs, by), each, 10 + round));
        best = scaled(best, &signs, STRIDE * (up - down) / NUDGE);
    }
    let [before, after] = [Weights::USUAL, best].map(|weights| fitness(games, weights, each * 20, 5));
    println!("{best:#.4?}\nfitness on fresh seeds: {before:.3} before, {after:.3} after");
}
