//! Saved files in the database.

use rusqlite::{OptionalExtension, params};
use serde_json::{from_str, to_string};

use super::{Store, StoreError, texts};
use crate::protocol::{FileKind, FileLabel, SavedFile};

impl Store {
    /// Newest first.
    pub(crate) fn shelf(&self) -> Result<Vec<FileLabel>, StoreError> {
        let rows = texts(&self.reader(), "SELECT label FROM shelf ORDER BY rowid DESC", [])?;
        let mut labels: Vec<FileLabel> =
            rows.iter().map(|label| from_str(label)).collect::<Result<_, _>>()?;
        labels.sort_by_key(|label| std::cmp::Reverse(label.updated));
        Ok(labels)
    }

    pub(crate) fn saved_file(&self, id: &str) -> Result<Option<SavedFile>, StoreError> {
        let query = "SELECT label, content FROM shelf WHERE id = ?";
        let row: Option<(String, String)> =
            self.reader().query_row(query, [id], |row| Ok((row.get(0)?, row.get(1)?))).optional()?;
        row.map(|(label, content)| Ok(SavedFile { label: from_str(&label)?, content: from_str(&content)? }))
            .transpose()
    }

    /// The file of one of the owner's own games.
    pub(crate) fn saved_game(&self, key: &str) -> Result<Option<SavedFile>, StoreError> {
        let found = self.shelf()?.into_iter().find(|label| label.kind == FileKind::Game && label.game == key);
        found.map_or(Ok(None), |label| self.saved_file(&label.id))
    }

    /// False if the shelf already holds `most` files.
    pub(crate) fn shelve(&self, file: &SavedFile, most: u32) -> Result<bool, StoreError> {
        let insert = "INSERT INTO shelf SELECT ?, ?, ?, ? WHERE (SELECT count(*) FROM shelf) < ?";
        let SavedFile { label, content } = file;
        let values = params![label.id, label.revision, to_string(label)?, to_string(content)?, most];
        Ok(self.writer()?.execute(insert, values)? == 1)
    }

    /// False unless the revision before this one is what the shelf holds.
    pub(crate) fn reshelve(&self, file: &SavedFile) -> Result<bool, StoreError> {
        let update =
            "UPDATE shelf SET revision = ?2, label = ?3, content = ?4 WHERE id = ?1 AND revision = ?2 - 1";
        let SavedFile { label, content } = file;
        let values = params![label.id, label.revision, to_string(label)?, to_string(content)?];
        Ok(self.writer()?.execute(update, values)? == 1)
    }
}
