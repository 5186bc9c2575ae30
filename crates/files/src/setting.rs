//! `KEY=VALUE`, as `--set` takes it.

use std::{fmt, str::FromStr};

use engine::{
    Flaw, Key,
    house_rules::{allows, overlay, schema_within, settings, when_present},
    typed::number,
};
use serde_json::{Value, json};
use toml::de::DeValue;

use crate::{FileError, Shape, conform::conform, file::to_json, syntax};

const WORDS: [&str; 3] = ["name", "text", "commander"];

/// A change to one key. The key is a house rule (`turn_limit`, `troops.knights.rank`), a key of the
/// scenario (`table.width`, `sides.0.budget`), or a key of a side, which changes both (`budget`).
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub key: String,
    pub value: Value,
}

impl FromStr for Setting {
    type Err = Flaw;

    fn from_str(typed: &str) -> Result<Setting, Flaw> {
        match typed.split_once('=') {
            Some((key, value)) if !key.trim().is_empty() => Ok(Setting::typed(key, value)),
            _ => Err(Flaw::new("", "a setting is KEY=VALUE, such as turn_limit=20")),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Value::String(word) => write!(f, "{}={word}", self.key),
            value => write!(f, "{}={value}", self.key),
        }
    }
}

impl Setting {
    /// The value is read as TOML, and failing that as a bare word. A length needs no quotes, even in a list.
    pub fn typed(key: &str, value: &str) -> Setting {
        let (key, value) = (key.trim(), value.trim());
        let as_toml = |text: &str| to_json(&DeValue::parse(text).ok()?).ok();
        let plain = syntax::plain(value);
        let with_units = || as_toml(&syntax::with_lengths_quoted(&plain)).filter(|list| !list.is_string());
        // A name is its letters, though TOML would make 1.5 of "1.50" and 16 of "0x10".
        let is_words = key.rsplit('.').next().is_some_and(|last| WORDS.contains(&&*Key::new(last)));
        let read = as_toml(&plain).or_else(with_units).filter(|read| read.is_string() || !is_words);
        Setting { key: key.to_owned(), value: read.unwrap_or_else(|| value.into()) }
    }

    /// Changes `scenario`, whose rules are already in full, and returns the paths that were written.
    pub(crate) fn apply(&self, scenario: &mut Value, shape: &Shape) -> Result<Vec<String>, FileError> {
        let keys: Vec<String> = self.key.split('.').map(|key| Key::new(key).to_string()).collect();
        let has = |within: &[&str]| {
            let schema = within.iter().try_fold(&shape.schema, |schema, key| schema_within(schema, key));
            schema.is_some_and(|schema| schema_within(schema, &keys[0]).is_some())
        };
        // A special rule's number needs no more than its own name, unless two have it.
        let rules = scenario["rules"]["special"].as_object().into_iter().flatten();
        let owners: Vec<String> =
            rules.filter(|(_, row)| row.get(&keys[0]).is_some()).map(|(key, _)| key.clone()).collect();
        let special = ["rules", "special", owners.first().map_or("", String::as_str)];
        let prefixes: &[&[&str]] = match () {
            () if has(&["rules"]) => &[&["rules"]],
            () if has(&[]) && keys[0] != "game" => &[&[]],
            () if has(&["sides", "0"]) => &[&["sides", "0"], &["sides", "1"]],
            () if owners.len() == 1 => &[&special],
            () => {
                let every = settings(&scenario["rules"], shape.rules_schema());
                let known = every.iter().map(|setting| setting.path.join("."));
                let help = match engine::nearest(&self.key, known) {
                    Some(key) => format!("did you mean `{key}`?"),
                    None => "`sandtable new` lists every key of a scenario's rules".to_owned(),
                };
                return Err(self.blame(Flaw::new("", format!("unknown key `{}`", self.key)).help(help)));
            }
        };
        let write = |prefix: &&[&str]| {
            let path: Vec<&str> = prefix.iter().copied().chain(keys.iter().map(String::as_str)).collect();
            self.write(scenario, &shape.schema, &path).map(|()| path.join("."))
        };
        prefixes.iter().map(write).collect::<Result<_, _>>().map_err(|flaw| self.blame(flaw))
    }

    fn write(&self, mut target: &mut Value, mut schema: &Value, path: &[&str]) -> Result<(), Flaw> {
        for (depth, &key) in path.iter().enumerate() {
            let present = when_present(schema);
            let declared = present["properties"].get(key).is_some();
            // A row that is not there is a slip, unless the setting gives the whole row.
            let adds_a_row = depth + 1 == path.len() && self.value.is_object() && target.is_object();
            let exists = key.parse().ok().and_then(|at: usize| target.get(at)).or(target.get(key)).is_some();
            schema = match schema_within(schema, key) {
                Some(inner) if declared || exists || adds_a_row => inner,
                _ if target.is_array() => {
                    return Err(Flaw::new("", format!("there is no entry `{key}`; they count from 0")));
                }
                _ => {
                    let known = present["properties"].as_object().or(target.as_object());
                    return Err(Flaw::unknown(
                        "",
                        "key",
                        key,
                        known.into_iter().flat_map(|table| table.keys()),
                    ));
                }
            };
            target = match (key.parse::<usize>(), target) {
                (Ok(at), Value::Array(items)) => &mut items[at],
                (_, table) => {
                    if !table.is_object() {
                        *table = json!({});
                    }
                    &mut table[key]
                }
            };
        }
        let mut value = match &self.value {
            Value::Number(number) if allows(schema, "string") => number.to_string().into(),
            Value::String(word) if allows(schema, "boolean") => {
                word.to_lowercase().parse().map_or_else(|_| self.value.clone(), Value::Bool)
            }
            Value::String(word) if allows(schema, "number") || allows(schema, "integer") => {
                number(word).map_or_else(|| self.value.clone(), Value::from)
            }
            value => value.clone(),
        };
        conform(&mut value, schema, &path.join("."))?;
        overlay(target, &value);
        Ok(())
    }

    pub(crate) fn blame(&self, flaw: Flaw) -> FileError {
        FileError::new(self.to_string(), flaw.to_string())
            .at_path(&flaw.path)
            .with_help(flaw.help)
            .in_setting()
    }
}
