//! Users' pictures of their own figures and tables. They are house rules that change only how a battle looks.

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Key, Side};

/// Each is a PNG, a JPEG or a WebP, under the name of a piece, of a kind of piece, or `table`. A kind with `_2` after it is the second side's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(extend("maxProperties" = Pictures::MOST, "x-pictures" = true))]
pub struct Pictures(#[ts(type = "Record<string, string>")] pub IndexMap<Key, Arc<str>>);

impl Pictures {
    pub const MOST: usize = 40;
    /// The key of these among a game's rules.
    pub const KEY: &str = "pictures";

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of_table(&self) -> Option<Arc<str>> {
        self.0.get("table").cloned()
    }

    /// The key of a piece's picture, if it has one. `kinds` are what it is, the most particular first.
    pub fn key_for<'a>(
        &self,
        name: &str,
        side: Option<Side>,
        kinds: impl IntoIterator<Item = &'a str>,
    ) -> Option<Key> {
        if self.is_empty() {
            return None;
        }
        let keys =
            |kind: &str| [(side == Some(Side::Second)).then(|| format!("{kind}_2")), Some(kind.to_owned())];
        let all = [name.to_owned()].into_iter().chain(kinds.into_iter().flat_map(keys).flatten());
        all.map(Key::from).find(|key| &**key != "table" && self.0.contains_key(key))
    }
}
