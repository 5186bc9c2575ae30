//! The page of a whole game, as house rules, a rulebook and scenarios.

use engine::{RuleId, Text, rulebook::Section};
use serde_json::Value as Json;

use crate::{
    Mistake, Page,
    code::{FIRST_OF_A_GAME, rule_id},
    mistake::{Result, Span},
    settings::{Number, SpecialRule},
    text::syntax::{Constant, Declaration, Literal},
};

/// A number of the game, or a cell of one of its tables.
pub struct Cell {
    /// Its keys from `rules` down.
    pub path: Vec<String>,
    pub value: Json,
    /// Null for a word or a text.
    pub schema: Json,
    pub rule: RuleId,
    pub span: Span,
}

/// A scenario, as the page has it.
pub struct Written {
    pub name: String,
    pub text: String,
    /// Of its TOML.
    pub span: Span,
}

/// A text without the lines such as `[knights]: knights.png` at its end, and the name and address in each of those.
/// Markdown shows them as nothing.
pub fn without_pictures(source: &str) -> (&str, Vec<(&str, &str)>) {
    let (mut end, mut pictures) = (source.len(), Vec::new());
    for line in source.split_inclusive('\n').rev() {
        let picture = line.trim().strip_prefix('[').and_then(|rest| rest.split_once("]:"));
        match picture
            .map(|(name, address)| (name, address.trim()))
            .filter(|(_, address)| !address.starts_with("http"))
        {
            Some(picture) => pictures.insert(0, picture),
            None if line.trim().is_empty() => {}
            None => break,
        }
        end -= line.len();
    }
    (if pictures.is_empty() { source } else { &source[..end] }, pictures)
}

impl Page {
    /// Reads a text that must not be a whole game.
    pub fn of_a_special_rule(source: &str) -> Result<Page> {
        match Page::read(source)? {
            page if page.is_whole => {
                Err(Mistake::new(&page.game.1, "this is a whole game, and a special rule was wanted")
                    .help("a special rule begins with `for:`"))
            }
            page => Ok(page),
        }
    }

    /// Its numbers, and then its rows: each row's name, and its cells.
    pub fn cells(&self) -> Result<Vec<Cell>> {
        let cell = |path: &[&str], rule: usize, value: &Constant, schema: Json| Cell {
            path: path.iter().map(|&key| key.to_owned()).collect(),
            value: value.literal.json(),
            schema,
            rule: rule_id(FIRST_OF_A_GAME + rule as u8),
            span: value.span.clone(),
        };
        let number = |it: &Number<'_>| cell(&[&it.key], it.rule, it.usual, it.schema(self, FIRST_OF_A_GAME));
        let mut cells: Vec<Cell> = self.numbers()?.iter().map(number).collect();
        for (rule, declaration) in self.declarations() {
            match declaration {
                Declaration::Set { value, .. } => {
                    return Err(Mistake::new(&value.span, "`set` is for special rules")
                        .help("write `number` in its place"));
                }
                Declaration::Row { name, table, cells: written } => {
                    if cells
                        .iter()
                        .any(|cell| cell.path.starts_with(&[table.text.clone(), name.text.clone()]))
                    {
                        return Err(Mistake::new(&name.span, format!("the name `{}` is taken", name.typed)));
                    }
                    let title = Literal::Text(engine::capitalised(&name.typed.replace('_', " ")));
                    let title = Constant { literal: title, span: name.span.clone() };
                    cells.push(cell(&[&table.text, &name.text, "name"], rule, &title, Json::Null));
                    for (key, value) in written {
                        let meaning = Some(format!("Its {}.", key.text.replace('_', " ")));
                        let schema = Number::new(key.text.clone(), rule, value, None)
                            .map_or(Json::Null, |number| {
                                Number { meaning, ..number }.schema(self, FIRST_OF_A_GAME)
                            });
                        let span = key.span.start..value.span.end;
                        cells.push(Cell {
                            span,
                            ..cell(&[&table.text, &name.text, &key.text], rule, value, schema)
                        });
                    }
                }
                _ => {}
            }
        }
        Ok(cells)
    }

    /// Its rulebook, with the numbers that are in force among `rules`.
    pub fn book(&self, rules: &Json) -> Vec<Section> {
        self.sections(&SpecialRule::of_a_game(rules), FIRST_OF_A_GAME, "The rules")
    }

    /// The first paragraph under a heading that speaks of winning.
    pub fn goal(&self, rules: &Json) -> Option<Text> {
        let is_it = |title: &str| {
            title.to_lowercase().split(' ').any(|word| ["winning", "win", "victory"].contains(&word))
        };
        let prose = self.rules.iter().find(|rule| is_it(&rule.title))?.prose.first()?;
        self.filled(prose, &SpecialRule::of_a_game(rules)).ok()
    }

    pub fn scenarios(&self) -> Result<Vec<Written>> {
        let written = |rule: &crate::text::Rule| {
            let filled =
                rule.prose.iter().map(|prose| Ok(self.filled(prose, &SpecialRule::default())?.to_string()));
            let text = filled.collect::<Result<Vec<_>>>()?.join(" ");
            Ok(Written { name: rule.title.clone(), text, span: rule.scenario.clone().unwrap_or_default() })
        };
        self.scenarios.iter().map(written).collect()
    }
}
