//! Rule ids, which tie events, refusals, tests and the rulebook together.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::typed::ParseError;

/// A numbered rule, such as "H4".
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct RuleId {
    book: u8,
    number: u8,
}

/// Measuring and placing, in every game.
pub const C1: RuleId = RuleId::new('C', 1);
/// Goes, turns and deployment, in every game.
pub const C2: RuleId = RuleId::new('C', 2);
/// The umpire's hand, in every game.
pub const C3: RuleId = RuleId::new('C', 3);

/// Declares a constant for each of a book's rules.
///
/// ```
/// engine::rule_ids!('H': H4 = 4, H5 = 5);
/// assert_eq!(H5.to_string(), "H5");
/// ```
#[macro_export]
macro_rules! rule_ids {
    ($book:literal: $($id:ident = $number:literal),*) => {
        $(pub const $id: $crate::RuleId = $crate::RuleId::new($book, $number);)*
    };
}

impl RuleId {
    pub const fn new(book: char, number: u8) -> RuleId {
        assert!(book.is_ascii_uppercase());
        RuleId { book: book as u8, number }
    }

    pub const fn number(self) -> u8 {
        self.number
    }

    /// Whether it is of a rules file, and not of a game.
    pub const fn is_special(self) -> bool {
        self.book == b'S'
    }

    /// Whether it is of a game that is all in a user's file.
    pub const fn is_an_authors(self) -> bool {
        self.book == b'R'
    }

    /// Whether this is one of the rules that all games share.
    pub const fn is_common(self) -> bool {
        self.book == b'C'
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(self.book), self.number))
    }
}

impl fmt::Debug for RuleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for RuleId {
    type Err = ParseError;

    fn from_str(id: &str) -> Result<RuleId, ParseError> {
        let mut letters = id.chars();
        match (letters.next(), letters.as_str().parse()) {
            (Some(book), Ok(number)) if book.is_ascii_uppercase() => Ok(RuleId::new(book, number)),
            _ => Err(ParseError::RuleId(id.to_owned())),
        }
    }
}

impl From<RuleId> for String {
    fn from(id: RuleId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for RuleId {
    type Error = ParseError;

    fn try_from(id: String) -> Result<RuleId, ParseError> {
        id.parse()
    }
}

/// Something that happens, or is refused, because of a rule.
pub trait Cited {
    fn rule(&self) -> RuleId;
}

/// One clause of a rule: the condition holds, or else this is why not.
#[inline]
pub fn require<Why>(condition: bool, otherwise: Why) -> Result<(), Why> {
    if condition { Ok(()) } else { Err(otherwise) }
}
