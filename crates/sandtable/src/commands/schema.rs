//! `sandtable schema`.

use std::{io::Write, path::Path};

use app::RuleSets;
use clap::Args;
use files::File;

use crate::failure::Failure;

/// Print the JSON Schema of a game's scenario, house-rule and army files, for an editor
#[derive(Args)]
pub struct Schema {
    /// The game's key, such as `hominids`, or the file of a game of your own
    game: String,
}

impl Schema {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let path = Path::new(&self.game);
        let game = if path.is_file() { games.of(&File::read(path)?)? } else { games.named(&self.game)? };
        Ok(writeln!(out, "{:#}", game.shape().schema_for_editors())?)
    }
}
