//! Where what people type and paste is not quite TOML.

use std::ops::Range;

use engine::typed::{Length, MINUS_SIGNS, Unit};
use toml_parser::{Source, lexer::TokenKind};

/// A no-break space comes along unseen with text copied from a web page, and TOML and Markdown take it for a letter.
pub fn plain_spaces(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// The text with its line endings, spaces and minus signs as TOML wants them.
pub fn plain(text: &str) -> String {
    let text = plain_spaces(text);
    let spelt = |token: toml_parser::lexer::Token| {
        let typed = &text[token.span().start()..token.span().end()];
        // A dash in a name or a comment is meant as one.
        if token.kind() == TokenKind::Atom { typed.replace(MINUS_SIGNS, "-") } else { typed.to_owned() }
    };
    Source::new(&text).lex().map(spelt).collect()
}

/// The lengths with a unit that stand outside quotes in a line, and where they are.
fn bare_lengths(line: &str) -> Vec<(Range<usize>, Length)> {
    let (mut found, mut start, mut quoted) = (Vec::new(), 0, false);
    let is_list = line.contains(['[', '{']);
    for part in line.split(|letter| "=[]{}#".contains(letter) || letter == ',' && is_list) {
        match part.parse() {
            Ok(length) if !quoted => found.push((start..start + part.len(), length)),
            _ => quoted ^= part.matches('"').count() % 2 == 1,
        }
        start += part.len() + 1;
    }
    found
}

/// A list or a table with its lengths in quotes: `[12", 30cm]` as `["12 in","30 cm"]`.
pub fn with_lengths_quoted(value: &str) -> String {
    let mut quoted = value.to_owned();
    for (span, length) in bare_lengths(value).into_iter().rev() {
        quoted.replace_range(span, &format!("\"{length}\""));
    }
    quoted
}

/// What to write in place of the line that TOML refuses at `at`.
pub fn help(text: &str, at: usize) -> Option<String> {
    let start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |at| at + 1);
    let line = text[start..].lines().next()?;
    if let Some(&(_, length)) = bare_lengths(line).first() {
        return Some(match length.unit {
            Unit::Inches => format!("write {} for inches, or \"{length}\" in quotes", length.amount),
            _ => format!("write \"{length}\" in quotes"),
        });
    }
    let decimal_comma =
        line.as_bytes().windows(3).any(|w| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit());
    let help = if line.contains(['“', '”', '‘', '’', '„']) {
        "this line has curly quotes; put text between straight ones, like \"this\""
    } else if line.trim_start().starts_with("```") {
        "this line was copied from a web page along with the file; delete it"
    } else if line.contains(['\u{200b}', '\u{3000}']) {
        "this line has a wide or invisible space; type an ordinary one"
    } else if decimal_comma && !line.contains('[') {
        "write decimals with a point, such as 1.5"
    } else if line.as_bytes().windows(3).any(|w| w[0].is_ascii_digit() && &w[1..] == b"\"\"") {
        "an inch mark ends the text early; write \"6 in\" for a length, or \\\" for the mark itself"
    } else {
        return None;
    };
    Some(help.to_owned())
}
