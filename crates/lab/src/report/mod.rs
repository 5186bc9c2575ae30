//! What a study has to say: one description, from which the terminal's text and all HTML are made.

mod axis;
mod draw;
mod html;
mod plot;
mod text;
pub(crate) mod words;

pub use html::STYLE;
pub use plot::{Bar, Cell, Figure, Line, Mark, Plot, Table, Tone, Unit};

use crate::Example;

#[derive(Clone, Default)]
pub struct Report {
    /// The game and the kind of study.
    pub kicker: String,
    pub title: String,
    /// How many games, and between which computer players.
    pub method: String,
    /// Whether the first side wears blue.
    pub blue_first: bool,
    pub findings: Vec<Finding>,
    pub figures: Vec<Figure>,
    /// What a careful reader would want to know.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Finding {
    /// The answer, in a few words.
    pub headline: String,
    /// The figures behind it, in plain sentences.
    pub detail: String,
    /// What other players made of it, where that is different.
    pub warnings: Vec<String>,
    pub examples: Vec<Example>,
}

impl Finding {
    pub(crate) fn new(headline: impl Into<String>, detail: impl Into<String>) -> Finding {
        Finding {
            headline: headline.into(),
            detail: detail.into(),
            warnings: Vec::new(),
            examples: Vec::new(),
        }
    }

    pub(crate) fn shown_by(mut self, examples: impl IntoIterator<Item = Option<Example>>) -> Finding {
        self.examples.extend(examples.into_iter().flatten());
        self
    }

    pub(crate) fn warning(mut self, warnings: impl IntoIterator<Item = String>) -> Finding {
        self.warnings.extend(warnings);
        self
    }
}

impl Report {
    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        self.findings.iter().flat_map(|finding| &finding.examples)
    }
}
