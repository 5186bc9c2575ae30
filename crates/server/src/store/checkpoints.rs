//! Copying the write-ahead log into the database, on a thread of its own.
//!
//! Left to itself, SQLite does that inside every few hundredth commit, and on a busy server all the moves behind that
//! commit wait tens of milliseconds. It still does so here, which is what lets the log start afresh, but seldom, and it
//! finds little left to copy.

use std::sync::{
    atomic::{AtomicU32, Ordering},
    mpsc::{SyncSender, sync_channel},
};

use rusqlite::Connection;

use super::StoreError;

const COMMITS_BETWEEN: u32 = 100;
/// The log's length at which a commit makes a checkpoint itself: 40 MB.
const MOST_PAGES: u32 = 10_000;

/// Its thread ends when it is dropped.
pub struct Checkpoints {
    commits: AtomicU32,
    bell: SyncSender<()>,
}

impl Checkpoints {
    pub fn take_over(writer: &Connection, own: Connection) -> Result<Checkpoints, StoreError> {
        writer.pragma_update(None, "wal_autocheckpoint", MOST_PAGES)?;
        let (bell, rings) = sync_channel(1);
        let copy = move || {
            for () in rings {
                // Nothing is lost if it fails, since the log keeps what was not copied.
                if let Err(error) = own.execute_batch("PRAGMA wal_checkpoint(PASSIVE)") {
                    tracing::warn!(%error, "the write-ahead log could not be copied into the database");
                }
            }
        };
        let thread = std::thread::Builder::new().name("checkpoints".to_owned());
        thread.spawn(copy).map_err(|error| StoreError::Unusable(error.to_string()))?;
        Ok(Checkpoints { commits: AtomicU32::new(1), bell })
    }

    pub fn count_commit(&self) {
        if self.commits.fetch_add(1, Ordering::Relaxed).is_multiple_of(COMMITS_BETWEEN) {
            let _ = self.bell.try_send(());
        }
    }
}
