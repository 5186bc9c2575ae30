//! For whoever works on the computer players of this game. Run it with `--release`.
//!
//! - `coach tune ROUNDS SCENARIO…`: looks for better `Weights` for `drill`.
//! - `coach calibrate SCENARIO…`: fits the weights of the evaluation, and shows how well it is calibrated.
//!
//! A scenario is a file, or the key of a built-in one.

mod calibrate;
mod tune;

use std::error::Error;

use engine::{Game, Player, Side, Streams, Tactics, play_out};
use hominids::{Hominids, State};

fn game(name: &str) -> Result<Hominids, Box<dyn Error>> {
    let built_in = Hominids::about(&()).scenarios.iter().find(|scenario| scenario.key == name);
    let toml = built_in.map_or_else(|| std::fs::read_to_string(name), |found| Ok(found.toml.to_owned()))?;
    Ok(files::game::<Hominids>(&toml)?)
}

fn player(name: &str, game: &Hominids) -> Box<dyn Player<Hominids>> {
    let kind = Hominids::players(&()).iter().find(|kind| kind.name == name);
    (kind.expect("the game has such a player").make)(game)
}

/// Plays one game, showing each state to `watch`.
fn play(
    game: &Hominids,
    players: [&mut dyn Player<Hominids>; 2],
    mut streams: Streams,
    mut watch: impl FnMut(&State),
) -> (Option<Side>, u32) {
    let mut state = game.start(&mut ());
    let verdict = play_out(game, &mut state, players, &mut streams, &mut (), |state, _, _| watch(state));
    (verdict.unwrap_or_else(|misplay| panic!("{misplay}")).winner, game.moment(&state).turn)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = |names: &[&str]| names.iter().map(|name| game(name)).collect::<Result<Vec<_>, _>>();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["tune", rounds, ref names @ ..] => tune::weights(&games(names)?, rounds.parse()?),
        ["calibrate", ref names @ ..] => calibrate::weights(&games(names)?),
        _ => return Err("the commands are tune and calibrate: see the top of main.rs".into()),
    }
    Ok(())
}
