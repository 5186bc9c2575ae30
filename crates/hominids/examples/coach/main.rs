//! For whoever works on the computer players of this game. Run it with `--release`.
//!
//! - `coach match SCENARIO A B GAMES [fixed]`: swapped games (or not, with `fixed`), and how fast they ran.
//! - `coach tune ROUNDS SCENARIO…`: looks for better `Weights` for `drill`.
//! - `coach calibrate SCENARIO…`: fits the weights of the evaluation, and shows how well it is calibrated.
//!
//! A scenario is a file, or the key of a built-in one.

mod calibrate;
mod tune;

use std::error::Error;
use std::time::Instant;

use engine::{Game, Player, Random, Side, Streams, Tactics, play_out};
use hominids::{Hominids, State};

type Someone = Box<dyn Player<Hominids>>;

fn game(name: &str) -> Result<Hominids, Box<dyn Error>> {
    let built_in = Hominids::about(&()).scenarios.iter().find(|scenario| scenario.key == name);
    let toml = built_in.map_or_else(|| std::fs::read_to_string(name), |found| Ok(found.toml.to_owned()))?;
    Ok(files::game::<Hominids>(&toml)?)
}

fn player(name: &str, game: &Hominids) -> Someone {
    match Hominids::players(&()).iter().find(|kind| kind.name == name) {
        Some(kind) => (kind.make)(game),
        None if name == "random" => Box::new(Random::default()),
        None => panic!("there is no player called {name}"),
    }
}

#[derive(Debug, Default)]
struct Tally {
    games: f64,
    side_wins: [f64; 2],
    player_wins: [f64; 2],
    turns: f64,
}

impl Tally {
    /// The first player's share of the games, with a draw as a half.
    fn score(&self) -> f64 {
        0.5 + (self.player_wins[0] - self.player_wins[1]) / self.games / 2.0
    }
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

fn series(game: &Hominids, [mut a, mut b]: [Someone; 2], games: u64, seed: u64, swap: bool) -> Tally {
    let mut tally = Tally { games: games as f64, ..Tally::default() };
    for index in 0..games {
        let swapped = swap && index % 2 == 1;
        let players: [&mut dyn Player<Hominids>; 2] =
            if swapped { [&mut *b, &mut *a] } else { [&mut *a, &mut *b] };
        let (winner, turns) = play(game, players, Streams::numbered(seed, index), |_| ());
        tally.turns += f64::from(turns);
        if let Some(winner) = winner {
            tally.side_wins[winner] += 1.0;
            tally.player_wins[if swapped { !winner } else { winner }] += 1.0;
        }
    }
    tally
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = |names: &[&str]| names.iter().map(|name| game(name)).collect::<Result<Vec<_>, _>>();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["match", scenario, a, b, count, ref fixed @ ..] => {
            let (game, started) = (game(scenario)?, Instant::now());
            let tally =
                series(&game, [a, b].map(|name| player(name, &game)), count.parse()?, 1, fixed.is_empty());
            let percent = |wins: [f64; 2]| wins.map(|wins| 100.0 * wins / tally.games);
            println!(
                "{scenario} {a} v {b}: sides {:.1?}%, players {:.1?}%, {:.2} turns, {:.0} games a second",
                percent(tally.side_wins),
                percent(tally.player_wins),
                tally.turns / tally.games,
                tally.games / started.elapsed().as_secs_f64(),
            );
        }
        ["tune", rounds, ref names @ ..] => tune::weights(&games(names)?, rounds.parse()?),
        ["calibrate", ref names @ ..] => calibrate::weights(&games(names)?),
        _ => return Err("the commands are match, tune and calibrate: see the top of main.rs".into()),
    }
    Ok(())
}
