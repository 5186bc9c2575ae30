//! House rules in words, for the lab, the sheets and the battle report alike.

use std::fmt;

use serde_json::Value;

use super::{Setting, choices, schema_within, settings, when_present};
use crate::{Key, Phrase, RuleId, Span, Text, joined, named, text};

/// Keys that change how something reads or looks, and never who wins.
pub const COSMETIC: [&str; 4] = ["name", "text", "drawing", "ground"];

/// A key as a sentence has it, such as "rank of Knights".
#[derive(Clone, Debug, PartialEq)]
pub struct KeyName {
    /// The row or the side that it belongs to.
    pub whose: Option<String>,
    pub what: String,
}

impl KeyName {
    pub fn new(whose: Option<&str>, key: &str) -> KeyName {
        KeyName { whose: whose.map(str::to_owned), what: key.replace('_', " ") }
    }

    /// Of the key at `path` in `rules`.
    pub fn of(rules: &Value, path: &[&str]) -> KeyName {
        match *path {
            [table, row, .., key] => KeyName::new(Some(&row_name(row, &rules[table][row])), key),
            _ => KeyName::new(None, path.last().unwrap_or(&"")),
        }
    }

    /// "rank of Knights = 4".
    pub fn set_to(&self, value: impl Phrase) -> Text {
        text![&self.what, self.whose.as_ref().map(|whose| text![" of ", named(whose, None)]), " = ", value]
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what)?;
        self.whose.as_ref().map_or(Ok(()), |whose| write!(f, " of {whose}"))
    }
}

/// A row's name, which a file may leave to its key.
pub fn row_name(key: &str, row: &Value) -> String {
    let name = row["name"].as_str().filter(|name| !name.trim().is_empty());
    name.map_or_else(|| Key::new(key).in_words(), str::to_owned)
}

/// One way in which the rules of a battle differ from others. A whole new row is one.
#[derive(Clone, Debug)]
pub struct HouseRule {
    /// Of its key or its row, from `[rules]` down.
    pub path: Vec<String>,
    pub rule: Option<RuleId>,
    /// "turn limit = 12", "Almas" or "no Almas".
    pub in_short: Text,
    /// In sentences, with what it was and what it means.
    pub in_full: Text,
}

impl HouseRule {
    /// How `rules` differ from `usual`, in the order of their definition.
    pub fn between(usual: &Value, rules: &Value, schema: &Value) -> Vec<HouseRule> {
        let mut found = Vec::new();
        for setting in bearing_on_a_battle(rules, schema) {
            match setting.path[..] {
                [table, row, _, ..] if usual[table].get(row).is_none() => {
                    found.push(HouseRule::added(&setting, table, row, rules, schema))
                }
                _ => found.extend(HouseRule::changed(&setting, usual, rules)),
            }
        }
        for setting in bearing_on_a_battle(usual, schema) {
            if let [table, row, _, ..] = setting.path[..]
                && rules[table].get(row).is_none()
            {
                let name = row_name(row, &usual[table][row]);
                found.push(HouseRule::new(&setting, 2, text!["no ", &name], text!["No ", name, "."]));
            }
        }
        found.dedup_by(|one, other| one.path == other.path);
        found
    }

    fn new(setting: &Setting<'_>, depth: usize, in_short: Text, in_full: Text) -> HouseRule {
        let path = setting.path[..depth].iter().map(|&key| key.to_owned()).collect();
        let rule = setting.schema["x-rule"].as_str().and_then(|id| id.parse().ok());
        HouseRule { path, rule, in_short, in_full }
    }

