//! Rules files among house rules. One is laid over the rules as a row of `special`, with all that it sets.

use std::borrow::Cow;

use engine::{Flaw, Key, house_rules::overlay};
use language::{Mistake, Page, SpecialRules};
use serde_json::{Value, json};

use crate::{FileError, Shape, conform::conform, recipe::no_row_is_a_slip};

/// Whether a file is in the language of special rules. No TOML begins with a dash.
pub fn is_one(name: &str, text: &str) -> bool {
    let is_markdown = [".md", ".markdown"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    is_markdown || text.trim_start().starts_with(['-', '–', '—'])
}

/// The house-rule file that a rules file comes to. Its key is made from its title.
pub fn content(source: &str, page: &Page) -> Value {
    let (key, text) =
        (Key::of_title(&page.title).unwrap_or_else(|| Key::new("rule")), page.summary_in_brief());
    json!({ "game": page.game.0, "name": page.title, "text": text, "rules": { "special": { key.to_string(): { "source": source } } } })
}

/// A flaw in the text of a rules file, at its line.
pub fn placed(name: &str, source: &str, flaw: Flaw) -> FileError {
    let error = FileError::new(name, flaw.to_string()).at_path(&flaw.path).with_help(flaw.help);
    error.in_source(source, flaw.span.unwrap_or_default())
}

impl Shape {
    /// The shape with what the special rules among `rules` say of their numbers.
    pub fn under(&self, rules: &Value) -> Cow<'_, Shape> {
        let special = SpecialRules::among(rules);
        if special.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut shape = self.clone();
        special.describe(&mut shape.schema["properties"]["rules"]);
        Cow::Owned(shape)
    }

    /// The usual rules, with all that the special rules among `rules` set. A file need only say what differs from these.
    pub fn usual_under(&self, rules: &Value) -> Value {
        let mut usual = self.usual_rules.clone();
        for page in SpecialRules::among(rules).0.values().filter_map(|rule| Page::read(&rule.source).ok()) {
            let _ = self.lay_settings(&mut usual, &page);
        }
        usual
    }

    /// Lays each special rule that `changes` bring over `rules`, and checks the numbers that they give it.
    pub(crate) fn lay_special(&self, rules: &mut Value, changes: &mut Value) -> Result<(), Flaw> {
        for (key, row) in changes.get_mut("special").and_then(Value::as_object_mut).into_iter().flatten() {
            let (path, known) = (format!("rules.special.{key}"), rules["special"][key]["source"].as_str());
            let built_in = self
                .special_rules
                .iter()
                .find(|(name, _)| *Key::new(name) == **key)
                .map(|(_, source)| *source);
            let Some(source) = row["source"].as_str().or(known).or(built_in).map(str::to_owned) else {
                let names = self.special_rules.iter().map(|(name, _)| Key::new(name));
                return Err(Flaw::unknown(path, "special rule", key, names));
            };
            if known != Some(&source) {
                rules["special"][key] = json!({ "source": source });
                rules["special"][key] =
                    self.lay_file(rules, &source).map_err(|mistake| mistake.in_file(key))?;
            }
            row["name"] = rules["special"][key]["name"].clone();
            conform(
                row,
                &self.under(rules).rules_schema()["properties"]["special"]["properties"]
                    .get(key)
                    .cloned()
                    .unwrap_or_default(),
                &path,
            )?;
        }
        Ok(())
    }

    /// Lays what a file sets, and returns its row.
    fn lay_file(&self, rules: &mut Value, source: &str) -> Result<Value, Mistake> {
        let page = Page::of_a_special_rule(source)?;
        if *page.game.0 != self.game {
            return Err(Mistake::new(
                &page.game.1,
                format!("this rule is for `{}`, not for `{}`", page.game.0, self.game),
            ));
        }
        self.lay_settings(rules, &page)?;
        page.row(source)
    }

    fn lay_settings(&self, rules: &mut Value, page: &Page) -> Result<(), Mistake> {
        for (path, value, span) in page.settings() {
            let mut change = path.iter().rev().fold(value, |value, key| json!({ key: value }));
            let is_special = change.get("special").is_some();
            let checked = conform(&mut change, self.rules_schema(), "rules")
                .and_then(|()| no_row_is_a_slip(rules, &change, "rules"));
            checked.map_err(|flaw| Mistake { help: flaw.help, ..Mistake::new(&span, flaw.message) })?;
            if is_special {
                return Err(Mistake::new(&span, "a special rule cannot set another's numbers"));
            }
            overlay(rules, &change);
        }
        Ok(())
    }
}
