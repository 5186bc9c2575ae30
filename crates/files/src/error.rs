//! An error that points into a file.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// The most characters of a message, or of a line, that are shown.
const LONGEST: usize = 600;

/// Why a file or a setting cannot be used. It prints as `file:line: cause`.
#[derive(Clone, Debug)]
pub struct FileError(Box<Detail>);

#[derive(Clone, Debug)]
struct Detail {
    origin: String,
    message: String,
    help: Option<String>,
    line: Option<usize>,
    path: Option<String>,
    /// The text of the line, and the part of it that is at fault.
    excerpt: Option<(String, Range<usize>)>,
    in_setting: bool,
    /// In the text of a rules file, counted as a browser counts.
    marked: Option<Range<usize>>,
}

impl FileError {
    pub fn new(origin: impl Into<String>, message: impl Into<String>) -> FileError {
        let (origin, message) = (origin.into(), shortened(message.into()));
        FileError(Box::new(Detail {
            origin,
            message,
            help: None,
            line: None,
            path: None,
            excerpt: None,
            in_setting: false,
            marked: None,
        }))
    }

    pub fn with_help(mut self, help: impl Into<Option<String>>) -> FileError {
        self.0.help = help.into().map(shortened);
        self
    }

    pub(crate) fn at_path(mut self, path: &str) -> FileError {
        self.0.path = Some(path.to_owned()).filter(|path| !path.is_empty());
        self
    }

    pub(crate) fn in_setting(mut self) -> FileError {
        self.0.in_setting = true;
        self
    }

    pub(crate) fn at_span(mut self, text: &str, span: Range<usize>) -> FileError {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        self.0.line = Some(text[..start].matches('\n').count() + 1);
        let (line, end) =
            (&text[line_start..line_end], text.floor_char_boundary(span.end.clamp(start, line_end)));
        // An excerpt must neither flood nor drive the terminal.
        if !line.is_empty() && line.len() < LONGEST && !line.contains(is_unprintable) {
            self.0.excerpt = Some((line.to_owned(), start - line_start..end - line_start));
        }
        self
    }

    pub(crate) fn in_source(mut self, source: &str, span: Range<usize>) -> FileError {
        let units = |end: usize| source[..source.floor_char_boundary(end)].encode_utf16().count();
        self.0.marked = Some(units(span.start)..units(span.end));
        self.at_span(source, span)
    }

    /// The part of a rules file that is at fault, in UTF-16 units.
    pub fn marked(&self) -> Option<Range<usize>> {
        self.0.marked.clone()
    }

    /// The error as a compiler would show it, with the line at fault and what to do about it.
    pub fn drawn(&self, in_colour: bool) -> String {
        self.draw(Level::ERROR, self.to_string(), in_colour)
    }

    /// The same for something that does not stop a file from being used. It names the key.
    pub fn drawn_as_warning(&self, in_colour: bool) -> String {
        let key = self.path().filter(|_| self.0.marked.is_none()).map(|path| format!(" (key `{path}`)"));
        self.draw(Level::WARNING, format!("{self}{}", key.unwrap_or_default()), in_colour)
    }

    fn draw(&self, level: Level<'_>, title: String, in_colour: bool) -> String {
        let mut report = Group::with_title(level.primary_title(title));
        if let Some(((text, span), line)) = self.0.excerpt.as_ref().zip(self.0.line) {
            report = report.element(
                Snippet::source(text).line_start(line).annotation(AnnotationKind::Primary.span(span.clone())),
            );
        }
        let report = report.elements(self.advice().map(|help| Level::HELP.message(help)));
        if in_colour { Renderer::styled() } else { Renderer::plain() }.render(&[report]) + "\n"
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn advice(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The keys that lead to the cause, such as `sides.0.pieces.2.at`.
    pub fn path(&self) -> Option<&str> {
        self.0.path.as_deref()
    }

    /// Whether the cause is a `KEY=VALUE` setting, not a file.
    pub fn is_in_setting(&self) -> bool {
        self.0.in_setting
    }
}

pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control() && !matches!(letter, '\n' | '\t')
}

/// Messages quote what was typed, which can be anything.
fn shortened(message: String) -> String {
    let mut short: String =
        message.chars().take(LONGEST).map(|c| if is_unprintable(c) { '\u{fffd}' } else { c }).collect();
    short.extend(message.chars().nth(LONGEST).map(|_| '…'));
    short
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.line {
            Some(line) => write!(f, "{}:{line}: {}", self.0.origin, self.0.message),
            None => write!(f, "{}: {}", self.0.origin, self.0.message),
        }
    }
}

impl std::error::Error for FileError {}

/// For something stored, which has no file for the error to point into.
impl From<FileError> for engine::Flaw {
    fn from(error: FileError) -> engine::Flaw {
        engine::Flaw::new(error.path().unwrap_or_default(), error.to_string())
    }
}
