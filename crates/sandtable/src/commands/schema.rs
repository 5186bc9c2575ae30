//! `sandtable schema`.

use std::io::Write;

use app::RuleSets;
use clap::Args;

use crate::failure::Failure;

/// Print the JSON Schema of a game's scenario, house-rule and army files, for an editor
#[derive(Args)]
pub struct Schema {
    /// The game's key, such as `hominids`
    game: String,
}

impl Schema {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let game = games.named(&self.game)?;
        Ok(writeln!(out, "{:#}", game.shape().schema_for_editors())?)
    }
}
