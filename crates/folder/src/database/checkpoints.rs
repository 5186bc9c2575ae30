//! Copying the write-ahead log into the database, on a thread of its own.
//!
//! Left to itself, SQLite does that inside every few hundredth commit, and on a busy server all the moves behind that
//! commit wait tens of milliseconds. It still does so here, which is what lets the log start afresh, but seldom, and it
//! finds little left to copy. As soon as the server is idle the log is emptied, so that the main file alone is whole.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    time::Duration,
};

use rusqlite::Connection;

use super::StoreError;

const WRITES_BETWEEN: u32 = 100;
/// The log's length at which a commit makes a checkpoint itself: 40 MB.
const MOST_PAGES: u32 = 10_000;
const IDLE: Duration = Duration::from_millis(500);

/// Its thread ends when it is dropped.
pub struct Checkpoints {
    writes: Arc<AtomicU32>,
    bell: SyncSender<()>,
}

impl Checkpoints {
    pub fn take_over(writer: &Connection, own: Connection) -> Result<Checkpoints, StoreError> {
        writer.pragma_update(None, "wal_autocheckpoint", MOST_PAGES)?;
        // While it waited for a reader, such as a backup, it would hold up every move.
        own.busy_timeout(Duration::ZERO)?;
        let ((bell, rings), writes) = (sync_channel(1), Arc::new(AtomicU32::new(0)));
        let (thread, counted) = (std::thread::Builder::new().name("checkpoints".to_owned()), writes.clone());
        thread.spawn(move || keep_up(&own, &rings, &counted))?;
        Ok(Checkpoints { writes, bell })
    }

    pub fn count_write(&self) {
        self.writes.fetch_add(1, Ordering::Relaxed);
        let _ = self.bell.try_send(());
    }
}

/// Nothing is lost if a checkpoint fails, since the log keeps what was not copied.
fn keep_up(own: &Connection, rings: &Receiver<()>, writes: &AtomicU32) {
    loop {
        let copied = match rings.recv_timeout(IDLE) {
            Ok(()) if writes.load(Ordering::Relaxed) < WRITES_BETWEEN => continue,
            Ok(()) => {
                writes.store(0, Ordering::Relaxed);
                own.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").map_err(StoreError::from)
            }
            Err(RecvTimeoutError::Timeout) => match empty_the_log(own) {
                Err(StoreError::Locked) => continue,
                // There is nothing to do until the next write.
                emptied => emptied.inspect(|()| _ = rings.recv()),
            },
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if let Err(error) = copied {
            tracing::warn!(%error, "the write-ahead log could not be copied into the database");
            let _ = rings.recv();
        }
    }
}

/// SQLite reports a checkpoint that others kept it from finishing in a row, and not as an error.
pub fn empty_the_log(connection: &Connection) -> Result<(), StoreError> {
    let was_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    if was_busy { Err(StoreError::Locked) } else { Ok(()) }
}
