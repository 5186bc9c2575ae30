//! Fills in the blocks of a rulebook's source.

use std::{cell::RefCell, collections::BTreeMap};

use serde::Deserialize;
use serde_json::Value;

use super::{Block, InPlay, Origin, Result, RulebookError, Section};
use crate::{
    Game, Key, Text, counted,
    house_rules::{choices, row_name, schema_within, shown, to_json},
    length, text,
};

pub struct Template {
    /// What the text quotes. A stock wording that has followed a number is not itself a house rule.
    worded: Value,
    pub schema: Value,
    /// The sections of special rules, which need no filling in.
    pub special: Vec<Section>,
    pub in_play: InPlay,
    /// Each key that has been named so far, and whether any of those places applied.
    pub named: RefCell<BTreeMap<String, bool>>,
    /// The cells of the last `{each}`.
    last_cells: RefCell<String>,
}

/// Where some words stand.
#[derive(Clone, Copy)]
struct Scope<'a> {
    /// The table and the key of the row that they are about.
    row: Option<(&'a str, &'a str)>,
    /// Words that do not apply are filled in all the same, so that a slip in them is found.
    applies: bool,
}

impl Template {
    pub fn new<G: Game>(definition: &G::Definition, rules: &Value, in_play: InPlay) -> Result<Template> {
        let mut schema = G::schema(definition)["properties"]["rules"].take();
        Ok(Template {
            special: G::special_sections(definition, rules, &mut schema),
            worded: to_json(&G::worded(G::Rules::deserialize(rules)?)),
            schema,
            in_play,
            named: RefCell::default(),
            last_cells: RefCell::default(),
        })
    }

    /// The blocks of one rule, less any that come to nothing.
    pub fn blocks(&self, sources: &[&str], applies: bool) -> Result<Vec<Block>> {
        let scope = Scope { row: None, applies };
        let mut blocks: Vec<Block> =
            sources.iter().map(|source| self.block(source, scope)).collect::<Result<_>>()?;
        blocks.retain(|block| match block {
            Block::Paragraph { text, .. } => !text.is_empty(),
            Block::List { items, .. } => !items.is_empty(),
            Block::Table { rows, .. } => !rows.is_empty(),
        });
        Ok(blocks)
    }

    fn block(&self, source: &str, scope: Scope<'_>) -> Result<Block> {
        if let Some(table) = source.strip_prefix("{table ").and_then(|rest| rest.strip_suffix('}')) {
            return self.table(&self.applicable(table, scope)?, scope);
        }
        if let Some((table, cells)) = source.strip_prefix("{each ").and_then(|rest| rest.split_once('}')) {
            return self.each(table, cells, scope);
        }
        let marks = [("Ruling:", Origin::Ruling), ("Ours:", Origin::Ours)];
        let marked =
            marks.iter().find_map(|(mark, origin)| Some((*origin, source.strip_prefix(mark)?.trim())));
        let (origin, body) = marked.unwrap_or((Origin::Designer, source));
        let Some(list) = body.strip_prefix("- ") else {
            return Ok(Block::Paragraph { origin, text: self.fill(body, scope)? });
        };
        let mut items: Vec<Text> =
            list.split("\n- ").map(|item| self.fill(item, scope)).collect::<Result<_>>()?;
        items.retain(|item| !item.is_empty());
        Ok(Block::List { origin, items })
    }

    fn table(&self, source: &str, scope: Scope<'_>) -> Result<Block> {
        let (table, columns) = columns(source)?;
        let column = |column: &str| match column.split_once('=') {
            Some((field, heading)) => (format!("{{.{field}}}"), heading.to_owned()),
            None => (format!("{{.{column}}}"), Key::new(column).in_words()),
        };
        let (cells, head): (Vec<String>, _) = columns.map(column).unzip();
        Ok(Block::Table { head, rows: self.rows(table, &cells.join("|"), scope)? })
    }

    fn each(&self, source: &str, cells: &str, scope: Scope<'_>) -> Result<Block> {
        let (table, head) = columns(source)?;
        if !cells.trim().is_empty() {
            self.last_cells.replace(cells.to_owned());
        }
        let rows = self.rows(table, &self.last_cells.borrow(), scope)?;
        Ok(Block::Table { head: head.map(str::to_owned).collect(), rows })
    }

    /// The cells, which `|` parts, of each row that is in play.
    fn rows(&self, table: &str, cells: &str, scope: Scope<'_>) -> Result<Vec<Vec<Text>>> {
        let mut rows = Vec::new();
        for key in self.find(table, scope)?.0.as_object().into_iter().flat_map(|rows| rows.keys()) {
            let is_in_play = self.in_play.has_row(table, key);
            let scope = Scope { row: Some((table, key)), applies: scope.applies && is_in_play };
            let row = cells.split('|').map(|cell| self.fill(cell, scope)).collect::<Result<_>>()?;
            rows.extend(is_in_play.then_some(row));
        }
        Ok(rows)
    }

