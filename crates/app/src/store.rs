//! The SQL store: its tables, keeping their version, and saying plainly what is wrong.

pub mod backup;
mod campaigns;
mod games;
mod queue;
mod shelf;

use std::{
    io,
    sync::{
        Mutex, MutexGuard, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

pub(crate) use games::{Orders, Stored};
use rusqlite::{Connection, ErrorCode, Params, TransactionBehavior};
use serde::de::DeserializeOwned;
use umpire::SaveError;

use self::advice::{FULL, UNUSABLE, WAY_OUT};
use crate::app::locked;

/// Step *n* takes a database from version *n* to the next. A released step is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("store/1.sql"),
    include_str!("store/2.sql"),
    include_str!("store/3.sql"),
    include_str!("store/4.sql"),
];

const VERSION: usize = MIGRATIONS.len();

#[cfg(not(target_family = "wasm"))]
mod advice {
    pub const WAY_OUT: &str = "`sandtable restore FILE` brings back a backup, and keeps these files. To begin afresh, move the whole folder aside";
    pub const FULL: &str = "the disk is full, so nothing could be stored. Free some space and try again";
    pub const UNUSABLE: &str = "Check the disk's free space and the folder's permissions";
}

#[cfg(target_family = "wasm")]
mod advice {
    pub const WAY_OUT: &str =
        "Restore a backup. To begin afresh, clear this site's data in the browser's settings";
    pub const FULL: &str = "this browser has no more room for Sandtable, so nothing could be stored. \
        Free some space on this device, or delete some games, and try again";
    pub const UNUSABLE: &str = "Check this device's free space, and reload the page";
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{FULL}")]
    Full,
    #[error("another program has locked the database, so nothing could be stored. Close it and try again")]
    Locked,
    #[error("the database is damaged, or is not Sandtable's ({0}). {WAY_OUT}")]
    Corrupt(String),
    #[error("the database has been cut to 0 bytes. {WAY_OUT}")]
    Emptied,
    #[error(
        "the database is gone, but its newest moves are still in sandtable.db-wal. Put it back beside that file. {WAY_OUT}"
    )]
    LogAlone,
    #[error(
        "the data folder or its database has been removed, replaced or emptied, so nothing can be stored. \
         Put it back as it was, or stop Sandtable and use `sandtable restore FILE`"
    )]
    Gone,
    #[error("the database could not be read or written ({0}). {UNUSABLE}")]
    Unusable(String),
    #[error("the database was written by a newer Sandtable, in version {0}; update Sandtable to open it")]
    Newer(usize),
    #[error("this game is damaged in the database: {0}")]
    Damaged(String),
    #[error(transparent)]
    Save(SaveError),
    #[error("another program has changed this game in the database")]
    Overtaken,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StoreError::Corrupt(error.to_string())
            }
            _ => StoreError::Unusable(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Unusable(error.to_string())
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> StoreError {
        StoreError::Damaged(error.to_string())
    }
}

/// Where a host keeps the database.
pub trait Disk: Send + Sync {
    /// Puts a copy aside, before the database is brought up from `version`.
    fn keep_copy(&self, database: &Connection, version: usize) -> Result<(), StoreError>;

    /// Fails if what is written would no longer be kept.
    fn check(&self) -> Result<(), StoreError>;

    /// Called before each write.
    fn note_write(&self);
}

pub struct Store {
    writer: Mutex<Connection>,
    /// Reading does not wait for a commit, or for a lock that a write is waiting on.
    reader: Option<Mutex<Connection>>,
    /// Changes that the next commit will carry.
    queue: queue::Queue<games::Write, Result<(), StoreError>>,
    disk: Box<dyn Disk>,
    last_commit_failed: AtomicBool,
    /// The first damage that SQLite came across.
    damage: OnceLock<StoreError>,
}

impl Store {
    /// Takes a database, which may be new, and brings it up to date. A host with threads gives a second connection to it.
    pub fn new(
        writer: Connection,
        reader: Option<Connection>,
        disk: Box<dyn Disk>,
    ) -> Result<Store, StoreError> {
        let (queue, last_commit_failed, damage) = Default::default();
        Ok(Store {
            writer: Mutex::new(ready(writer, &*disk)?),
            reader: reader.map(Mutex::new),
            queue,
            disk,
            last_commit_failed,
            damage,
        })
    }

    /// Goes on with another connection, for a host that has only one and takes turns at the database.
    pub fn reconnect(&self, connection: Connection) -> Result<(), StoreError> {
        *locked(&self.writer) = ready(connection, &*self.disk)?;
        Ok(())
    }

    /// Lets go of the database. Until it is connected again, all reading and writing fails.
    pub fn disconnect(&self) -> Result<(), StoreError> {
        *locked(&self.writer) = Connection::open_in_memory()?;
        Ok(())
    }

    /// Fails if the database is gone or damaged, or if it refused the last write and still refuses.
    pub fn health(&self) -> Result<(), StoreError> {
        self.disk.check()?;
        self.damage.get().map_or(Ok(()), |damage| Err(damage.clone()))?;
        self.count("games")?;
        if self.last_commit_failed.load(Ordering::Relaxed) {
            self.writer()?.pragma_update(None, "user_version", VERSION as u32)?;
            self.last_commit_failed.store(false, Ordering::Relaxed);
        }
        Ok(())
    }

