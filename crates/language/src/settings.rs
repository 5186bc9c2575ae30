//! A rules file as house rules. It is a row of `rules.special`, whose cells are its text and its numbers, so it goes
//! wherever rules go, and its numbers are set, swept and shown as any others are.

use engine::{Flaw, Key};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use crate::{
    Page,
    code::rule_id,
    limits,
    mistake::{Mistake, Result, Span},
    text::syntax::{Constant, Declaration, Literal, Name},
};

/// Special rules, in the order in which they apply. A built-in one needs only its key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("maxProperties" = limits::FILES, "x-special" = true))]
pub struct SpecialRules(pub IndexMap<Key, SpecialRule>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SpecialRule {
    /// Its title.
    #[schemars(length(max = 200))]
    pub name: String,
    /// The whole text of its rules file.
    #[schemars(length(max = limits::FILE), extend("x-source" = true))]
    pub source: String,
    #[serde(flatten)]
    pub numbers: IndexMap<String, Set>,
}

/// One of its numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Set {
    Truth(bool),
    // One spelling for each number, however it was typed.
    Number(#[serde(serialize_with = "whole_if_it_is")] f64),
    Dice(String),
}

fn whole_if_it_is<S: serde::Serializer>(number: &f64, to: S) -> std::result::Result<S::Ok, S::Error> {
    Literal::Number(*number).json().serialize(to)
}

impl SpecialRule {
    /// The numbers of a whole game, which stand at the top of its rules.
    pub(crate) fn of_a_game(rules: &Json) -> SpecialRule {
        let number = |(key, value): (&String, &Json)| Some((key.clone(), Set::deserialize(value).ok()?));
        SpecialRule {
            numbers: rules.as_object().into_iter().flatten().filter_map(number).collect(),
            ..SpecialRule::default()
        }
    }
}

impl SpecialRules {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those among some rules, whatever their game. A row that is not well formed is left out.
    pub fn among(rules: &Json) -> SpecialRules {
        let rows = rules["special"].as_object().into_iter().flatten();
        SpecialRules(
            rows.filter_map(|(key, row)| Some((Key::new(key), SpecialRule::deserialize(row).ok()?)))
                .collect(),
        )
    }

    /// Each file, read, with the index of its first rule.
    pub(crate) fn pages(&self) -> std::result::Result<Vec<(&Key, &SpecialRule, Page, u8)>, Flaw> {
        let (mut pages, mut rules) = (Vec::new(), 0);
        for (key, rule) in &self.0 {
            let page = Page::of_a_special_rule(&rule.source).map_err(|mistake| mistake.in_file(key))?;
            let first = rules;
            rules += page.rules.len();
            if rules > limits::RULES {
                let message =
                    format!("the special rules of one battle have at most {} headings", limits::RULES);
                return Err(Flaw::new(format!("rules.special.{key}"), message));
            }
            pages.push((key, rule, page, first as u8));
        }
        Ok(pages)
    }

    /// Adds to the schema of a game's rules what these files say of their numbers.
    pub fn describe(&self, schema: &mut Json) {
        for (key, _, page, first) in self.pages().unwrap_or_default() {
            let special = &mut schema["properties"]["special"];
            let mut row = special["additionalProperties"].clone();
            row["additionalProperties"] = false.into();
            for number in page.numbers().unwrap_or_default() {
                row["properties"][&number.key] = number.schema(&page, first);
            }
            special["properties"][&**key] = row;
        }
    }
}

/// A value that a file lets its user change.
pub(crate) struct Number<'a> {
    pub key: String,
    pub rule: usize,
    pub usual: &'a Constant,
    pub range: Option<[f64; 2]>,
    /// What it is, if the prose need not say.
    pub meaning: Option<String>,
}

/// The key of the number for one cell of a file's own column.
pub(crate) fn cell_key(column: &Name, row: &str) -> String {
    format!("{}_of_{row}", column.text)
}

impl Literal {
    pub(crate) fn json(&self) -> Json {
        match self {
            Literal::Truth(truth) => json!(truth),
            Literal::Number(whole) | Literal::Length(whole) if whole.fract() == 0.0 => json!(*whole as i64),
            Literal::Number(number) | Literal::Length(number) => json!(number),
            Literal::Dice(dice) => json!(dice),
            Literal::Word(words) | Literal::Text(words) => json!(words),
        }
    }

    fn amount(&self) -> Option<f64> {
        if let Literal::Number(amount) | Literal::Length(amount) = *self { Some(amount) } else { None }
    }
}

