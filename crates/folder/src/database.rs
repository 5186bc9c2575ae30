//! The store's database as a file on this machine, with a write-ahead log.

mod checkpoints;
pub mod file;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use app::store::{Disk, Store, StoreError, version};
use rusqlite::{Connection, OpenFlags, config::DbConfig};

use self::checkpoints::Checkpoints;

/// How long to wait for another program to let go of the database.
const LOCK_WAIT: Duration = Duration::from_secs(2);

struct OnDisk {
    path: PathBuf,
    file: file::Watched,
    checkpoints: Checkpoints,
}

/// Makes the database if there is none.
pub fn open(path: &Path) -> Result<Store, StoreError> {
    file::check_not_emptied(path)?;
    if !path.exists() {
        create(path)?;
    }
    let was_interrupted = file::has_a_log(path);
    let writer = connect(path)?;
    if was_interrupted {
        check_the_log_fits(&writer)?;
    }
    // A newer database is refused before anything is written to it.
    version(&writer)?;
    writer.execute_batch("PRAGMA journal_mode = WAL")?;
    let checkpoints = Checkpoints::take_over(&writer, connect(path)?)?;
    let disk = OnDisk { path: path.to_owned(), file: file::Watched::new(path)?, checkpoints };
    Store::new(writer, Some(connect(path)?), Box::new(disk))
}

/// Moves all that is in the write-ahead log into the main file, which is then a whole backup.
pub fn tidy(store: &Store) -> Result<(), StoreError> {
    checkpoints::empty_the_log(&*store.writer()?)
}

impl Disk for OnDisk {
    fn keep_copy(&self, database: &Connection, version: usize) -> Result<(), StoreError> {
        file::copy(database, &self.path.with_extension(format!("version-{version}.db")))
    }

    fn check(&self) -> Result<(), StoreError> {
        self.file.check()
    }

    fn note_write(&self) {
        self.checkpoints.count_write();
    }
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(LOCK_WAIT)?;
    // A failure to start must leave the files as they were found. `tidy` empties the log at a proper stop.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // On macOS a plain sync leaves the data in the disk's own cache.
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")?;
    Ok(connection)
}

/// It gets its name only once it has some content, so an empty file is never one of ours.
fn create(path: &Path) -> Result<(), StoreError> {
    let draft = file::beside(path, ".part");
    file::copy(&Connection::open_in_memory()?, &draft)?;
    Ok(file::replace(&draft, path)?)
}

/// A log that was left beside one database ruins another that is copied over it.
fn check_the_log_fits(connection: &Connection) -> Result<(), StoreError> {
    match connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))?.as_str() {
        "ok" => Ok(()),
        _ => Err(StoreError::Corrupt("it does not agree with the sandtable.db-wal beside it".to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sync_reaches_the_platter_on_macos_too() {
        let folder = tempfile::tempdir().unwrap();
        let store = open(&folder.path().join("a.db")).unwrap();
        assert_eq!(store.writer().unwrap().pragma_query_value(None, "fullfsync", |row| row.get(0)), Ok(true));
    }

    #[test]
    fn tidying_says_so_when_a_reader_keeps_it_from_finishing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        let (store, other) = (open(&path).unwrap(), Connection::open(&path).unwrap());
        other.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
        store
            .writer()
            .unwrap()
            .execute_batch("PRAGMA busy_timeout = 100; CREATE TABLE more (words)")
            .unwrap();
        assert!(matches!(tidy(&store), Err(StoreError::Locked)));
        drop(other);
        tidy(&store).unwrap();
        assert!(!file::has_a_log(&path));
    }
}
