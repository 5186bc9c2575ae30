//! Campaigns in the database.

use rusqlite::{OptionalExtension, params};
use serde_json::to_string;

use super::{Store, StoreError};
use crate::protocol::CampaignSummary;

impl Store {
    /// How often it has been written, when it last was, and its record.
    pub(crate) fn campaign(&self, id: &str) -> Result<Option<(u32, i64, String)>, StoreError> {
        let query = "SELECT revision, updated, record FROM campaigns WHERE id = ?";
        Ok(self.reader().query_row(query, [id], |row| row.try_into()).optional()?)
    }

    /// Returns once it is on disk. `revision` is how often it has been written before.
    pub(crate) fn write_campaign(
        &self,
        summary: &CampaignSummary,
        revision: u32,
        record: &str,
    ) -> Result<(), StoreError> {
        let write = match revision {
            0 => "INSERT INTO campaigns VALUES (?1, ?2 + 1, ?3, ?4, ?5)",
            _ => {
                "UPDATE campaigns SET revision = ?2 + 1, summary = ?3, record = ?4, updated = ?5
                 WHERE id = ?1 AND revision = ?2"
            }
        };
        let values = params![summary.id, revision, to_string(summary)?, record, summary.updated as i64];
        if self.writer()?.execute(write, values)? == 1 { Ok(()) } else { Err(StoreError::Overtaken) }
    }

    /// Changes a record without counting a write, so that no request that is on its way becomes stale.
    pub(crate) fn amend_campaign(&self, id: &str, record: &str) -> Result<(), StoreError> {
        self.writer()?.execute("UPDATE campaigns SET record = ? WHERE id = ?", [record, id])?;
        Ok(())
    }
}
