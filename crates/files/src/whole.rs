//! The file of a whole game. Its content is its key, its title, its summary and its text, which any other file for that game may carry too.

use std::path::Path;

use engine::{Flaw, Pictures};
use language::{
    Mistake, Page,
    whole::{KEY, without_pictures},
};
use serde_json::{Value, json};

use crate::{File, FileError, pictures, special::placed};

pub fn content(name: &str, source: &str, page: &Page, folder: Option<&Path>) -> Result<Value, FileError> {
    let source = with_tidy_pictures(name, source, folder)?;
    Ok(json!({ "game": page.game.0, "name": page.title, "text": page.summary_in_brief(), KEY: source }))
}

/// A game's text with its pictures written out, as they are shown.
pub fn with_tidy_pictures(name: &str, source: &str, folder: Option<&Path>) -> Result<String, FileError> {
    let (text, pictures) = without_pictures(source);
    let mut tidy = text.to_owned();
    for (key, typed) in pictures {
        let at = text.len() + source[text.len()..].find(&format!("[{key}]:")).unwrap_or_default();
        let refuse = |why| placed(name, source, Mistake::new(&(at..at + key.len() + 2), why).in_game());
        tidy += &format!("\n[{key}]: {}\n", pictures::address(key, typed, folder).map_err(refuse)?);
    }
    Ok(tidy)
}

/// Leaves out what only changes how a scenario looks.
pub fn drop_pictures(scenario: &mut Value) {
    scenario["rules"].as_object_mut().map(|rules| rules.shift_remove(Pictures::KEY));
    if let Some(Value::String(source)) = scenario.get_mut(KEY) {
        source.truncate(without_pictures(source).0.len());
    }
}

impl File {
    /// The text of its game, if it is a game or carries one.
    pub fn game_file(&self) -> Option<&str> {
        self.content()[KEY].as_str().filter(|source| !source.is_empty())
    }

    /// The same file, carrying the text of this game or of none.
    pub fn carrying(self, source: Option<&str>) -> File {
        self.with(KEY, source.map(Value::from))
    }

    /// A flaw in the text of its game, at its line.
    pub fn blame_game(&self, flaw: Flaw) -> FileError {
        placed(self.name(), self.game_file().unwrap_or_default(), flaw)
    }

    /// The same game under another key.
    pub fn rekeyed(&self, key: &str) -> Result<File, FileError> {
        let mut source = self.game_file().unwrap_or_default().to_owned();
        let page =
            Page::read(without_pictures(&source).0).map_err(|mistake| self.blame_game(mistake.in_game()))?;
        source.replace_range(page.game.1, &format!("game: {key}"));
        File::parse(self.name(), &source)
    }
}
