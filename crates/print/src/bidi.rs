//! The order in which words stand on a line, by the Unicode bidirectional algorithm.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// A stretch of a line that runs one way.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// In the order in which they are read.
    pub letters: String,
    pub right_to_left: bool,
}

impl Run {
    /// Its letters, marked so that they run the same way when they are set alone.
    pub fn alone(&self) -> String {
        match self.right_to_left {
            true => format!("\u{202e}{}", self.letters),
            false if self.letters.is_ascii() => self.letters.clone(),
            false => format!("\u{202d}{}", self.letters),
        }
    }
}

/// A paragraph whose directions are settled, which must be done before it is broken into lines.
pub struct Paragraph<'a>(ParagraphBidiInfo<'a>);

impl Paragraph<'_> {
    pub fn new(words: &str) -> Paragraph<'_> {
        let level = if is_right_to_left(words) { Level::rtl() } else { Level::ltr() };
        Paragraph(ParagraphBidiInfo::new(words, Some(level)))
    }

    /// The runs of one line, from left to right.
    pub fn runs(&self, line: Range<usize>) -> Vec<Run> {
        if line.is_empty() {
            return Vec::new();
        }
        let (levels, spans) = self.0.visual_runs(line);
        let run = |span: Range<usize>| Run {
            right_to_left: levels[span.start].is_rtl(),
            letters: self.0.text[span].replace(is_directive, ""),
        };
        spans.into_iter().map(run).filter(|run| !run.letters.is_empty()).collect()
    }
}

/// The runs of words that are a line of their own, from left to right.
pub fn runs(words: &str) -> Vec<Run> {
    if words.is_ascii() {
        return vec![Run { letters: words.to_owned(), right_to_left: false }];
    }
    Paragraph::new(words).runs(0..words.len())
}

/// Goes by most of the letters and not by the first, since an English sentence may begin with a Hebrew name.
pub fn is_right_to_left(words: &str) -> bool {
    let (mut lead, mut isolates) = (0_i64, 0_u32);
    for letter in words.chars() {
        match bidi_class(letter) {
            BidiClass::LRI | BidiClass::RLI | BidiClass::FSI => isolates += 1,
            BidiClass::PDI => isolates = isolates.saturating_sub(1),
            BidiClass::R | BidiClass::AL if isolates == 0 => lead += 1,
            BidiClass::L if isolates == 0 => lead -= 1,
            _ => {}
        }
    }
    lead > 0
}

/// A name to go in a sentence, where it must not draw the numbers beside it into its own direction.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() {
        return name.to_owned();
    }
    format!("{}{name}\u{2069}", if is_right_to_left(name) { '\u{2067}' } else { '\u{2066}' })
}

/// Whether it only steers the algorithm, and is not drawn.
pub fn is_directive(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(runs: Vec<Run>) -> String {
        let seen =
            |run: Run| if run.right_to_left { run.letters.chars().rev().collect() } else { run.letters };
        runs.into_iter().map(seen).collect()
    }

    #[test]
    fn numbers_and_english_keep_their_order_beside_hebrew_and_arabic() {
        assert_eq!(seen(runs("אבג 51")), "51 גבא");
        assert_eq!(seen(runs("ابت 12")), "12 تبا");
        assert_eq!(seen(runs("אב must go 36 inches.")), "בא must go 36 inches.");
        assert_eq!(seen(runs("אבגד is הו.")), ".וה is דגבא");
    }

    #[test]
    fn a_name_leaves_the_sentence_round_it_alone() {
        assert_eq!(seen(runs(&format!("{}: 4 by 2", isolated("אבגד")))), "דגבא: 4 by 2");
        assert_eq!(seen(runs(&format!("{} has 36", isolated("a\u{202e}bc")))), "acb has 36");
    }

    #[test]
    fn a_line_keeps_the_direction_of_its_paragraph() {
        let words = "אבגדה וזחט ab.";
        let last_line = Paragraph::new(words).runs(words.len() - 3..words.len());
        let set_alone = last_line.iter().flat_map(|run| runs(&run.alone())).collect();
        assert_eq!(seen(set_alone), ".ab");
    }
}
