//! Writing TOML as a person would lay it out.

use engine::house_rules::{choices, schema_within, when_present};
use language::whole;
use serde_json::{Map, Value};

use crate::{Kind, Shape};

const WIDTH: usize = 100;

/// A file's content as TOML, with only the rules that differ from the usual ones. A house-rule file keeps
/// all that it names, since there a usual value overrides a scenario's own.
pub fn to_toml(content: &Value, shape: &Shape) -> String {
    Writer { shape, comments: false, out: String::new() }.file(content, &Value::Null)
}

/// A scenario as TOML to edit: each key is explained, and each rule that it leaves alone is listed in a comment.
pub fn commented(scenario: &Value, shape: &Shape) -> String {
    Writer { shape, comments: true, out: String::new() }.file(scenario, &shape.schema_for(Kind::Scenario))
}

struct Writer<'a> {
    shape: &'a Shape,
    comments: bool,
    out: String,
}

impl Writer<'_> {
    fn file(mut self, content: &Value, schema: &Value) -> String {
        let is_section = |value: &Value| value.is_object() || value[0].is_object();
        let is_hidden = |key: &str| self.shape.schema["properties"][key]["x-hidden"] == true;
        let shown: Vec<_> = present(content).filter(|(key, _)| *key != "rules" && !is_hidden(key)).collect();
        let keys = || shown.iter().copied();
        for (key, value) in keys().filter(|(_, value)| !is_section(value)) {
            self.comment(&describe(within(schema, key)));
            self.line(&format!("{} = {}", bare(key), inline(value)));
        }
        self.other_keys("Other keys, which go here:", schema, |key| {
            key != "rules" && content.get(key).is_none() && within(schema, key)["x-hidden"] != true
        });
        self.long_text(whole::KEY, &content[whole::KEY]);
        for (key, value) in keys().filter(|(_, value)| is_section(value)) {
            self.sections(key, value, within(schema, key));
        }
        self.rules(&content["rules"], content.get("sides").or(content.get("army")).is_none());
        self.out
    }

    fn sections(&mut self, key: &str, value: &Value, schema: &Value) {
        let (tables, header, table_schema) = match value {
            Value::Array(tables) => (tables.as_slice(), format!("[[{}]]", bare(key)), within(schema, "0")),
            table => (std::slice::from_ref(table), format!("[{}]", bare(key)), schema),
        };
        for (at, table) in tables.iter().enumerate() {
            self.line("");
            if at == 0 {
                self.other_keys(&describe(schema), table_schema, |_| true);
            }
            self.line(&header);
            for (key, value) in present(table) {
                let Some(rows) = value.as_array().filter(|_| value[0].is_object()) else {
                    self.line(&format!("{} = {}", bare(key), inline(value)));
                    continue;
                };
                if at == 0 {
                    self.other_keys(
                        &format!("Each of `{key}` can have:"),
                        within(within(table_schema, key), "0"),
                        |_| true,
                    );
                }
                self.line(&format!("{} = [", bare(key)));
                rows.iter().for_each(|row| self.line(&format!("  {},", inline(row))));
                self.line("]");
            }
        }
    }

    fn rules(&mut self, rules: &Value, is_house_rules: bool) {
        let (usual, schema) = (&self.shape.usual_under(rules), self.shape.rules_schema());
        let changed =
            if is_house_rules { rules.clone() } else { difference(rules, usual).unwrap_or_default() };
        if changed.is_null() && !self.comments {
            return;
        }
        self.line("");
        self.comment("House rules. To change one, take the # from the start of its line.");
        self.line("[rules]");
        for (key, value) in
            present(if self.comments { rules } else { &changed }).filter(|(key, _)| *key != "special")
        {
            if self.comments {
                self.line("");
                self.comment(&describe(within(schema, key)));
            }
            if !value.is_object() {
                self.rule(&bare(key), value, changed.get(key));
                continue;
            }
            self.other_keys("", &within(schema, key)["additionalProperties"], |_| true);
            for (row, cells) in present(value) {
                self.rule(&format!("{}.{}", bare(key), bare(row)), cells, changed[key].get(row));
            }
        }
        present(&rules["special"]).for_each(|(key, row)| self.special_rule(key, row));
    }

    /// Its text comes last, line for line.
    fn special_rule(&mut self, key: &str, row: &Value) {
        self.line(&format!("\n[rules.special.{}]", bare(key)));
        for (key, value) in present(row).filter(|(key, _)| !["name", "source"].contains(&key.as_str())) {
            self.line(&format!("{} = {}", bare(key), inline(value)));
        }
        self.long_text("source", &row["source"]);
    }

    fn long_text(&mut self, key: &str, value: &Value) {
        match value.as_str() {
            Some(text) if !text.contains("'''") && !text.ends_with('\'') => {
                self.line(&format!("{key} = '''\n{text}'''"))
            }
            Some(_) => self.line(&format!("{key} = {}", inline(value))),
            None => {}
        }
    }

    fn rule(&mut self, key: &str, value: &Value, change: Option<&Value>) {
        self.line(&format!("{}{key} = {}", if change.is_some() { "" } else { "# " }, inline(value)));
    }

    fn other_keys(&mut self, title: &str, schema: &Value, wanted: impl Fn(&str) -> bool) {
        let keys: Vec<_> =
            present(&when_present(schema)["properties"]).filter(|(key, _)| wanted(key)).collect();
        if !keys.is_empty() {
            self.comment(title);
            keys.iter()
                .for_each(|(key, schema)| self.wrapped(&format!("#   {key}:"), "#    ", &describe(schema)));
        }
    }

    fn comment(&mut self, text: &str) {
        if !text.is_empty() {
            self.wrapped("#", "#", text);
        }
    }

    fn wrapped(&mut self, first: &str, rest: &str, text: &str) {
        if !self.comments {
            return;
        }
        let mut line = first.to_owned();
        for word in text.split_whitespace() {
            if line.len() + word.len() >= WIDTH {
                self.line(&std::mem::replace(&mut line, rest.to_owned()));
            }
            line = format!("{line} {word}");
        }
        self.line(&line);
    }

    fn line(&mut self, line: &str) {
        self.out.push_str(line);
        self.out.push('\n');
    }
}

