//! The store's database in the browser's private file system, which one tab at a time may hold.

use std::cell::{Cell, OnceCell};

use app::{
    App,
    store::{Disk, Store, StoreError},
};
use rusqlite::{Connection, backup::Backup};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};

/// Users' games are under these names, so they never change.
const FOLDER: &str = "sandtable";
pub const DATABASE: &str = "sandtable.db";
pub const BEFORE_RESTORE: &str = "before-restore.db";
const BEFORE_MIGRATION: &str = "before-migration.db";

pub struct Database {
    /// If not, no pool is installed, and SQLite's files are in memory.
    pub is_kept: bool,
    pool: OnceCell<OpfsSAHPoolUtil>,
    is_connected: Cell<bool>,
}

struct PrivateFiles;

impl Disk for PrivateFiles {
    fn keep_copy(&self, database: &Connection, _: usize) -> Result<(), StoreError> {
        copy(database, &mut Connection::open(BEFORE_MIGRATION)?)
    }

    /// A write to files that have been cleared fails by itself.
    fn check(&self) -> Result<(), StoreError> {
        Ok(())
    }

    fn note_write(&self) {}
}

pub fn unconnected_store() -> Result<Store, StoreError> {
    let store = Store::new(Connection::open_in_memory()?, None, Box::new(PrivateFiles))?;
    store.disconnect().map(|()| store)
}

/// Replaces all of one database with another, in one transaction.
pub fn copy(from: &Connection, to: &mut Connection) -> Result<(), StoreError> {
    Ok(Backup::new(from, to)?.run_to_completion(i32::MAX, Default::default(), None)?)
}

impl Database {
    pub fn new(is_kept: bool) -> Database {
        Database { is_kept, pool: OnceCell::new(), is_connected: Cell::new(false) }
    }

    pub async fn take_files(&self) -> Result<(), OpfsSAHError> {
        match self.pool.get() {
            Some(pool) => pool.resume().await,
            None if self.is_kept => {
                let pool =
                    install::<WasmOsCallback>(&OpfsSAHPoolCfgBuilder::new().directory(FOLDER).build(), true)
                        .await?;
                self.pool.get_or_init(|| pool);
                Ok(())
            }
            None => Ok(()),
        }
    }

    pub fn leave_files(&self, app: &App) -> Result<(), StoreError> {
        self.disconnect(app)?;
        self.pool
            .get()
            .map_or(Ok(()), |pool| pool.pause().map_err(|why| StoreError::Unusable(why.to_string())))
    }

    /// Whatever was in memory may be stale by now, so it is forgotten.
    pub fn connect(&self, app: &App) -> Result<(), StoreError> {
        if !self.is_connected.get() {
            app.forget_games();
            app.store().reconnect(Connection::open(DATABASE)?)?;
            self.is_connected.set(true);
        }
        Ok(())
    }

    /// The pool allows a file only one connection at a time.
    pub fn disconnect(&self, app: &App) -> Result<(), StoreError> {
        self.is_connected.set(false);
        app.store().disconnect()
    }
}
