//! One TOML file, parsed but not yet checked against any game.

use std::{ops::Range, path::Path};

use engine::{Flaw, Key};
use language::{Page, whole::without_pictures};
use serde_json::Value;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
    FileError, MOST_BYTES,
    bytes::{decode, read_at_most, within_limit},
    pictures, special, syntax, whole,
};

const WHAT: &str = "a scenario, army or house-rule file";

#[derive(Clone, Debug)]
pub struct File {
    name: String,
    /// Empty when the content came from a form, not from text.
    text: String,
    content: Value,
    is_special: bool,
}

/// What a file holds, judging by its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Scenario,
    /// `game` and `[rules]`.
    HouseRules,
    /// `game`, an `[army]` that is one side of a scenario, and the `[rules]` that it needs.
    Army,
    /// The text of a whole game, and nothing for that game.
    Game,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Scenario => "scenario",
            Kind::HouseRules => "house rules",
            Kind::Army => "army",
            Kind::Game => "game",
        }
    }
}

impl File {
    pub fn read(path: &Path) -> Result<File, FileError> {
        let name = &path.display().to_string();
        File::parse_in(path.parent(), name, &decode(name, &read_at_most(path, MOST_BYTES, WHAT)?)?)
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Result<File, FileError> {
        File::check_size(name, bytes)?;
        File::parse(name, &decode(name, bytes)?)
    }

    /// Fails if a file is too large to read. Nothing larger may be written.
    pub fn check_size(name: &str, bytes: &[u8]) -> Result<(), FileError> {
        within_limit(name, bytes, MOST_BYTES, WHAT)
    }

    pub fn parse(name: &str, text: &str) -> Result<File, FileError> {
        File::parse_in(None, name, text)
    }

    /// The pictures that it names are looked for in `folder`.
    fn parse_in(folder: Option<&Path>, name: &str, text: &str) -> Result<File, FileError> {
        if special::is_one(name, text) {
            let source = &syntax::plain_spaces(text);
            let page = Page::read(without_pictures(source).0)
                .map_err(|mistake| special::placed(name, source, mistake.in_file("")))?;
            let content = if page.is_whole {
                whole::content(name, source, &page, folder)?
            } else {
                special::content(source, &page)
            };
            return Ok(File { is_special: !page.is_whole, ..File::from_json(name, content) });
        }
        File::toml_in(folder, name, text)
    }

    /// Whatever its name says that it is.
    pub fn parse_toml(name: &str, text: &str) -> Result<File, FileError> {
        File::toml_in(None, name, text)
    }

    fn toml_in(folder: Option<&Path>, name: &str, text: &str) -> Result<File, FileError> {
        let text = &syntax::plain(text);
        let table = DeTable::parse(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let help = syntax::help(text, span.start);
            FileError::new(name, format!("this is not valid TOML: {}", error.message()))
                .at_span(text, span)
                .with_help(help)
        })?;
        let mut content = table_to_json(table.get_ref())
            .map_err(|(span, message)| FileError::new(name, message).at_span(text, span))?;
        let file =
            File { name: name.to_owned(), text: text.to_owned(), content: Value::Null, is_special: false };
        for (key, picture) in pictures::among(&mut content) {
            if let Value::String(typed) = picture {
                *typed = pictures::address(key, typed, folder)
                    .map_err(|why| file.blame(Flaw::new(format!("rules.pictures.{key}"), why)))?;
            }
        }
        if let Some(Value::String(source)) = content.get_mut(language::whole::KEY) {
            *source = whole::with_tidy_pictures(name, source, folder)?;
        }
        Ok(File { content, ..file })
    }

    /// The same file with a key set, or left out.
    pub fn with(mut self, key: &str, value: Option<Value>) -> File {
        if let Some(table) = self.content.as_object_mut() {
            match value {
                Some(value) => table.insert(key.to_owned(), value),
                None => table.shift_remove(key),
            };
        }
        self
    }

