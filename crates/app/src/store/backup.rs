//! A backup, which is one SQLite database with all the games, campaigns and files in it.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{StoreError, version};

/// How much a database holds.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Contents {
    pub games: u32,
    pub campaigns: u32,
    /// On the workshop's shelf.
    pub files: u32,
}

/// Fails unless it is a database of ours, of any version up to this one.
pub fn check(database: &Connection) -> Result<(), StoreError> {
    version(database)?;
    let has_games = database.table_exists(None, "standings")?;
    has_games.then_some(()).ok_or_else(|| StoreError::Corrupt("it has no games".to_owned()))
}

/// Copies all that is committed into the new or empty file that SQLite knows by `name`.
pub fn write(database: &Connection, name: &[u8]) -> Result<(), StoreError> {
    Ok(database.execute("VACUUM INTO CAST(? AS TEXT)", [name]).map(drop)?)
}

pub fn contents(database: &Connection) -> Result<Contents, StoreError> {
    let count =
        |table| if database.table_exists(None, table)? { super::count(database, table) } else { Ok(0) };
    Ok(Contents { games: count("games")?, campaigns: count("campaigns")?, files: count("shelf")? })
}
