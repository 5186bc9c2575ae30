//! `sandtable playtest`.

use std::{io::Write, sync::atomic::AtomicBool};

use app::RuleSets;
use clap::{Args, value_parser};
use lab::Example;

use super::{
    battle::Battle,
    output::{Output, write_save},
    replay::tell,
    study::{Checkers, MOST_GAMES, Options, Seating, stage},
};
use crate::failure::Failure;

/// Play many games between computer players, and say what they show
#[derive(Args)]
pub struct Playtest {
    #[command(flatten)]
    battle: Battle,
    #[command(flatten)]
    seating: Seating,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    checkers: Checkers,
    /// Play only the game with this number, counted from 0, and tell it as a battle report
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..MOST_GAMES))]
    #[arg(conflicts_with_all = ["report", "csv", "examples"])]
    only: Option<u64>,
    /// Save that game, for `sandtable replay`
    #[arg(long, value_name = "FILE", requires = "only")]
    save: Option<Output>,
}

impl Playtest {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, battle) = stage(&self.battle, games)?;
        let (players, plan) =
            (self.seating.players(), self.seating.plan(&self.options, Some(&self.checkers)));
        let Some(number) = self.only else {
            return self.options.conduct(&lab::Playtest::new(battle, players)?, plan, &game, out);
        };
        let example = Example {
            label: String::new(),
            battle,
            players: plan.seating(&players, number),
            seed: plan.seed,
            number,
        };
        let umpire = example.play(game.opener(), &AtomicBool::new(false))?;
        if let Some(path) = &self.save {
            write_save(path, &umpire)?;
        }
        tell(&umpire, self.options.json, out)
    }
}
