//! The database as a file: making it, copying it, and noticing when it is taken away.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use app::store::{StoreError, backup};
use rusqlite::{Connection, OpenFlags};

use super::LOCK_WAIT;
use crate::private_file;

/// The file that a store opened. SQLite goes on writing to one that has been deleted, and says that all is well.
pub struct Watched {
    path: PathBuf,
    identity: u64,
}

impl Watched {
    pub(super) fn new(path: &Path) -> Result<Watched, StoreError> {
        Ok(Watched { path: path.to_owned(), identity: identity(&fs::metadata(path)?) })
    }

    /// It never opens the file, since closing it again would drop SQLite's locks.
    pub(super) fn check(&self) -> Result<(), StoreError> {
        match fs::metadata(&self.path) {
            Ok(found) if identity(&found) == self.identity && found.len() > 0 => Ok(()),
            _ => Err(StoreError::Gone),
        }
    }
}

#[cfg(unix)]
fn identity(file: &fs::Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Windows does not let an open database be removed or replaced.
#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> u64 {
    0
}

/// Opens a database of ours, only to be read.
pub fn read(path: &Path) -> Result<Connection, StoreError> {
    check_not_emptied(path)?;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(LOCK_WAIT)?;
    backup::check(&connection).map(|()| connection)
}

/// SQLite takes an empty file for a new database, and deletes the log beside it.
pub(super) fn check_not_emptied(path: &Path) -> Result<(), StoreError> {
    match fs::metadata(path) {
        Ok(found) if found.len() == 0 => Err(StoreError::Emptied),
        Err(_) if has_a_log(path) => Err(StoreError::LogAlone),
        _ => Ok(()),
    }
}

/// Whether there are changes that have not reached the main file.
pub(super) fn has_a_log(path: &Path) -> bool {
    fs::metadata(beside(path, "-wal")).is_ok_and(|log| log.len() > 0)
}

/// Makes a private file with all that is committed, the log included. It leaves none if it fails.
pub fn copy(from: &Connection, to: &Path) -> Result<(), StoreError> {
    // One may be left from an attempt that failed.
    let _ = fs::remove_file(to);
    private_file(to)?;
    // SQLite would take a relative name that begins with `file:` for a URI.
    let name = std::path::absolute(to)?.into_os_string().into_encoded_bytes();
    backup::write(from, &name).inspect_err(|_| drop(fs::remove_file(to)))
}

/// Gives a finished file its name, so that a power cut leaves either the old one or the whole of the new.
pub fn replace(draft: &Path, path: &Path) -> io::Result<()> {
    private_file(draft)?.sync_all()?;
    fs::rename(draft, path)?;
    #[cfg(unix)]
    fs::File::open(std::path::absolute(path)?.with_file_name("."))?.sync_all()?;
    Ok(())
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
