//! `sandtable play`.

use std::{
    hash::{BuildHasher, RandomState},
    io::Write,
};

use app::RuleSets;
use clap::Args;
use umpire::{Seed, Umpire, wire::Seat};

use super::{
    battle::{Battle, Players},
    output::{Output, write_save},
    practice::practised,
    replay::tell,
};
use crate::failure::Failure;

/// Play one game between computer players, and tell it as a battle report
#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    battle: Battle,
    /// The players of the first and the second side
    #[arg(long, value_name = "A,B", default_value = "drill,drill")]
    players: Players,
    /// The same seed gives the same game [default: a new one each time]
    #[arg(long)]
    seed: Option<u64>,
    /// Save the game, for `sandtable replay`
    #[arg(long, value_name = "FILE")]
    save: Option<Output>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Play {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, recipe) = self.battle.recipe(games)?;
        let players = self.players.0;
        players.iter().try_for_each(|name| game.check_player(name))?;
        let recipe = practised(games, recipe)?;
        let seats = players.map(|player| Seat::Computer { player });
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let mut umpire = Umpire::new(game.open(&recipe)?, seats, Seed::numbered(seed), game.opener());
        game.play_out(&mut umpire, &executor::NEVER)?;
        if let Some(path) = &self.save {
            write_save(path, &umpire)?;
        }
        tell(&umpire, self.json, out)?;
        if self.seed.is_none() && !self.json {
            writeln!(out, "To see this game again, add --seed {seed}")?;
        }
        Ok(())
    }
}
