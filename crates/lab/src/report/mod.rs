//! What a study has to say: one description, from which the terminal's text and all HTML are made.

mod axis;
mod draw;
mod html;
mod plot;
mod text;
mod warning;
pub(crate) mod words;

pub use html::{Html, STYLE};
pub use plot::{Bar, Cell, Figure, Line, Mark, Plot, Table, Tone, Unit};
pub use warning::{Warning, WarningKind};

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
    pub warnings: Vec<Warning>,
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

    pub(crate) fn warning(mut self, warnings: impl IntoIterator<Item = Warning>) -> Finding {
        self.warnings.extend(warnings);
        // That something never came into play bears on all the rest.
        self.warnings.sort_by_key(|warning| warning.kind != WarningKind::Unused);
        self
    }
}

impl Report {
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        self.findings.iter().flat_map(|finding| &finding.warnings)
    }

    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        self.findings.iter().flat_map(|finding| &finding.examples)
    }
}