    fn changed(setting: &Setting<'_>, usual: &Value, rules: &Value) -> Option<HouseRule> {
        let Setting { ref path, value, schema } = *setting;
        let was = Some(path.iter().fold(usual, |value, key| &value[key])).filter(|was| *was != value)?;
        if schema["x-source"] == true {
            let reworded = text![row_name(path[1], &rules[path[0]][path[1]]), " rewritten"];
            return Some(HouseRule::new(setting, path.len(), reworded.clone(), reworded.then(".")));
        }
        let (name, now) = (KeyName::of(rules, path), said(value, schema));
        let opening = KeyName { what: Key::new(&name.what).in_words(), ..name.clone() };
        let mut options = when_present(schema)["oneOf"].as_array().into_iter().flatten();
        let chosen = options.find(|option| option["const"] == *value).map(|option| &option["description"]);
        let meaning = [Some(&schema["description"]), chosen].into_iter().flatten().filter_map(Value::as_str);
        let in_full = meaning.fold(
            text![opening.set_to(now.clone()), ", usually ", said(was, schema), "."],
            |told, sentence| text![told, " ", sentence.replace('\n', " ")],
        );
        Some(HouseRule::new(setting, path.len(), name.set_to(now), in_full))
    }

    fn added(setting: &Setting<'_>, table: &str, key: &str, rules: &Value, schema: &Value) -> HouseRule {
        let (row, schema) =
            (&rules[table][key], schema_within(&schema["properties"][table], key).unwrap_or(&Value::Null));
        let is_usual = |cell: &Setting<'_>| {
            shown(cell.value, cell.schema) == shown(&cell.schema["default"], cell.schema)
        };
        let cells = bearing_on_a_battle(row, schema)
            .filter(|cell| !is_usual(cell) && cell.schema["x-source"] != true);
        let cell = |cell: Setting<'_>| {
            let value = (*cell.value != true).then(|| text![" ", said(cell.value, cell.schema)]);
            text![KeyName::of(row, &cell.path).to_string(), value]
        };
        let cells = Some(joined(cells.map(cell), ", ")).filter(|cells| !cells.is_empty());
        let (name, blurb) = (row_name(key, row), row["text"].as_str().filter(|text| !text.is_empty()));
        let in_full = text![
            if table == "special" {
                "Special rule: ".to_owned()
            } else {
                format!("New in the {} table: ", table.replace('_', " "))
            },
            named(&name, None),
            cells.map(|cells| text![" (", cells, ")"]),
            ".",
            blurb.map(|blurb| text![" ", blurb])
        ];
        HouseRule::new(setting, 2, text![name], in_full)
    }
}

/// Every value in `rules` but the cosmetic ones and a campaign's.
pub fn bearing_on_a_battle<'a>(rules: &'a Value, schema: &'a Value) -> impl Iterator<Item = Setting<'a>> {
    settings(rules, schema).into_iter().filter(|Setting { path, schema, .. }| {
        schema["x-campaign"] != true && !path.last().is_some_and(|key| COSMETIC.contains(key))
    })
}

/// As it is [`shown`], but with an option or a row's key in words.
fn said(value: &Value, schema: &Value) -> Text {
    match value.as_str().filter(|_| !choices(schema).is_empty() || schema["x-keys"].is_string()) {
        Some(key) => text![key.replace('_', " ")],
        None => shown(value, schema),
    }
}

/// A value of the rules, as a reader would write it.
pub fn shown(value: &Value, schema: &Value) -> Text {
    let schema = when_present(schema);
    match value {
        Value::Null => text!["–"],
        Value::Bool(yes) => text![if *yes { "yes" } else { "no" }],
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            inches if schema["x-unit"] == "inches" => text![Span::Length { inches }],
            number => text![number.to_string().replace('-', "−")],
        },
        Value::String(words) => text![words],
        Value::Array(items) => listed(items.iter().map(|item| shown(item, &schema["items"]))),
        Value::Object(table) => listed(table.iter().map(|(key, value)| {
            text![
                key.replace('_', " "),
                " ",
                shown(value, schema_within(schema, key).unwrap_or(&Value::Null))
            ]
        })),
    }
}

fn listed(items: impl Iterator<Item = Text>) -> Text {
    items.reduce(|list, item| text![list, ", ", item]).unwrap_or_else(|| text!["–"])
}
