//! `sandtable new`.

use std::io::Write;

use clap::Args;
use server::RuleSets;

use super::battle::Battle;
use crate::failure::Failure;

/// Print a scenario as a commented file to edit, with every house-rule key
#[derive(Args)]
pub struct New {
    #[command(flatten)]
    battle: Battle,
}

impl New {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, recipe) = self.battle.recipe(games)?;
        game.open(&recipe)?;
        let about = game.about();
        writeln!(out, "# A scenario for {}, by {}. Lengths are in inches.", about.title, about.designer)?;
        writeln!(out, "# Save it, change it, and try it with `sandtable check` and `sandtable playtest`.\n")?;
        Ok(write!(out, "{}", files::commented(&recipe.content(game.shape())?, game.shape()))?)
    }
}
