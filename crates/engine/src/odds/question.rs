//! The questions that `sandtable odds` can put to a game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fraction;
use crate::Game;

/// A game's answers to "what are the odds?", away from any battle.
pub trait Odds: Game {
    const QUESTIONS: &'static [Question<Self>] = &[];
}

/// One question, with its options and the fields of its answer.
pub struct Question<G: Game> {
    pub name: &'static str,
    pub text: &'static str,
    pub inputs: &'static [Input],
    /// Each field's name in JSON, and what it means.
    pub fields: &'static [(&'static str, &'static str)],
    /// One fraction for each field, or why the question is impossible.
    pub answer: fn(&G::Rules, &Answers) -> Result<Vec<Fraction>, String>,
}

/// One option of a question.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Input {
    /// As on the command line, without the dashes in front: `target-rage`.
    pub name: &'static str,
    pub text: &'static str,
    pub kind: InputKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum InputKind {
    /// From 0, the default, up to `most`.
    Count {
        most: u32,
    },
    /// In inches, from 0, the default, up to the largest table.
    Length,
    Flag,
    /// A key of the table of rules with this name. It must be given.
    Row {
        table: &'static str,
    },
}

/// The value of one option.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Given {
    Flag(bool),
    Number(f64),
    Word(String),
}

/// The options of a question, checked against its inputs.
#[derive(Clone, Debug, Default)]
pub struct Answers(Vec<(&'static str, Given)>);

impl Answers {
    pub fn count(&self, name: &str) -> u32 {
        self.length(name) as u32
    }

    pub fn length(&self, name: &str) -> f64 {
        if let Some(&Given::Number(number)) = self.get(name) { number } else { 0.0 }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Given::Flag(true))
    }

    pub fn row(&self, name: &str) -> &str {
        if let Some(Given::Word(word)) = self.get(name) { word } else { "" }
    }

    fn get(&self, name: &str) -> Option<&Given> {
        self.0.iter().find(|(input, _)| *input == name).map(|(_, given)| given)
    }
}

impl<G: Game> Question<G> {
    /// Checks the options and answers, with one fraction for each field.
    pub fn ask(&self, rules: &G::Rules, options: &[(&str, Given)]) -> Result<Vec<Fraction>, String> {
        (self.answer)(rules, &checked(self.inputs, options)?)
    }
}

fn checked(inputs: &[Input], options: &[(&str, Given)]) -> Result<Answers, String> {
    let mut answers = Answers::default();
    for (name, given) in options {
        let input = inputs.iter().find(|input| input.name == *name).ok_or_else(|| {
            format!(
                "unknown option `{name}`: {}",
                crate::suggestion(name, inputs.iter().map(|input| input.name))
            )
        })?;
        let table = crate::limits::TABLE_INCHES;
        match (input.kind, given) {
            (InputKind::Count { most }, Given::Number(n))
                if n.fract() == 0.0 && (0.0..=most.into()).contains(n) => {}
            (InputKind::Length, Given::Number(inches)) if (0.0..=table).contains(inches) => {}
            (InputKind::Flag, Given::Flag(_)) | (InputKind::Row { .. }, Given::Word(_)) => {}
            (InputKind::Count { most }, _) => {
                return Err(format!("`{name}` is a whole number from 0 to {most}"));
            }
            (InputKind::Length, _) => return Err(format!("`{name}` is a length from 0 to {table} inches")),
            (InputKind::Flag, _) => return Err(format!("`{name}` is true or false")),
            (InputKind::Row { table }, _) => return Err(format!("`{name}` is a key of the {table} table")),
        }
        answers.0.push((input.name, given.clone()));
    }
    let missing =
        |input: &&Input| matches!(input.kind, InputKind::Row { .. }) && answers.get(input.name).is_none();
    match inputs.iter().find(missing) {
        Some(input) => Err(format!("`{}` must be given", input.name)),
        None => Ok(answers),
    }
}
