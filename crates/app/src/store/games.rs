//! Games in the database.
//!
//! Waiting for the disk is most of the cost of a move, so changes that arrive while one commit is under way
//! all go into the next. Each has a savepoint, so that one game's trouble is not another's.

use std::sync::atomic::Ordering;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde_json::{from_str, to_string};
use umpire::{FORMAT, Json, Save, SaveError};

use super::{Store, StoreError, texts};
use crate::{
    hosted_game::HostedGame,
    limits::REMARKS_KEPT,
    participants::Participants,
    protocol::{Remark, Summary},
};

/// Each side's standing orders, where its player has changed them.
pub type Orders = [Option<Json>; 2];

pub struct Stored {
    pub revision: u32,
    pub save: Save,
    /// It is stored in an older format, and must be written whole before anything is added.
    pub was_upgraded: bool,
    pub summary: Summary,
    pub orders: Orders,
    pub participants: Option<Participants>,
    pub remarks: Vec<Remark>,
}

/// A change as text, which whoever makes the next commit can write.
pub(super) struct Write {
    id: String,
    revision: u32,
    header: Option<String>,
    standing: [String; 3],
    updated: i64,
    records: Vec<(u32, String)>,
    remarks: Vec<(u32, String)>,
}

impl Store {
    /// Returns once what is new in the game is on disk. If it fails, none of it is.
    pub(crate) fn write(&self, game: &HostedGame) -> Result<(), StoreError> {
        self.queue
            .join(Write::of(game)?, |batch| {
                let results = self.writer().and_then(|mut writer| commit(&mut writer, batch));
                self.last_commit_failed.store(results.is_err(), Ordering::Relaxed);
                results.unwrap_or_else(|error| vec![Err(error); batch.len()])
            })
            .unwrap_or_else(|| Err(StoreError::Unusable("the commit was abandoned".to_owned())))
            .inspect_err(|error| self.note_damage(error))
    }

    pub(crate) fn read(&self, id: &str) -> Result<Option<Stored>, StoreError> {
        self.read_game(id).inspect_err(|error| self.note_damage(error))
    }

    fn read_game(&self, id: &str) -> Result<Option<Stored>, StoreError> {
        let mut reader = self.reader();
        let snapshot = reader.transaction()?;
        let game = "SELECT revision, format, header, summary, orders, party
                    FROM games JOIN standings ON game = id WHERE id = ?";
        let row =
            snapshot.query_row(game, [id], |row| <(u32, u32, String, String, String, String)>::try_from(row));
        let Some((revision, format, header, summary, orders, participants)) = row.optional()? else {
            return Ok(None);
        };
        let records = texts(&snapshot, "SELECT record FROM records WHERE game = ? ORDER BY entry", [id])?;
        let remarks = texts(&snapshot, "SELECT remark FROM remarks WHERE game = ? ORDER BY number", [id])?;
        let last = "SELECT max(entry) + 1 FROM records WHERE game = ?";
        if snapshot.query_row(last, [id], |row| row.get::<_, Option<u32>>(0))? != Some(records.len() as u32) {
            return Err(StoreError::Damaged("some of its moves are missing".to_owned()));
        }
        drop(snapshot);
        drop(reader);

        let save = format!(r#"{{"format":{format},"header":{header},"journal":[{}]}}"#, records.join(","));
        let save = Save::parse(save.as_bytes()).map_err(|error| match error {
            SaveError::Newer(_) => StoreError::Save(error),
            // The parser's account may quote what it choked on, which may be a secret.
            _ => StoreError::Damaged("its moves cannot be read".to_owned()),
        })?;
        Ok(Some(Stored {
            revision,
            save,
            was_upgraded: format < FORMAT,
            summary: from_str(&summary)?,
            orders: from_str(&orders)?,
            participants: from_str(&participants)
                .map_err(|_| StoreError::Damaged("its players cannot be read".to_owned()))?,
            remarks: remarks.iter().filter_map(|remark| from_str(remark).ok()).collect(),
        }))
    }
}

fn commit(connection: &mut Connection, batch: &[Write]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
    let mut transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut results = Vec::new();
    for write in batch {
        let savepoint = transaction.savepoint()?;
        match write.apply(&savepoint) {
            Ok(()) => results.push(Ok(savepoint.commit()?)),
            // SQLite has abandoned the whole transaction, or the rest would fare no better.
            Err(error) if savepoint.is_autocommit() || matches!(error, StoreError::Full) => {
                return Err(error);
            }
            Err(error) => results.push(savepoint.finish().map(|()| Err(error))?),
        }
    }
    transaction.commit()?;
    Ok(results)
}

impl Write {
    fn of(game: &HostedGame) -> serde_json::Result<Write> {
        let records = (game.stored as u32..)
            .zip(&game.umpire.journal()[game.stored..])
            .map(|(entry, record)| Ok((entry, to_string(record)?)));
        let remarks = game.chat.unstored().iter().map(|remark| Ok((remark.number, to_string(remark)?)));
        Ok(Write {
            id: game.summary.id.clone(),
            revision: game.revision,
            header: (game.stored == 0).then(|| to_string(game.umpire.header())).transpose()?,
            standing: [to_string(&game.summary)?, to_string(&game.orders)?, to_string(&game.players())?],
            updated: game.summary.updated as i64,
            records: records.collect::<serde_json::Result<_>>()?,
            remarks: remarks.collect::<serde_json::Result<_>>()?,
        })
    }

    fn apply(&self, connection: &Connection) -> Result<(), StoreError> {
        let run = |sql, with: &[&dyn rusqlite::ToSql]| connection.prepare_cached(sql)?.execute(with);
        let Write { id, revision, standing: [summary, orders, participants], updated, .. } = self;
        if let Some(header) = &self.header {
            let game =
                "INSERT INTO games VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET format = ?2, header = ?3";
            run(game, params![id, FORMAT, header])?;
            run("DELETE FROM records WHERE game = ?", params![id])?;
        }
        let standing = match revision {
            0 => "INSERT INTO standings VALUES (?1, ?2 + 1, ?3, ?4, ?5, ?6)",
            _ => {
                "UPDATE standings SET revision = ?2 + 1, summary = ?3, orders = ?4, party = ?5, updated = ?6
                 WHERE game = ?1 AND revision = ?2"
            }
        };
        if run(standing, params![id, revision, summary, orders, participants, updated])? == 0 {
            return Err(StoreError::Overtaken);
        }
        for (entry, record) in &self.records {
            run("INSERT INTO records VALUES (?, ?, ?)", params![id, entry, record])?;
        }
        for (number, remark) in &self.remarks {
            run("INSERT OR REPLACE INTO remarks VALUES (?, ?, ?)", params![id, number, remark])?;
            run(
                "DELETE FROM remarks WHERE game = ? AND number <= ? - ?",
                params![id, number, REMARKS_KEPT as u32],
            )?;
        }
        Ok(())
    }
}
