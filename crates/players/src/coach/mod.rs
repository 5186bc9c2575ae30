//! Fitting a player's judgement by seeded self-play. It knows no game, and gives the same numbers on any number of cores.

mod apprentice;
mod forecast;
mod policy;
mod practice;
mod weights;

use std::ops::Range;

use engine::forecast::result;
use engine::{Player, Streams, Tactics, play_out_drawing};
use executor::{Executor, NEVER};

pub use apprentice::{Apprentice, Judgement, ROUNDS};
pub use forecast::{Sample, brier, fit, samples};
pub use policy::{Options, Policy, by_chance};
pub use weights::tuned;

/// Plays one game with imagined draws. Gives the first side's result and the turns that it took, or a draw if a player went wrong.
fn play<G: Tactics>(
    game: &G,
    players: [&mut dyn Player<G>; 2],
    mut streams: Streams,
    mut watch: impl FnMut(&G::State),
) -> (f64, u32) {
    let mut state = game.start(&mut ());
    let verdict =
        play_out_drawing(game, G::imagine, &mut state, players, &mut streams, &mut (), |state, _, _| {
            watch(state)
        });
    (result(verdict.ok().and_then(|verdict| verdict.winner)), game.moment(&state).turn)
}

/// All that some numbered work gives, in order.
fn on_all_cores<T: Send, I: IntoIterator<Item = T>>(count: u64, work: impl Fn(u64) -> I + Sync) -> Vec<T> {
    Executor::new(None, &NEVER).collect(0..count, || |numbers: Range<u64>| numbers.flat_map(&work).collect())
}