    /// A panic rolls its transaction back, so the connection is sound afterwards.
    pub fn writer(&self) -> Result<MutexGuard<'_, Connection>, StoreError> {
        let writer = locked(&self.writer);
        self.disk.check()?;
        self.disk.note_write();
        Ok(writer)
    }

    /// Newest first. One that is damaged is left out, so that it does not hide the others.
    pub(crate) fn summaries<T: DeserializeOwned>(&self, table: &'static str) -> Result<Vec<T>, StoreError> {
        let query = format!("SELECT summary FROM {table} ORDER BY updated DESC, rowid DESC");
        Ok(texts(&self.reader(), &query, [])?
            .iter()
            .filter_map(|row| serde_json::from_str(row).ok())
            .collect())
    }

    pub(crate) fn count(&self, table: &'static str) -> Result<u32, StoreError> {
        Ok(count(&self.reader(), table)?)
    }

    /// Returns whether there was such a row.
    pub(crate) fn delete(&self, table: &'static str, id: &str) -> Result<bool, StoreError> {
        Ok(self.writer()?.execute(&format!("DELETE FROM {table} WHERE id = ?"), [id])? > 0)
    }

    fn note_damage(&self, error: &StoreError) {
        if matches!(error, StoreError::Corrupt(_)) {
            self.damage.get_or_init(|| error.clone());
        }
    }

    fn reader(&self) -> MutexGuard<'_, Connection> {
        locked(self.reader.as_ref().unwrap_or(&self.writer))
    }
}

fn ready(mut connection: Connection, disk: &dyn Disk) -> Result<Connection, StoreError> {
    connection.pragma_update(None, "foreign_keys", true)?;
    migrate(&mut connection, disk, MIGRATIONS).map(|()| connection)
}

fn count(connection: &Connection, table: &'static str) -> rusqlite::Result<u32> {
    connection.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))
}

fn texts(connection: &Connection, query: &str, with: impl Params) -> rusqlite::Result<Vec<String>> {
    connection.prepare_cached(query)?.query_map(with, |row| row.get(0))?.collect()
}

/// Fails if the database is of a newer Sandtable.
pub fn version(connection: &Connection) -> Result<usize, StoreError> {
    match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize {
        newer if newer > VERSION => Err(StoreError::Newer(newer)),
        known => Ok(known),
    }
}

/// Brings a database up to date in one transaction, having first put a copy of the old version beside it.
fn migrate(connection: &mut Connection, disk: &dyn Disk, migrations: &[&str]) -> Result<(), StoreError> {
    let version = version(connection)?;
    let steps = migrations.get(version..).ok_or(StoreError::Newer(version))?;
    if steps.is_empty() {
        return Ok(());
    }
    if version > 0 {
        disk.keep_copy(connection, version)?;
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    transaction.commit()?;
    // This only gives back room, and may fail for the want of it.
    let _ = connection.execute_batch("VACUUM");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "CREATE TABLE notes (words TEXT); INSERT INTO notes VALUES ('kept');";

    /// The version and the words of each copy that was kept.
    #[derive(Default)]
    struct Copies(Mutex<Vec<(usize, String)>>);

    impl Disk for Copies {
        fn keep_copy(&self, database: &Connection, version: usize) -> Result<(), StoreError> {
            locked(&self.0).push((version, words(database)));
            Ok(())
        }

        fn check(&self) -> Result<(), StoreError> {
            Ok(())
        }

        fn note_write(&self) {}
    }

    fn words(database: &Connection) -> String {
        database.query_row("SELECT words FROM notes", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn a_migration_runs_once_and_leaves_a_copy_of_the_old_version() {
        let (database, copies) = (&mut Connection::open_in_memory().unwrap(), Copies::default());
        let steps = [FIRST, "UPDATE notes SET words = words || '!'"];
        for migrations in [&steps[..1], &steps, &steps] {
            migrate(database, &copies, migrations).unwrap();
        }
        assert_eq!(
            (words(database), locked(&copies.0).clone()),
            ("kept!".to_owned(), vec![(1, "kept".to_owned())])
        );
        assert!(matches!(migrate(database, &copies, &[FIRST]), Err(StoreError::Newer(2))));
    }

    #[test]
    fn a_database_with_no_room_left_says_that_the_disk_is_full() {
        let filled = Connection::open_in_memory()
            .unwrap()
            .execute_batch("PRAGMA max_page_count = 1; CREATE TABLE more (words)");
        assert!(matches!(filled.map_err(StoreError::from), Err(StoreError::Full)));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let (database, copies) = (&mut Connection::open_in_memory().unwrap(), Copies::default());
        migrate(database, &copies, &[FIRST]).unwrap();
        assert!(migrate(database, &copies, &[FIRST, "DELETE FROM notes", "NOT SQL"]).is_err());
        assert_eq!((words(database), version(database).unwrap()), ("kept".to_owned(), 1));
    }
}
