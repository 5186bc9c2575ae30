//! The SQLite database: opening it, keeping its version, and saying plainly what is wrong with it.

mod campaigns;
mod checkpoints;
mod games;
mod queue;
mod shelf;

use std::{
    path::Path,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

pub use games::{Change, Orders, Stored};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use umpire::SaveError;

/// Step *n* takes a database from version *n* to the next. A released step is never edited.
const MIGRATIONS: &[&str] =
    &[include_str!("store/1.sql"), include_str!("store/2.sql"), include_str!("store/3.sql")];

/// How long to wait for another program to let go of the database.
const LOCK_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full, so nothing could be stored. Free some space and try again")]
    Full,
    #[error("another program has locked the database, so nothing could be stored. Close it and try again")]
    Locked,
    #[error(
        "the database is damaged, or is not Sandtable's ({0}). Restore it from a backup, or move it aside"
    )]
    Corrupt(String),
    #[error(
        "the database could not be read or written ({0}). Check the disk's free space and the folder's permissions"
    )]
    Unusable(String),
    #[error("the database was written by a newer Sandtable, in version {0}; update Sandtable to open it")]
    Newer(usize),
    #[error("this game is damaged in the database: {0}")]
    Damaged(String),
    #[error(transparent)]
    Save(SaveError),
    #[error("another Sandtable that uses the same data folder has changed this game")]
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

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> StoreError {
        StoreError::Damaged(error.to_string())
    }
}

pub struct Store {
    writer: Mutex<Connection>,
    /// Reading does not wait for a commit, or for a lock that a write is waiting on.
    reader: Mutex<Connection>,
    /// Changes that the next commit will carry.
    queue: queue::Queue<games::Write, Result<(), StoreError>>,
    checkpoints: checkpoints::Checkpoints,
    last_commit_failed: AtomicBool,
}

impl Store {
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        let mut writer = connect(path)?;
        migrate(&mut writer, path, MIGRATIONS)?;
        Ok(Store {
            checkpoints: checkpoints::Checkpoints::take_over(&writer, connect(path)?)?,
            writer: Mutex::new(writer),
            reader: Mutex::new(connect(path)?),
            queue: queue::Queue::default(),
            last_commit_failed: AtomicBool::new(false),
        })
    }

    /// Fails if the database cannot be read, or if it refused the last write and still refuses.
    pub fn health(&self) -> Result<(), StoreError> {
        self.count()?;
        if self.last_commit_failed.load(Ordering::Relaxed) {
            self.connection().pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            self.last_commit_failed.store(false, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Moves all that is in the write-ahead log into the main file, which is then a whole backup.
    pub fn tidy(&self) -> Result<(), StoreError> {
        Ok(self.connection().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    /// A panic rolls its transaction back, so the connection is sound afterwards.
    pub(crate) fn connection(&self) -> MutexGuard<'_, Connection> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn reader(&self) -> MutexGuard<'_, Connection> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(LOCK_WAIT)?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")?;
    Ok(connection)
}

/// Brings a database up to date in one transaction, having first put a copy of the old version beside it.
fn migrate(connection: &mut Connection, path: &Path, migrations: &[&str]) -> Result<(), StoreError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    let steps = migrations.get(version..).ok_or(StoreError::Newer(version))?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    if steps.is_empty() {
        return Ok(());
    }
    if version > 0 {
        let copy = path.with_extension(format!("version-{version}.db"));
        // One may be left from an attempt that failed.
        let _ = std::fs::remove_file(&copy);
        connection.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "CREATE TABLE notes (words TEXT); INSERT INTO notes VALUES ('kept');";

    fn migrated(path: &Path, migrations: &[&str]) -> Result<String, StoreError> {
        let mut connection = connect(path)?;
        migrate(&mut connection, path, migrations)?;
        Ok(connection.query_row("SELECT words FROM notes", [], |row| row.get(0))?)
    }

    #[test]
    fn a_migration_runs_once_and_leaves_a_copy_of_the_old_version() {
        let folder = tempfile::tempdir().unwrap();
        let (path, steps) = (folder.path().join("a.db"), [FIRST, "UPDATE notes SET words = words || '!'"]);
        migrated(&path, &[FIRST]).unwrap();
        migrated(&path, &steps).unwrap();
        assert_eq!(migrated(&path, &steps).unwrap(), "kept!");
        assert_eq!(migrated(&folder.path().join("a.version-1.db"), &[FIRST]).unwrap(), "kept");
        assert!(matches!(migrated(&path, &[FIRST]), Err(StoreError::Newer(2))));
    }

    #[test]
    fn a_database_with_no_room_left_says_that_the_disk_is_full() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("a.db")).unwrap();
        let filled = store.connection().execute_batch("PRAGMA max_page_count = 1; CREATE TABLE more (words)");
        assert!(matches!(filled.map_err(StoreError::from), Err(StoreError::Full)));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        migrated(&path, &[FIRST]).unwrap();
        assert!(migrated(&path, &[FIRST, "DELETE FROM notes", "NOT SQL"]).is_err());
        assert_eq!(migrated(&path, &[FIRST]).unwrap(), "kept");
    }
}
