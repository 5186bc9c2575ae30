//! All of a data folder's games, campaigns and files as one file, and back. That file is a SQLite database.

use std::{
    fs,
    path::{Path, PathBuf},
};

use app::store::{
    StoreError,
    backup::{Contents, contents},
};
use rusqlite::Connection;

use crate::{
    Claim, DATABASE, DataFolder, FolderError, at,
    database::file::{beside, copy, read, replace},
    in_store,
};

impl DataFolder {
    /// Works whether or not a server is using `folder`. An earlier backup at `to` is replaced once the new one is whole.
    pub fn back_up(folder: &Path, to: &Path) -> Result<Contents, FolderError> {
        let database = folder.join(DATABASE);
        if !database.exists() {
            return Err(FolderError::NoGames(folder.to_owned()));
        }
        let is_in_use = |suffix| same_file::is_same_file(beside(&database, suffix), to).unwrap_or(false);
        let holds_something = fs::metadata(to).is_ok_and(|found| !found.is_file() || found.len() > 0);
        let has_a_log = beside(to, "-wal").exists();
        if ["", "-wal", "-shm"].into_iter().any(is_in_use)
            || has_a_log
            || holds_something && !(to.is_file() && read(to).is_ok())
        {
            return Err(FolderError::Occupied(to.to_owned()));
        }
        let source = read(&database).map_err(in_store(&database))?;
        let draft = beside(to, &format!(".{}.part", std::process::id()));
        let contents = copied(source, &draft).map_err(in_store(to))?;
        replace(&draft, to).map_err(at(to))?;
        Ok(contents)
    }

    /// Puts a backup in place of the games in `folder`. Returns the folder to which those were moved, if there were any.
    pub fn restore(folder: &Path, from: &Path) -> Result<(Contents, Option<PathBuf>), FolderError> {
        fs::File::open(from).map_err(at(from))?;
        let source = read(from).map_err(|error| match error {
            StoreError::Newer(_) | StoreError::Unusable(_) => in_store(from)(error),
            _ => FolderError::NotABackup(from.to_owned()),
        })?;
        let Claim::Ours(folder) = DataFolder::claim(folder)? else {
            return Err(FolderError::InUse(folder.to_owned()));
        };
        let database = folder.path.join(DATABASE);
        let draft = beside(&database, ".part");
        let contents = copied(source, &draft).map_err(in_store(from))?;
        let set_aside = folder.set_database_aside()?;
        replace(&draft, &database).map_err(at(&database))?;
        Ok((contents, set_aside))
    }

    /// The log goes with its database: it may hold the newest moves, and would damage any other.
    fn set_database_aside(&self) -> Result<Option<PathBuf>, FolderError> {
        let names = ["", "-wal", "-shm"].map(|suffix| format!("{DATABASE}{suffix}"));
        let present: Vec<_> = names.iter().filter(|name| self.path.join(name).exists()).collect();
        let mut places = (1..).map(|number| self.path.join(format!("before-restore-{number}")));
        let Some(aside) = places.find(|place| !place.exists()).filter(|_| !present.is_empty()) else {
            return Ok(None);
        };
        fs::create_dir(&aside).map_err(at(&aside))?;
        for name in present {
            fs::rename(self.path.join(name), aside.join(name)).map_err(at(&aside))?;
        }
        Ok(Some(aside))
    }
}

fn copied(source: Connection, to: &Path) -> Result<Contents, StoreError> {
    copy(&source, to).and_then(|()| contents(&read(to)?))
}
