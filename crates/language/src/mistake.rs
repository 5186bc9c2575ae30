//! What is wrong with a rules file, and where.

use std::ops::Range;

use engine::{Flaw, nearest};

/// Bytes of a rules file.
pub type Span = Range<usize>;

pub type Result<T> = std::result::Result<T, Mistake>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
}

impl Mistake {
    pub fn new(span: &Span, message: impl Into<String>) -> Mistake {
        Mistake { span: span.clone(), message: message.into(), help: None }
    }

    /// A name that is none of the `known` ones.
    pub fn unknown<S: AsRef<str>>(
        span: &Span,
        message: impl Into<String>,
        typed: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Mistake {
        const MOST_LISTED: usize = 20;
        let known: Vec<S> = known.into_iter().collect();
        let help = match known.len() {
            1..=MOST_LISTED => Some(engine::suggestion(typed, &known)),
            _ => nearest(typed, &known).map(|name| format!("did you mean `{}`?", name.as_ref())),
        };
        Mistake { help, ..Mistake::new(span, message) }
    }

    pub fn help(self, help: impl Into<String>) -> Mistake {
        Mistake { help: Some(help.into()), ..self }
    }

    /// As a flaw in the text of a whole game.
    pub fn in_game(self) -> Flaw {
        Flaw { path: crate::whole::KEY.to_owned(), ..self.in_file("") }
    }

    /// As a flaw of the scenario that carries the file under `key`.
    pub fn in_file(self, key: &str) -> Flaw {
        let flaw = Flaw::new(format!("rules.special.{key}.source"), self.message);
        Flaw { help: self.help, span: Some(self.span), ..flaw }
    }
}

/// Fails if there is no room for one more.
pub fn room(count: usize, most: usize, what: &str, span: &Span) -> Result<()> {
    if count < most { Ok(()) } else { Err(Mistake::new(span, format!("there can be at most {most} {what}"))) }
}