    /// A file's content as a form in the browser made it.
    pub fn from_json(name: &str, content: Value) -> File {
        File { name: name.to_owned(), text: String::new(), content, is_special: false }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn content(&self) -> &Value {
        &self.content
    }

    pub fn kind(&self) -> Kind {
        let keys =
            || self.content.as_object().into_iter().flat_map(|table| table.keys()).map(|key| Key::new(key));
        let has = |wanted: &str| keys().any(|key| &*key == wanted);
        // A slip in one key of a scenario should be reported as that, not as a strange house-rule file.
        let like_a_scenario =
            keys().any(|key| engine::nearest(&key, ["sides", "table", "terrain"]).is_some());
        match () {
            () if has("army") => Kind::Army,
            () if like_a_scenario => Kind::Scenario,
            () if self.game_file().is_some() && !has("rules") => Kind::Game,
            () => Kind::HouseRules,
        }
    }

    /// Whether it was written as a special rule.
    pub fn is_special(&self) -> bool {
        self.is_special
    }

    /// Whether it is a campaign, which is none of the [`Kind`]s that make a battle.
    pub fn is_campaign(&self) -> bool {
        let mut keys = self.content.as_object().into_iter().flat_map(|table| table.keys());
        keys.any(|key| matches!(&*Key::new(key), "realms" | "provinces"))
    }

    /// The game that it says it is for, as it was typed.
    pub fn game_key(&self) -> Option<&str> {
        self.content.as_object()?.iter().find(|(key, _)| &*Key::new(key) == "game")?.1.as_str()
    }

    /// The index of that in `games`.
    pub fn game(&self, games: &[&str]) -> Result<usize, FileError> {
        let Some(typed) = self.game_key() else {
            let example = format!("begin the file with game = \"{}\"", games.join("\" or \""));
            return Err(self
                .blame(Flaw::new("game", "`game` must name the game that this file is for").help(example)));
        };
        let found = games.iter().position(|game| *game == &*Key::new(typed));
        found.ok_or_else(|| self.blame(Flaw::unknown("game", "game", typed, games)))
    }

    /// Places a flaw in the text of a special rule among `rules`. A file that is only that rule lends its name.
    pub(crate) fn blame_source(&self, rules: &Value, flaw: Flaw) -> FileError {
        if flaw.path == language::whole::KEY {
            return self.blame_game(flaw);
        }
        let key = flaw.path.split('.').nth(2).unwrap_or_default();
        let name = if self.is_special { self.name.clone() } else { format!("special rule {key}") };
        let source = rules["special"][key]["source"].as_str().unwrap_or_default();
        special::placed(&name, source, flaw)
    }

    /// Places a flaw at the deepest part of its path that this file has.
    pub(crate) fn blame(&self, flaw: Flaw) -> FileError {
        let error = FileError::new(&self.name, flaw.to_string()).at_path(&flaw.path).with_help(flaw.help);
        match DeTable::parse(&self.text) {
            Ok(table) if !self.text.is_empty() => {
                let top = DeValue::Table(table.into_inner());
                error.at_span(&self.text, span_of(&top, &flaw.path))
            }
            _ => error,
        }
    }
}

fn span_of(top: &DeValue<'_>, path: &str) -> Range<usize> {
    let (mut value, mut span) = (top, 0..0);
    for part in path.split('.') {
        let within = match value {
            DeValue::Table(table) => table
                .iter()
                .rfind(|(key, _)| Key::new(key.get_ref()) == Key::new(part))
                .map(|(key, value)| (value, key.span().start..value.span().end.max(key.span().end))),
            DeValue::Array(items) => {
                part.parse().ok().and_then(|at: usize| items.get(at)).map(|item| (item, item.span()))
            }
            _ => None,
        };
        let Some((inner, inner_span)) = within else { break };
        (value, span) = (inner.get_ref(), inner_span);
    }
    span
}

type Fault = (Range<usize>, String);

fn table_to_json(table: &DeTable<'_>) -> Result<Value, Fault> {
    table.iter().map(|(key, value)| Ok((key.get_ref().to_string(), to_json(value)?))).collect()
}

pub(crate) fn to_json(value: &Spanned<DeValue<'_>>) -> Result<Value, Fault> {
    let fault = |message: String| (value.span(), message);
    Ok(match value.get_ref() {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(yes) => (*yes).into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_err(|_| fault(format!("{} is too large a number", whole.as_str())))?
            .into(),
        DeValue::Float(real) => (real.as_str().parse().ok().filter(|real: &f64| real.is_finite()))
            .ok_or_else(|| fault(format!("{} is not a finite number", real.as_str())))?
            .into(),
        DeValue::Array(items) => items.iter().map(to_json).collect::<Result<_, _>>()?,
        DeValue::Table(table) => table_to_json(table)?,
    })
}
