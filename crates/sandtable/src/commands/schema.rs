//! `sandtable schema`.

use std::io::Write;

use clap::Args;
use server::RuleSets;

use crate::failure::Failure;

/// Print the JSON Schema of a game's scenario, house-rule and army files, for an editor
#[derive(Args)]
pub struct Schema {
    /// The game's key, such as `hominids`
    game: String,
}

impl Schema {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let game = games.named(&self.game).map_err(Failure::Usage)?;
        Ok(writeln!(out, "{:#}", game.shape().schema_for_editors())?)
    }
}
