//! Games in SQLite. A game is one row that never changes but for its summary, and a row for each record.

use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Serialize, de::DeserializeOwned};
use umpire::{Header, Json, Record, Save};

use crate::protocol::Summary;

/// Step *n* takes a database from version *n* to the next. A released step is never edited.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        id      TEXT PRIMARY KEY,
        format  INTEGER NOT NULL,
        header  TEXT NOT NULL,
        summary TEXT NOT NULL,
        orders  TEXT NOT NULL,
        updated INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE records (
        game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        entry  INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (game, entry)
    ) STRICT, WITHOUT ROWID;
"];

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database could not be used: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("the database was written by a newer Sandtable, in version {0}; update Sandtable to open it")]
    Newer(usize),
    #[error("this game is damaged in the database: {0}")]
    Damaged(#[from] serde_json::Error),
}

/// Each side's standing orders, where its player has changed them.
pub type Orders = [Option<Json>; 2];

/// What to store of a game. `records` are those from entry `first` on.
pub struct Change<'a> {
    pub header: &'a Header,
    pub summary: &'a Summary,
    pub orders: &'a Orders,
    pub first: usize,
    pub records: &'a [Record],
}

pub struct Store(Mutex<Connection>);

impl Store {
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(2))?;
        let version =
            connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
        let steps = MIGRATIONS.get(version..).ok_or(StoreError::Newer(version))?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        if !steps.is_empty() {
            let transaction = connection.transaction()?;
            steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            transaction.commit()?;
        }
        Ok(Store(Mutex::new(connection)))
    }

    /// Returns once the change is on disk. If it fails, none of it is.
    pub fn write(&self, change: &Change<'_>) -> Result<(), StoreError> {
        let (id, summary, orders) = (&change.summary.id, text(change.summary)?, text(change.orders)?);
        let updated = change.summary.updated as i64;
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        if change.first == 0 {
            let row = params![id, umpire::FORMAT, text(change.header)?, summary, orders, updated];
            transaction.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)", row)?;
        } else {
            let update = "UPDATE games SET summary = ?, orders = ?, updated = ? WHERE id = ?";
            transaction.prepare_cached(update)?.execute(params![summary, orders, updated, id])?;
        }
        for (entry, record) in (change.first as u32..).zip(change.records) {
            transaction.prepare_cached("INSERT INTO records VALUES (?, ?, ?)")?.execute(params![
                id,
                entry,
                text(record)?
            ])?;
        }
        Ok(transaction.commit()?)
    }

    pub fn read(&self, id: &str) -> Result<Option<(Save, Summary, Orders)>, StoreError> {
        let connection = self.connection();
        let game = "SELECT format, header, summary, orders FROM games WHERE id = ?";
        let row = connection
            .query_row(game, [id], |row| <(u32, String, String, String)>::try_from(row))
            .optional()?;
        let Some((format, header, summary, orders)) = row else { return Ok(None) };
        let mut records =
            connection.prepare_cached("SELECT record FROM records WHERE game = ? ORDER BY entry")?;
        let journal = records.query_map([id], |row| row.get::<_, String>(0))?.map(|record| parsed(&record?));
        let save = Save { format, header: parsed(&header)?, journal: journal.collect::<Result<_, _>>()? };
        Ok(Some((save, parsed(&summary)?, parsed(&orders)?)))
    }

    /// Newest first. One that is damaged is left out, so that it does not hide the others.
    pub fn summaries(&self) -> Result<Vec<Summary>, StoreError> {
        let connection = self.connection();
        let mut query =
            connection.prepare_cached("SELECT summary FROM games ORDER BY updated DESC, rowid DESC")?;
        let summaries = query.query_map([], |row| row.get::<_, String>(0))?.collect::<Result<Vec<_>, _>>()?;
        Ok(summaries.iter().filter_map(|summary| parsed(summary).ok()).collect())
    }

    /// Returns whether there was such a game.
    pub fn delete(&self, id: &str) -> Result<bool, StoreError> {
        Ok(self.connection().execute("DELETE FROM games WHERE id = ?", [id])? > 0)
    }

    /// A panic rolls its transaction back, so the connection is sound afterwards.
    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn text(value: &impl Serialize) -> Result<String, StoreError> {
    Ok(serde_json::to_string(value)?)
}

fn parsed<T: DeserializeOwned>(json: &str) -> Result<T, StoreError> {
    Ok(serde_json::from_str(json)?)
}