impl<'a> Number<'a> {
    pub fn new(
        key: String,
        rule: usize,
        usual: &'a Constant,
        range: Option<&[Constant; 2]>,
    ) -> Result<Number<'a>> {
        if matches!(usual.literal, Literal::Word(_) | Literal::Text(_)) {
            return Err(Mistake::new(&usual.span, "expected a number, a length, dice, `yes` or `no`"));
        }
        let range = match (usual.literal.amount(), range) {
            (None, None) => None,
            (Some(amount), None) => {
                Some([if amount < 0.0 { amount.min(-100.0) } else { 0.0 }, amount.max(100.0)])
            }
            (amount, Some([least, most])) => match (least.literal.amount(), amount, most.literal.amount()) {
                (Some(least), Some(amount), Some(most)) if least <= amount && amount <= most => {
                    Some([least, most])
                }
                _ => {
                    return Err(Mistake::new(
                        &(least.span.start..most.span.end),
                        format!("`{key}` is not within this range"),
                    ));
                }
            },
        };
        Ok(Number { key, rule, usual, range, meaning: None })
    }

    pub fn schema(&self, page: &Page, first_rule: u8) -> Json {
        let is_whole = |amount: &f64| amount.fract() == 0.0;
        let mut schema = match self.usual.literal {
            Literal::Truth(_) => json!({ "type": "boolean" }),
            Literal::Length(_) => json!({ "type": "number", "x-unit": "inches" }),
            Literal::Number(usual) if is_whole(&usual) && self.range.iter().flatten().all(is_whole) => {
                json!({ "type": "integer" })
            }
            Literal::Number(_) => json!({ "type": "number" }),
            _ => json!({ "type": "string", "format": "dice" }),
        };
        if let Some([least, most]) = self.range {
            (schema["minimum"], schema["maximum"]) =
                (Literal::Number(least).json(), Literal::Number(most).json());
        }
        schema["default"] = self.usual.literal.json();
        schema["description"] = self.meaning.clone().unwrap_or_else(|| self.sentence(page)).into();
        schema["x-rule"] = rule_id(first_rule + self.rule as u8).to_string().into();
        schema
    }

    /// The sentence of the prose that quotes it, with "this" in its place.
    fn sentence(&self, page: &Page) -> String {
        let quoted = format!("{{{}}}", self.key);
        let prose = page.preface.iter().chain(page.rules.iter().flat_map(|rule| &rule.prose));
        let found = prose
            .flat_map(|prose| prose.words.split_inclusive(". "))
            .find(|sentence| sentence.contains(&quoted));
        found.map_or_else(
            || format!("A number of the rule {}.", page.rules[self.rule].title),
            |sentence| {
                sentence
                    .trim()
                    .replace(&quoted, "[this]")
                    .replace('{', "[")
                    .replace('}', "]")
                    .replace('_', " ")
            },
        )
    }
}

impl Page {
    pub(crate) fn numbers(&self) -> Result<Vec<Number<'_>>> {
        let mut numbers: Vec<Number<'_>> = Vec::new();
        for (rule, declaration) in self.declarations() {
            let (name, found) = match declaration {
                Declaration::Number { name, value, range } => {
                    (name, vec![Number::new(name.text.clone(), rule, value, range.as_ref())?])
                }
                Declaration::Column { name, usual, cells, .. } => {
                    let cells = cells.iter().map(|(row, cell)| (&*row.text, cell)).chain([("others", usual)]);
                    let cell = |(row, cell)| {
                        let meaning = Some(format!("The {} of {row}.", name.text).replace('_', " "));
                        Ok(Number { meaning, ..Number::new(cell_key(name, row), rule, cell, None)? })
                    };
                    (name, cells.map(cell).collect::<Result<_>>()?)
                }
                _ => continue,
            };
            for number in found {
                let is_reserved = ["name", "source", "text", "drawing", "ground"].contains(&&*number.key)
                    || *Key::new(&number.key) != number.key;
                if is_reserved || numbers.iter().any(|known| known.key == number.key) {
                    return Err(Mistake::new(&name.span, format!("the name `{}` is taken", number.key)));
                }
                crate::mistake::room(numbers.len(), limits::THINGS, "numbers in one file", &name.span)?;
                numbers.push(number);
            }
        }
        Ok(numbers)
    }

    /// Its row of `rules.special`, with each number as the file has it.
    pub fn row(&self, source: &str) -> Result<Json> {
        let mut row = Map::from_iter([("name".into(), json!(self.title)), ("source".into(), json!(source))]);
        row.extend(self.numbers()?.into_iter().map(|number| (number.key, number.usual.literal.json())));
        Ok(row.into())
    }

    /// The game's own house rules that it sets, by their keys from `rules` down, and where it does so.
    pub fn settings(&self) -> Vec<(Vec<String>, Json, Span)> {
        let mut settings = Vec::new();
        let mut add = |path: &[&Name], value: &Constant| {
            // A length keeps its unit, since some keys are in millimetres.
            let json = if let Literal::Length(inches) = value.literal {
                json!(format!("{inches} in"))
            } else {
                value.literal.json()
            };
            let start = path.last().map_or(0, |key| key.span.start);
            let span = start.min(value.span.start)..value.span.end;
            settings.push((path.iter().map(|key| key.text.clone()).collect(), json, span));
        };
        for (_, declaration) in self.declarations() {
            match declaration {
                Declaration::Set { path, value } => add(&path.iter().collect::<Vec<_>>(), value),
                Declaration::Row { name, table, cells } => {
                    let title = Constant {
                        literal: Literal::Text(Key::new(&name.text).in_words()),
                        span: name.span.clone(),
                    };
                    add(&[table, name, &Name::implied("name", &table.span)], &title);
                    cells.iter().for_each(|(key, value)| add(&[table, name, key], value));
                }
                _ => {}
            }
        }
        settings
    }
}
