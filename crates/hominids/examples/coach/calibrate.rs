//! Fits the evaluation, on positions from games between computer players.

use engine::forecast::{self, Sample};
use engine::{Stream, Streams, Tactics};
use hominids::Hominids;
use hominids::tactics::{SIGNS, signs};

use crate::{play, player};

/// Mostly `drill` against itself, with `charge` to bring in positions that it would avoid.
fn samples(games: &[Hominids], seed: u64) -> Vec<Sample> {
    let (mut samples, mut stream) = (Vec::new(), Stream::new(seed));
    for (index, game) in (0..20_000).zip(games.iter().cycle()) {
        let name = ["drill", "drill", "drill", "charge"][stream.below(4)];
        let ([mut a, mut b], mut seen) = ([name; 2].map(|name| player(name, game)), Vec::new());
        let (winner, _) = play(game, [&mut *a, &mut *b], Streams::numbered(seed, index), |state| {
            if stream.below(40) == 0 && !matches!(game.evaluate(state), 0.0 | 1.0) {
                seen.push((signs(game, state).to_vec(), game.evaluate(state)));
            }
        });
        samples.extend(forecast::samples(seen, winner));
    }
    samples
}

pub fn weights(games: &[Hominids]) {
    println!("{}", forecast::refit(&[0.0; SIGNS], &samples(games, 2), &samples(games, 3)));
}
