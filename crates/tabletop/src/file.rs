//! What every game's scenario files have in common.

use serde::Serialize;
use ts_rs::TS;

use crate::Base;

/// Whether a key can be left out of a file that is being written.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What one entry of a scenario file puts on the table, for an editor. It does not depend on where the entry says
/// that it stands, so a file whose pieces overlap still has them.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "EntryOf")]
pub struct Entry<Own> {
    /// Such as `sides.0.pieces.2`.
    pub path: String,
    pub base: Base,
    #[serde(flatten)]
    pub own: Own,
}