fn within<'a>(schema: &'a Value, key: &str) -> &'a Value {
    schema_within(schema, key).unwrap_or(&Value::Null)
}

/// TOML has no null: a key without a value is left out.
fn present(table: &Value) -> impl Iterator<Item = (&String, &Value)> {
    table.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
}

fn difference(value: &Value, usual: &Value) -> Option<Value> {
    match (value, usual) {
        (Value::Object(table), Value::Object(_)) => {
            let changed =
                table.iter().filter_map(|(key, value)| Some((key.clone(), difference(value, &usual[key])?)));
            Some(changed.collect::<Map<_, _>>()).filter(|changed| !changed.is_empty()).map(Value::Object)
        }
        _ => (inline(value) != inline(usual)).then(|| value.clone()),
    }
}

fn describe(schema: &Value) -> String {
    let mut words = schema["description"].as_str().unwrap_or_default().to_owned();
    if let Some((least, most)) = schema["minimum"].as_f64().zip(schema["maximum"].as_f64()) {
        words += &format!(" From {least} to {most}.");
    }
    if choices(schema).len() > 1 {
        words += &format!(" One of \"{}\".", choices(schema).join("\", \""));
    }
    if let Some(rule) = schema["x-rule"].as_str() {
        words += &format!(" ({rule})");
    }
    words
}

fn bare(key: &str) -> String {
    let plain = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if plain { key.to_owned() } else { inline(&key.into()) }
}

fn inline(value: &Value) -> String {
    match value {
        // JSON's escapes are TOML's too, and keep a string on one line.
        Value::Null | Value::Bool(_) | Value::String(_) => value.to_string(),
        Value::Number(number) => match number.as_f64() {
            Some(real) if real.fract() == 0.0 && real.abs() < 1e15 => (real as i64).to_string(),
            _ => number.to_string(),
        },
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(_) => {
            let cells: Vec<_> =
                present(value).map(|(key, value)| format!("{} = {}", bare(key), inline(value))).collect();
            if cells.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", cells.join(", ")) }
        }
    }
}
