//! Names of troops, spells and options, as people type them.

use std::{borrow::Borrow, fmt, ops::Deref};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The short name of a row in a table of rules. Letter case, spaces and hyphens make no difference.
///
/// ```
/// # use engine::Key;
/// assert_eq!(&*Key::new(" Men-at Arms"), "men_at_arms");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(from = "String")]
#[ts(type = "string")]
pub struct Key(String);

impl Key {
    pub fn new(typed: &str) -> Key {
        let gap = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '‐' | '‑' | '–');
        Key(typed.to_lowercase().split(gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_"))
    }

    /// One of a title's letters and digits, if it has any.
    pub fn of_title(title: &str) -> Option<Key> {
        Some(Key::new(&title.replace(|letter: char| !letter.is_alphanumeric(), " ")))
            .filter(|key| !key.0.is_empty())
    }

    /// The key as the start of a sentence: "Men at arms".
    pub fn in_words(&self) -> String {
        crate::capitalised(&self.0.replace('_', " "))
    }
}

impl From<String> for Key {
    fn from(typed: String) -> Key {
        Key::new(&typed)
    }
}

impl From<&str> for Key {
    fn from(typed: &str) -> Key {
        Key::new(typed)
    }
}

impl Deref for Key {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Key {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Key {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl JsonSchema for Key {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Key".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string" })
    }
}
