//! Pictures that a file names, or holds.

use std::path::{Component, Path};

use engine::{Key, Pictures};
use picture::Subject;
use serde_json::Value;

use crate::read_at_most;

/// A picture as files hold it. Only a file that was read from a folder can name another, which must be in that folder or below it.
pub fn address(key: &str, typed: &str, folder: Option<&Path>) -> Result<String, String> {
    let (subject, path) = (Subject::of(&Key::new(key)), Path::new(typed.trim_matches(['<', '>'])));
    let is_below = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let found = match folder {
        _ if typed.starts_with("data:") => picture::tidied(typed, subject),
        None => {
            return Err(format!(
                "the picture `{typed}` has not come with this file. Take that line out, and add it in the workshop"
            ));
        }
        Some(_) if !is_below => {
            return Err(format!(
                "the picture `{typed}` must be in this file's folder, or in one within that"
            ));
        }
        Some(folder) => {
            let bytes = read_at_most(&folder.join(path), picture::MOST_BYTES, "a picture")
                .map_err(|error| error.to_string())?;
            picture::of_file(&bytes, subject)
        }
    };
    found.map_err(|why| why.to_string())
}

/// Those among a file's rules, each with its key.
pub fn among(content: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    fn within<'a>(table: &'a mut Value, key: &str) -> Option<&'a mut Value> {
        table.as_object_mut()?.iter_mut().find(|(typed, _)| *Key::new(typed) == *key).map(|(_, value)| value)
    }
    within(content, "rules")
        .and_then(|rules| within(rules, Pictures::KEY)?.as_object_mut())
        .into_iter()
        .flatten()
        .take(Pictures::MOST)
}
