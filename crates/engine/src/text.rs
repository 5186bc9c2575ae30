//! Sentences that keep their lengths, names and dice apart from their words.
//!
//! A page can then show lengths in the reader's unit, colour a name by its side and draw a die, and a
//! user's text never has to be parsed or escaped out of markup.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Dice, Side};

/// A sentence or two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Text(pub Vec<Span>);

/// A piece of a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Span {
    Words(String),
    Length { inches: f64 },
    Name { name: String, side: Option<Side> },
    Die { die: u8, faces: u8 },
}

impl Span {
    pub fn die(face: u8, faces: u8) -> Span {
        Span::Die { die: face, faces }
    }
}

pub fn length(inches: impl Into<f64>) -> Span {
    Span::Length { inches: inches.into() }
}

/// The name of a piece or a side. Give `None` for a neutral one.
pub fn named(name: impl Into<String>, side: impl Into<Option<Side>>) -> Span {
    Span::Name { name: name.into(), side: side.into() }
}

/// "1 hit", "3 hits".
pub fn counted<N: fmt::Display + PartialEq + From<u8>>(number: N, thing: &str) -> String {
    format!("{number} {thing}{}", if number == N::from(1) { "" } else { "s" })
}

/// "A", "A and B", "A, B and C".
pub fn listed(names: impl IntoIterator<Item = Span, IntoIter: ExactSizeIterator>) -> Text {
    let names = names.into_iter();
    let last = names.len().saturating_sub(1);
    names.enumerate().fold(Text::default(), |list, (nth, name)| {
        list.then((nth > 0).then_some(if nth == last { " and " } else { ", " })).then(name)
    })
}

pub fn joined(items: impl IntoIterator<Item = Text>, between: &str) -> Text {
    items.into_iter().reduce(|line, item| line.then(between).then(item)).unwrap_or_default()
}

/// Builds a [`Text`] from words, whole numbers, spans, other texts and options of these.
///
/// ```
/// # use engine::{Side, Span, length, named, text};
/// let line = text![named("Ugg", Side::First), " lobs ", length(9.0), ": ", Span::die(4, 6), " + ", 1, "."];
/// assert_eq!(line.to_string(), "Ugg lobs 9\": 4 + 1.");
/// ```
#[macro_export]
macro_rules! text {
    ($($phrase:expr),* $(,)?) => {
        $crate::Text::default()$(.then($phrase))*
    };
}

impl Text {
    pub fn push(&mut self, phrase: impl Phrase) {
        phrase.append_to(self);
    }

    pub fn then(mut self, phrase: impl Phrase) -> Text {
        self.push(phrase);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// As the start of a sentence. A name keeps its spelling.
    pub fn capitalised(mut self) -> Text {
        if let Some(Span::Words(words)) = self.0.first_mut() {
            *words = capitalised(words);
        }
        self
    }
}

/// With its first letter a capital.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Anything that can be part of a [`Text`].
pub trait Phrase {
    fn append_to(self, text: &mut Text);
}

impl Phrase for &str {
    fn append_to(self, text: &mut Text) {
        match text.0.last_mut() {
            Some(Span::Words(words)) => words.push_str(self),
            _ if self.is_empty() => {}
            _ => text.0.push(Span::Words(self.to_owned())),
        }
    }
}

impl Phrase for Span {
    fn append_to(self, text: &mut Text) {
        match self {
            Span::Words(words) => text.push(words),
            other => text.0.push(other),
        }
    }
}

impl Phrase for Text {
    fn append_to(self, text: &mut Text) {
        self.0.into_iter().for_each(|span| text.push(span));
    }
}

impl<P: Phrase> Phrase for Option<P> {
    fn append_to(self, text: &mut Text) {
        if let Some(phrase) = self {
            text.push(phrase);
        }
    }
}

macro_rules! phrases_by_display {
    ($($type:ty),*) => {$(
        impl Phrase for $type {
            fn append_to(self, text: &mut Text) {
                text.push(self.to_string().as_str());
            }
        }
    )*};
}

phrases_by_display!(String, &String, Dice, u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| match span {
            Span::Words(words) | Span::Name { name: words, .. } => f.write_str(words),
            Span::Length { inches } => write!(f, "{}\"", (inches * 100.0).round() / 100.0 + 0.0),
            Span::Die { die, .. } => write!(f, "{die}"),
        })
    }
}