    fn fill(&self, source: &str, scope: Scope<'_>) -> Result<Text> {
        let source = self.applicable(source, scope)?.split_whitespace().collect::<Vec<_>>().join(" ");
        let (mut text, mut rest) = (Text::default(), source.as_str());
        while let Some((words, tail)) = rest.split_once('{') {
            let (blank, tail) =
                tail.split_once('}').ok_or_else(|| RulebookError::OpenBrace(source.clone()))?;
            (text, rest) = (text![text, words, self.value(blank, scope)?], tail);
        }
        Ok(text.then(rest))
    }

    /// What stands for the words between two braces.
    fn value(&self, blank: &str, scope: Scope<'_>) -> Result<Text> {
        if let Some(inches) = blank.strip_suffix('"').and_then(|inches| inches.parse::<f64>().ok()) {
            return Ok(text![length(inches)]);
        }
        if let Some((table, key)) = scope.row.filter(|_| blank == ".name") {
            return Ok(text![row_name(key, &self.worded[table][key])]);
        }
        let (path, thing) = blank.split_once(' ').map_or((blank, None), |(path, thing)| (path, Some(thing)));
        let (value, schema) = self.find(path.trim_start_matches('+'), scope)?;
        Ok(match (value.as_f64(), thing) {
            (Some(number), Some(thing)) => text![counted(number, thing)],
            (Some(number), None) if path.starts_with('+') => {
                text![if number < 0.0 { "−" } else { "+" }, shown(&number.abs().into(), schema)]
            }
            _ => match schema["x-keys"]
                .as_str()
                .and_then(|table| table.strip_prefix("rules."))
                .zip(value.as_str())
            {
                Some((table, key)) => text![row_name(key, &self.worded[table][key])],
                None => shown(value, schema),
            },
        })
    }

    /// The source without what is said only under other conditions.
    fn applicable(&self, source: &str, scope: Scope<'_>) -> Result<String> {
        let (mut kept, mut rest) = (String::new(), source);
        while let Some((before, tail)) = rest.split_once("[?") {
            let (slip, mut depth) = (|| RulebookError::Condition(source.to_owned()), 1);
            let closes = |letter: char| {
                depth += i32::from(letter == '[') - i32::from(letter == ']');
                depth == 0
            };
            let (within, tail) = tail.split_once(closes).ok_or_else(slip)?;
            let (condition, words) = within.split_once(char::is_whitespace).ok_or_else(slip)?;
            kept += before;
            if self.holds(condition, scope)? {
                kept += &self.applicable(words, scope)?;
            } else {
                self.fill(words, Scope { applies: false, ..scope })?;
            }
            rest = tail;
        }
        Ok(kept + rest)
    }

    fn holds(&self, condition: &str, scope: Scope<'_>) -> Result<bool> {
        if let Some(opposite) = condition.strip_prefix('!') {
            return Ok(!self.holds(opposite, scope)?);
        }
        if let Some((_, holds)) = self.in_play.facts.iter().find(|(fact, _)| fact == condition) {
            return Ok(*holds);
        }
        let Some((path, option)) = condition.split_once('=') else {
            return Ok(is_on(self.find(condition, scope)?.0));
        };
        let holds = match self.find(path, scope)? {
            (Value::Bool(yes), _) => option.parse().ok().map(|option: bool| option == *yes),
            (Value::Number(number), _) => option.parse().ok().map(|option| Some(option) == number.as_f64()),
            (value, schema) => choices(schema).contains(&option).then(|| value == option),
        };
        holds.ok_or_else(|| RulebookError::Condition(condition.to_owned()))
    }

    fn find(&self, path: &str, scope: Scope<'_>) -> Result<(&Value, &Value)> {
        let keys: Vec<&str> = match scope.row.zip(path.strip_prefix('.')) {
            Some(((table, row), cell)) => vec![table, row, cell],
            None => path.split('.').collect(),
        };
        *self.named.borrow_mut().entry(keys.join(".")).or_default() |= scope.applies;
        keys.into_iter()
            .try_fold((&self.worded, &self.schema), |(value, schema), key| {
                Some((value.get(key).unwrap_or(&Value::Null), schema_within(schema, key)?))
            })
            .ok_or_else(|| RulebookError::UnknownKey(path.to_owned()))
    }
}

/// Whether a value is anything but false, 0 or missing.
pub fn is_on(value: &Value) -> bool {
    !(value.is_null() || *value == false || value.as_f64() == Some(0.0))
}

/// The two halves of `troops: name, move`.
fn columns(source: &str) -> Result<(&str, impl Iterator<Item = &str>)> {
    let (table, columns) =
        source.split_once(':').ok_or_else(|| RulebookError::NoColumns(source.to_owned()))?;
    Ok((table, columns.split(',').map(str::trim)))
}
