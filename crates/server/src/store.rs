//! The SQLite database: opening it, keeping its version, and saying plainly what is wrong with it.

mod campaigns;
mod checkpoints;
pub mod file;
mod games;
mod queue;
mod shelf;

use std::{
    io,
    path::Path,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

pub use games::{Change, Orders, Stored};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};
use umpire::SaveError;

/// Step *n* takes a database from version *n* to the next. A released step is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("store/1.sql"),
    include_str!("store/2.sql"),
    include_str!("store/3.sql"),
    include_str!("store/4.sql"),
];

/// How long to wait for another program to let go of the database.
const LOCK_WAIT: Duration = Duration::from_secs(2);

const WAY_OUT: &str = "`sandtable restore FILE` brings back a backup, and keeps these files. \
    To begin afresh, move the whole folder aside";

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full, so nothing could be stored. Free some space and try again")]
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

pub struct Store {
    writer: Mutex<Connection>,
    /// Reading does not wait for a commit, or for a lock that a write is waiting on.
    reader: Mutex<Connection>,
    /// Changes that the next commit will carry.
    queue: queue::Queue<games::Write, Result<(), StoreError>>,
    checkpoints: checkpoints::Checkpoints,
    file: file::Watched,
    last_commit_failed: AtomicBool,
    /// The first damage that SQLite came across.
    damage: OnceLock<StoreError>,
}

impl Store {
    /// Makes the database if there is none.
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        file::check_not_emptied(path)?;
        if !path.exists() {
            create(path)?;
        }
        let was_interrupted = file::has_a_log(path);
        let mut writer = connect(path)?;
        if was_interrupted {
            check_the_log_fits(&writer)?;
        }
        migrate(&mut writer, path, MIGRATIONS)?;
        Ok(Store {
            checkpoints: checkpoints::Checkpoints::take_over(&writer, connect(path)?)?,
            writer: Mutex::new(writer),
            reader: Mutex::new(connect(path)?),
            queue: queue::Queue::default(),
            file: file::Watched::new(path)?,
            last_commit_failed: AtomicBool::new(false),
            damage: OnceLock::new(),
        })
    }

    /// Fails if the database is gone or damaged, or if it refused the last write and still refuses.
    pub fn health(&self) -> Result<(), StoreError> {
        self.file.check()?;
        self.damage.get().map_or(Ok(()), |damage| Err(damage.clone()))?;
        self.count()?;
        if self.last_commit_failed.load(Ordering::Relaxed) {
            self.writer()?.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            self.last_commit_failed.store(false, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Moves all that is in the write-ahead log into the main file, which is then a whole backup.
    pub fn tidy(&self) -> Result<(), StoreError> {
        checkpoints::empty_the_log(&*self.writer()?)
    }

    /// A panic rolls its transaction back, so the connection is sound afterwards.
    fn writer(&self) -> Result<MutexGuard<'_, Connection>, StoreError> {
        let writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        self.file.check()?;
        self.checkpoints.count_write();
        Ok(writer)
    }

    fn note_damage(&self, error: &StoreError) {
        if matches!(error, StoreError::Corrupt(_)) {
            self.damage.get_or_init(|| error.clone());
        }
    }

    fn reader(&self) -> MutexGuard<'_, Connection> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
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
    connection
        .execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")?;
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

fn version(connection: &Connection) -> Result<usize, StoreError> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize)
}

/// Brings a database up to date in one transaction, having first put a copy of the old version beside it.
fn migrate(connection: &mut Connection, path: &Path, migrations: &[&str]) -> Result<(), StoreError> {
    let version = version(connection)?;
    let steps = migrations.get(version..).ok_or(StoreError::Newer(version))?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    if steps.is_empty() {
        return Ok(());
    }
    if version > 0 {
        file::copy(connection, &path.with_extension(format!("version-{version}.db")))?;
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

    fn migrated(path: &Path, migrations: &[&str]) -> Result<String, StoreError> {
        crate::data_folder::private_file(path)?;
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
        let filled =
            store.writer().unwrap().execute_batch("PRAGMA max_page_count = 1; CREATE TABLE more (words)");
        assert!(matches!(filled.map_err(StoreError::from), Err(StoreError::Full)));
    }

    #[test]
    fn a_sync_reaches_the_platter_on_macos_too() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("a.db")).unwrap();
        assert_eq!(store.writer().unwrap().pragma_query_value(None, "fullfsync", |row| row.get(0)), Ok(true));
    }

    #[test]
    fn tidying_says_so_when_a_reader_keeps_it_from_finishing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        let (store, other) = (Store::open(&path).unwrap(), Connection::open(&path).unwrap());
        other.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
        store
            .writer()
            .unwrap()
            .execute_batch("PRAGMA busy_timeout = 100; CREATE TABLE more (words)")
            .unwrap();
        assert!(matches!(store.tidy(), Err(StoreError::Locked)));
        drop(other);
        store.tidy().unwrap();
        assert!(!file::has_a_log(&path));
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
