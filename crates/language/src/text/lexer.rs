//! The words, numbers, signs and texts of one line, as people type them and as blogs and word processors mangle them.

use engine::{
    Dice,
    typed::{MINUS_SIGNS, Unit},
};

use crate::{
    limits,
    mistake::{Mistake, Result, Span},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// In small letters, and as it was typed.
    Word(String, String),
    Number(f64),
    /// In inches.
    Length(f64),
    Dice(Dice),
    Sign(&'static str),
    Text(Vec<Piece>),
}

/// A part of a text.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Words(String),
    Hole(Vec<Token>, Span),
}

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// As they may be typed, longest first, and as the parser knows them.
const SIGNS: [(&str, &str); 28] = [
    ("<=", "<="),
    ("=<", "<="),
    ("≤", "<="),
    (">=", ">="),
    ("=>", ">="),
    ("≥", ">="),
    ("<>", "<>"),
    ("!=", "<>"),
    ("≠", "<>"),
    ("==", "="),
    ("+=", "+="),
    ("-=", "-="),
    ("−=", "-="),
    ("–=", "-="),
    ("*=", "*="),
    ("/=", "/="),
    ("=", "="),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("×", "*"),
    ("/", "/"),
    ("(", "("),
    (")", ")"),
    (",", ","),
    (":", ":"),
];

pub fn tokens(source: &str, line: Span) -> Result<Vec<Token>> {
    Lexer { source: &source[..line.end], at: line.start, in_text: false }.tokens()
}

struct Lexer<'a> {
    source: &'a str,
    at: usize,
    in_text: bool,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn take_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|letter| !fits(letter)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn skip(&mut self, text: &str) -> bool {
        let is_next = self.rest().starts_with(text);
        self.at += if is_next { text.len() } else { 0 };
        is_next
    }

    fn inch_mark(&mut self) -> bool {
        ["\"", "”", "″", "''", "’’"].iter().any(|mark| self.skip(mark))
    }

    fn tokens(&mut self) -> Result<Vec<Token>> {
        let mut tokens = Vec::new();
        loop {
            self.take_while(|letter| letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}'));
            let (start, rest) = (self.at, self.rest());
            let Some(first) = rest.chars().next().filter(|&first| first != '#' && !rest.starts_with("//"))
            else {
                return Ok(tokens);
            };
            let follows_dice =
                matches!(tokens.last(), Some(Token { kind: Kind::Dice(_), span }) if span.end == start);
            let kind = match first {
                _ if follows_dice && self.inch_mark() => Kind::Sign("″"),
                '0'..='9' => self.number()?,
                '.' if rest[1..].starts_with(|letter: char| letter.is_ascii_digit()) => self.number()?,
                _ if first.is_alphabetic() || first == '_' => self.word()?,
                _ if QUOTES.contains(&first) && !self.in_text => self.text(first)?,
                _ => self.sign(first)?,
            };
            tokens.push(Token { kind, span: start..self.at });
        }
    }

    fn sign(&mut self, first: char) -> Result<Kind> {
        if let Some((_, sign)) = SIGNS.iter().find(|(typed, _)| self.skip(typed)) {
            return Ok(Kind::Sign(sign));
        }
        let span = self.at..self.at + first.len_utf8();
        self.at = span.end;
        let stray = Mistake::new(&span, format!("`{first}` means nothing here"));
        match first {
            '.' => Ok(Kind::Sign(".")),
            _ if MINUS_SIGNS.contains(&first) => Ok(Kind::Sign("-")),
            '\'' | '’' | '‘' => {
                Err(stray
                    .help("put a text in \"double quotes\", and write `hominid.rage` for a piece's value"))
            }
            '&' | '|' | '!' => Err(stray.help("write `and`, `or` or `not`")),
            '%' => Err(stray.help("write a half as 0.5, and roll a die for a chance")),
            _ => Err(stray),
        }
    }

    fn word(&mut self) -> Result<Kind> {
        const LONGEST: usize = 40;
        let start = self.at;
        let word = self.take_while(|letter| letter.is_alphanumeric() || letter == '_');
        match word.strip_prefix(['d', 'D']) {
            Some(faces) if !faces.is_empty() && faces.bytes().all(|digit| digit.is_ascii_digit()) => {
                self.dice(start)
            }
            _ if word.chars().count() > LONGEST => {
                Err(Mistake::new(&(start..self.at), format!("a name has at most {LONGEST} letters")))
            }
            _ => Ok(Kind::Word(word.to_lowercase(), word.to_owned())),
        }
    }

    fn dice(&self, start: usize) -> Result<Kind> {
        let dice = self.source[start..self.at].parse::<Dice>();
        dice.map(Kind::Dice).map_err(|why| Mistake::new(&(start..self.at), why.to_string()))
    }

    fn number(&mut self) -> Result<Kind> {
        let start = self.at;
        let digits = self.take_while(|letter| letter.is_ascii_digit() || letter == '.');
        let Some(number) = digits.parse().ok().filter(|number| *number <= limits::GREATEST) else {
            return Err(Mistake::new(
                &(start..self.at),
                format!("this is not a number up to {}", limits::GREATEST),
            ));
        };
        if self.inch_mark() {
            return Ok(Kind::Length(number));
        }
        let end = self.at;
        let is_apart = !self.take_while(char::is_whitespace).is_empty();
        let unit = self.take_while(char::is_alphanumeric).to_lowercase();
        match Unit::named(&unit) {
            Some(unit) => Ok(Kind::Length(unit.of(number).to(Unit::Inches))),
            None if is_apart || unit.is_empty() => {
                self.at = end;
                Ok(Kind::Number(number))
            }
            None if unit.starts_with('d') => self.dice(start),
            None => Err(Mistake::new(&(start..self.at), format!("`{unit}` is not a unit"))
                .help("write a length as 6\" or 15cm, and dice as 2D6")),
        }
    }

    fn text(&mut self, quote: char) -> Result<Kind> {
        let start = self.at;
        self.at += quote.len_utf8();
        let (mut pieces, mut words) = (Vec::new(), String::new());
        loop {
            words += self.take_while(|letter| letter != '{' && !QUOTES.contains(&letter));
            let Some(letter) = self.rest().chars().next() else {
                return Err(Mistake::new(&(start..self.at), "this text has no closing \""));
            };
            self.at += letter.len_utf8();
            // In "moves 6" back", the mark after the 6 is inches.
            let is_inches = words.ends_with(|last: char| last.is_ascii_digit())
                && self.rest().matches(QUOTES).count() % 2 == 1
                && !self.rest().contains(|letter| "(=<>".contains(letter));
            if letter != '{' && is_inches {
                words.push('″');
                continue;
            }
            pieces.push(Piece::Words(std::mem::take(&mut words)));
            if letter != '{' {
                return Ok(Kind::Text(pieces));
            }
            let Some(length) = self.rest().find('}') else {
                return Err(Mistake::new(&(self.at - 1..self.at), "this { has no closing }"));
            };
            let hole = self.at..self.at + length;
            let within =
                Lexer { source: &self.source[..hole.end], at: hole.start, in_text: true }.tokens()?;
            self.at = hole.end + 1;
            pieces.push(Piece::Hole(within, hole));
        }
    }
}
