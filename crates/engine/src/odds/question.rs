//! The questions that `sandtable odds` can put to a game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fraction;
use crate::{Flaw, Game};

/// A game's answers to "what are the odds?", away from any battle.
pub trait Odds: Game {
    fn questions(_: &Self::Definition) -> &[Question] {
        &[]
    }

    /// One fraction for each field of the question, or why it is impossible. Only [`ask`] calls it.
    fn answer(_: &Self::Definition, _: &Self::Rules, _: &Answers) -> Result<Vec<Fraction>, Flaw> {
        Ok(Vec::new())
    }
}

/// A question that has exact odds.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "QuestionCard")]
pub struct Question {
    pub name: &'static str,
    pub text: &'static str,
    pub inputs: &'static [Input],
    /// The name and the meaning of each field of the answer.
    pub fields: &'static [(&'static str, &'static str)],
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

/// A question's name, and its options, checked against its inputs.
#[derive(Clone, Debug)]
pub struct Answers {
    pub question: &'static str,
    options: Vec<(&'static str, Given)>,
}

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
        self.options.iter().find(|(input, _)| *input == name).map(|(_, given)| given)
    }
}

/// Checks the options of a question and answers it, with one fraction for each field.
pub fn ask<G: Odds>(
    definition: &G::Definition,
    rules: &G::Rules,
    question: &str,
    options: &[(&str, Given)],
) -> Result<Vec<Fraction>, Flaw> {
    let question = find(G::questions(definition), |known| known.name, "question", question)?;
    G::answer(definition, rules, &checked(question, options)?)
}

fn find<'a, T>(all: &'a [T], name: fn(&T) -> &str, what: &str, typed: &str) -> Result<&'a T, Flaw> {
    all.iter().find(|known| name(known) == typed).ok_or_else(|| {
        Flaw::new(
            typed,
            format!("unknown {what} `{typed}`: {}", crate::suggestion(typed, all.iter().map(name))),
        )
    })
}

fn checked(question: &Question, options: &[(&str, Given)]) -> Result<Answers, Flaw> {
    let mut answers = Answers { question: question.name, options: Vec::new() };
    for (name, given) in options {
        let input = find(question.inputs, |input| input.name, "option", name)?;
        let is = |what: String| Err(Flaw::new(*name, format!("`{name}` is {what}")));
        let table = crate::limits::TABLE_INCHES;
        match (input.kind, given) {
            (InputKind::Count { most }, Given::Number(n))
                if n.fract() == 0.0 && (0.0..=most.into()).contains(n) => {}
            (InputKind::Length, Given::Number(inches)) if (0.0..=table).contains(inches) => {}
            (InputKind::Flag, Given::Flag(_)) | (InputKind::Row { .. }, Given::Word(_)) => {}
            (InputKind::Count { most }, _) => return is(format!("a whole number from 0 to {most}")),
            (InputKind::Length, _) => return is(format!("a length from 0 to {table} inches")),
            (InputKind::Flag, _) => return is("true or false".to_owned()),
            (InputKind::Row { table }, _) => return is(format!("the name of one of the {table}")),
        }
        answers.options.push((input.name, given.clone()));
    }
    let missing =
        |input: &&Input| matches!(input.kind, InputKind::Row { .. }) && answers.get(input.name).is_none();
    match question.inputs.iter().find(missing) {
        Some(input) => Err(Flaw::new(input.name, format!("`{}` must be given", input.name))),
        None => Ok(answers),
    }
}
