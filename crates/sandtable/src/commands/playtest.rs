//! `sandtable playtest`.

use std::{io::Write, num::NonZeroUsize, time::Instant};

use clap::{Args, value_parser};
use engine::Side;
use indicatif::{ProgressBar, ProgressStyle};
use lab::{Estimate, Plan};
use server::RuleSets;

use super::{
    battle::{Battle, Players},
    output::print_json,
};
use crate::failure::Failure;

/// Play many games between computer players, and count the results
#[derive(Args)]
pub struct Playtest {
    #[command(flatten)]
    battle: Battle,
    /// The players of the first and the second side
    #[arg(long, value_name = "A,B", default_value = "drill,drill")]
    players: Players,
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: u64,
    /// The same seed gives the same result, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Play in pairs, with the players changing sides
    #[arg(long)]
    swap: bool,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Playtest {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, recipe) = self.battle.recipe(games)?;
        let (board, players) = (game.open(&recipe)?, self.players.names());
        let trial = game.trial(&*board, players).map_err(Failure::Usage)?;
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let plan = Plan { games: self.games, seed: self.seed, swap: self.swap, threads };

        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        let bar = ProgressBar::new(plan.games).with_style(style.map_err(Failure::other)?);
        let began = Instant::now();
        let tally = lab::run(&*trial, &plan, |tally| bar.set_position(tally.games));
        bar.finish_and_clear();
        let result = lab::Playtest::new(&tally.map_err(Failure::other)?, began.elapsed());
        if self.json {
            return print_json(out, &result);
        }

        let swapping = if self.swap { ", changing sides" } else { "" };
        writeln!(
            out,
            "{} games of {}, {} against {}{swapping}\n",
            result.games,
            recipe.scenario.name(),
            players[0],
            players[1]
        )?;
        let mut rows: Vec<_> = Side::BOTH
            .map(|side| (board.side_name(side), result.side_wins[side], result.side_shares[side]))
            .into();
        rows.push(("Draws", result.draws, Estimate::share(result.draws, result.games, [0; 3])));
        if self.swap {
            rows.extend(Side::BOTH.map(|at| (players[at], result.player_wins[at], result.player_shares[at])));
        }
        let width = rows.iter().map(|(name, ..)| name.chars().count()).max().unwrap_or_default();
        writeln!(out, "  {:width$}  {:>9}   Share   95% interval", "", "Games")?;
        for (name, count, share) in rows {
            let [share, low, high] = [share.estimate, share.low, share.high].map(|share| 100.0 * share);
            writeln!(out, "  {name:width$}  {count:>9}  {share:>5.1}%   {low:.1}% to {high:.1}%")?;
        }
        let lab::Timing { seconds, games_per_second, .. } = result.timing;
        writeln!(out, "\nA game lasts {:.2} turns on average.", result.mean_turns)?;
        Ok(writeln!(out, "Played in {seconds:.2} s, at {games_per_second:.0} games a second.")?)
    }
}
