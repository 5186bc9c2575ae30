//! Checks what was typed against a schema, and tidies it into the one spelling that the games read.
//!
//! General JSON Schema validators only judge. This one also forgives (letter case, `6.0` for `6`,
//! `"15 cm"` for a length) and suggests, for the part of JSON Schema that the games' types produce.

use engine::{
    Dice, Flaw, Key,
    house_rules::{allows, choices, schema_within, when_present},
    suggestion,
    typed::{Length, Unit},
};
use serde_json::{Map, Value};

use crate::error::is_unprintable;

pub fn conform(value: &mut Value, schema: &Value, path: &str) -> Result<(), Flaw> {
    Place { schema, path }.value(value)
}

pub fn join(path: &str, key: impl std::fmt::Display) -> String {
    if path.is_empty() { key.to_string() } else { format!("{path}.{key}") }
}

#[derive(Clone, Copy)]
struct Place<'a> {
    schema: &'a Value,
    path: &'a str,
}

impl Place<'_> {
    fn value(self, value: &mut Value) -> Result<(), Flaw> {
        let typed_in = self.convert_length(value);
        let inner = when_present(self.schema);
        if !std::ptr::eq(inner, self.schema) {
            if !value.is_null() {
                conform(value, inner, self.path)?;
            }
            return self.range(value, typed_in).and(self.size(value));
        }
        let words = choices(self.schema);
        let branches = self.schema["anyOf"].as_array().or(self.schema["oneOf"].as_array());
        match (&mut *value, branches) {
            (Value::String(typed), _) if !words.is_empty() => *typed = self.choice(typed, &words)?,
            (_, Some(branches)) => self.any_of(value, branches)?,
            _ if self.schema.get("type").is_none() => {}
            (Value::Null, _) if allows(self.schema, "null") => {}
            (Value::Bool(_), _) if allows(self.schema, "boolean") => {}
            (Value::Number(_), _) if allows(self.schema, "number") => {}
            (Value::Number(number), _) if allows(self.schema, "integer") => match number.as_f64() {
                Some(real) if real.fract() != 0.0 => return Err(self.mismatch(value)),
                Some(real) if number.is_f64() && real.abs() < 1e15 => *value = (real as i64).into(),
                _ => {}
            },
            (Value::String(typed), _) if allows(self.schema, "string") => self.text(typed)?,
            (Value::Array(_), _) if allows(self.schema, "array") => {}
            (Value::Object(table), _) if allows(self.schema, "object") => self.table(table)?,
            _ => return Err(self.mismatch(value)),
        }
        self.range(value, typed_in)?;
        self.size(value)?;
        for (at, item) in value.as_array_mut().into_iter().flatten().enumerate() {
            if let Some(schema) = schema_within(self.schema, &at.to_string()) {
                conform(item, schema, &join(self.path, at))?;
            }
        }
        Ok(())
    }

    /// Turns a length with a unit into a number of the key's own unit, and returns the unit that was typed.
    fn convert_length(self, value: &mut Value) -> Option<Unit> {
        let (unit, length) = (unit_of(self.schema)?, value.as_str()?.parse::<Length>().ok()?);
        *value = length.to(unit).into();
        Some(length.unit)
    }

    fn choice(self, typed: &str, words: &[&str]) -> Result<String, Flaw> {
        let found = words.iter().find(|word| Key::new(word) == Key::new(typed));
        let unknown = || self.flaw(format!("cannot be `{typed}`")).help(suggestion(typed, words));
        found.map(|word| (*word).to_owned()).ok_or_else(unknown)
    }

    fn any_of(self, value: &mut Value, branches: &[Value]) -> Result<(), Flaw> {
        let mut flaws = Vec::new();
        for branch in branches {
            let mut attempt = value.clone();
            match conform(&mut attempt, branch, self.path) {
                Ok(()) => {
                    *value = attempt;
                    return Ok(());
                }
                Err(flaw) => flaws.push(flaw),
            }
        }
        // The branch that got furthest is the one that was meant.
        let deepest =
            flaws.into_iter().filter(|flaw| flaw.path != self.path).max_by_key(|flaw| flaw.path.len());
        Err(deepest.unwrap_or_else(|| self.mismatch(value)))
    }

    fn text(self, typed: &mut String) -> Result<(), Flaw> {
        if typed.contains(is_unprintable) {
            return Err(self.flaw("has a control character in it"));
        }
        if self.schema["x-keys"].is_string() {
            *typed = Key::new(typed).to_string();
        }
        if self.schema["format"] == "dice" {
            *typed = typed.parse::<Dice>().map_err(|why| Flaw::new(self.path, why.to_string()))?.to_string();
        }
        Ok(())
    }

    fn table(self, table: &mut Map<String, Value>) -> Result<(), Flaw> {
        let known = || self.schema["properties"].as_object().into_iter().flat_map(Map::keys);
        for (typed, mut value) in std::mem::take(table) {
            let (key, path) = (Key::new(&typed), join(self.path, &typed));
            let schema = schema_within(self.schema, &key).filter(|_| !key.is_empty() && !key.contains('.'));
            conform(&mut value, schema.ok_or_else(|| Flaw::unknown(&path, "key", &typed, known()))?, &path)?;
            if let Some(typed) = value.as_str().filter(|_| self.schema["x-pictures"] == true) {
                value =
                    crate::pictures::address(&key, typed, None).map_err(|why| Flaw::new(&path, why))?.into();
            }
            if table.insert(key.to_string(), value).is_some() {
                return Err(Flaw::new(path, format!("`{key}` is given twice")));
            }
        }
        let mut required = self.schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
        match required.find(|key| !table.contains_key(*key)) {
            Some(key) => Err(Flaw::new(self.path, format!("`{key}` is missing from {}", self.name()))),
            None => Ok(()),
        }
    }

    fn range(self, value: &Value, typed_in: Option<Unit>) -> Result<(), Flaw> {
        let Some(number) = value.as_f64() else { return Ok(()) };
        // A whole number must fit the type that holds it, even where no rule bounds it.
        let widest =
            matches!(self.schema["format"].as_str(), Some("int32" | "uint32")).then_some(f64::from(i32::MAX));
        let (least, most) = (self.schema["minimum"].as_f64(), self.schema["maximum"].as_f64().or(widest));
        if least.is_none_or(|least| number >= least) && most.is_none_or(|most| number <= most) {
            return Ok(());
        }
        let units = unit_of(self.schema).map(|own| (own, typed_in.unwrap_or(own)));
        let shown = |number: f64| units.map_or(number, |(own, typed)| own.of(number).to(typed));
        let allowed = match (least.map(shown), most.map(shown)) {
            (Some(least), Some(most)) => format!("from {least} to {most}"),
            (Some(least), None) => format!("at least {least}"),
            (None, most) => format!("at most {}", most.unwrap_or_default()),
        };
        Err(self.flaw(match units {
            // Rounded, since it has been converted there and back.
            Some((_, unit)) => {
                format!("must be {allowed} {}, not {}", unit.word(), (shown(number) * 1e4).round() / 1e4)
            }
            None => format!("must be {allowed}, not {value}"),
        }))
    }

    fn size(self, value: &Value) -> Result<(), Flaw> {
        let (size, keyword, unit) = match value {
            Value::Array(items) => (items.len(), "Items", "entries"),
            Value::String(text) => (text.chars().count(), "Length", "characters"),
            Value::Object(table) => (table.len(), "Properties", "rows"),
            _ => return Ok(()),
        };
        let bound = |end: &str| self.schema[format!("{end}{keyword}")].as_u64().map(|bound| bound as usize);
        match (bound("min"), bound("max")) {
            (Some(least), Some(most)) if least == most && size != most => {
                Err(self.flaw(format!("must have exactly {most} {unit}, not {size}")))
            }
            (_, Some(most)) if size > most => {
                Err(self.flaw(format!("has {size} {unit}, and the limit is {most}")))
            }
            (Some(least), _) if size < least => {
                Err(self.flaw(format!("needs at least {least} {unit}, not {size}")))
            }
            _ => Ok(()),
        }
    }

    fn mismatch(self, value: &Value) -> Flaw {
        let given = match value {
            Value::Array(_) => "a list".to_owned(),
            Value::Object(_) => "a table".to_owned(),
            Value::String(text) => format!("the text \"{text}\""),
            other => other.to_string(),
        };
        let flaw = self.flaw(format!("must be {}, not {given}", wanted(self.schema)));
        match value.as_str().map(str::trim) {
            Some(text) if text.parse::<f64>().is_ok_and(f64::is_finite) || text.parse::<bool>().is_ok() => {
                flaw.help("leave out the quotes")
            }
            Some(text) if text.parse::<Length>().is_ok() && !allows(self.schema, "array") => {
                flaw.help("it is not a length, so it takes no unit")
            }
            _ => flaw,
        }
    }

    fn flaw(self, complaint: impl AsRef<str>) -> Flaw {
        Flaw::new(self.path, format!("{} {}", self.name(), complaint.as_ref()))
    }

    fn name(self) -> String {
        match self
            .path
            .rsplit('.')
            .enumerate()
            .find(|(_, part)| !part.is_empty() && part.parse::<usize>().is_err())
        {
            Some((0, key)) => format!("`{key}`"),
            Some((_, key)) => format!("an entry of `{key}`"),
            None => "the file".to_owned(),
        }
    }
}

/// The unit that a key is kept in, if it is a length.
fn unit_of(schema: &Value) -> Option<Unit> {
    Unit::named(when_present(schema)["x-unit"].as_str()?)
}

fn wanted(schema: &Value) -> String {
    const TYPES: [(&str, &str); 6] = [
        ("boolean", "true or false"),
        ("integer", "a whole number"),
        ("number", "a number"),
        ("string", "text in quotes"),
        ("array", "a list in [square brackets]"),
        ("object", "a table"),
    ];
    let words = choices(schema);
    if !words.is_empty() {
        return format!("\"{}\"", words.join("\" or \""));
    }
    if unit_of(schema).is_some() {
        return "a length such as 6, \"6 in\" or \"15 cm\"".to_owned();
    }
    if schema["format"] == "dice" {
        return "dice such as \"D6+2\"".to_owned();
    }
    let own = TYPES.iter().filter(|(name, _)| allows(schema, name)).map(|(_, words)| (*words).to_owned());
    let branches =
        ["anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten().map(wanted);
    own.chain(branches).filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" or ")
}
