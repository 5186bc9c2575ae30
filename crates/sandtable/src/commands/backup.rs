//! `sandtable backup` and `sandtable restore`.

use std::{io::Write, path::PathBuf};

use app::store::backup::Contents;
use clap::Args;
use engine::counted;
use folder::DataFolder;

use super::data::Data;
use crate::failure::Failure;

/// Copy all your games, campaigns and workshop files into one file, even while Sandtable is running
#[derive(Args)]
pub struct Backup {
    /// Where to write it. An earlier backup of that name is replaced
    file: PathBuf,
    #[command(flatten)]
    data: Data,
}

/// Put a backup in place of your games, which are moved aside and not deleted
#[derive(Args)]
pub struct Restore {
    /// A file made by `sandtable backup`
    file: PathBuf,
    #[command(flatten)]
    data: Data,
}

impl Backup {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let contents = DataFolder::back_up(&self.data.folder()?, &self.file).map_err(Failure::other)?;
        writeln!(out, "Backed up {} to {}.", in_words(contents), self.file.display())?;
        Ok(writeln!(out, "It holds every game's secrets and links, so keep it to yourself.")?)
    }
}

impl Restore {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let folder = self.data.folder()?;
        let (contents, set_aside) = DataFolder::restore(&folder, &self.file).map_err(Failure::other)?;
        writeln!(out, "Restored {} to {}.", in_words(contents), folder.display())?;
        if let Some(place) = set_aside {
            writeln!(out, "What was there before is now in {}.", place.display())?;
        }
        Ok(())
    }
}

fn in_words(Contents { games, campaigns, files }: Contents) -> String {
    format!(
        "{}, {} and {}",
        counted(games, "game"),
        counted(campaigns, "campaign"),
        counted(files, "workshop file")
    )
}
