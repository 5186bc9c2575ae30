//! Lines, with those that are indented under them, and a cursor over one line's tokens.

use super::{
    expressions::RESERVED,
    lexer::{Kind, Token, tokens},
    syntax::Name,
};
use crate::{
    limits,
    mistake::{Mistake, Result, Span, room},
};

pub struct Line {
    tokens: Vec<Token>,
    indent: usize,
    pub span: Span,
    pub under: Vec<Line>,
}

/// A line that begins with one of these carries on the one before.
const CARRIES_ON: [&str; 7] = ["and", "or", "where", "asking", "because", "within", "by"];

pub fn lines(source: &str, block: Span) -> Result<Vec<Line>> {
    let (mut flat, mut at) = (Vec::<Line>::new(), block.start);
    for raw in source[block].split_inclusive('\n') {
        let tokens = tokens(source, at..at + raw.trim_end().len())?;
        at += raw.len();
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { continue };
        let span = first.span.start..last.span.end;
        let margin = raw.chars().take_while(|letter| letter.is_whitespace());
        let indent = margin.map(|letter| if letter == '\t' { 4 } else { 1 }).sum();
        match flat
            .last_mut()
            .filter(|open| open.is_unfinished() || CARRIES_ON.iter().any(|word| first.is(word)))
        {
            Some(open) => {
                open.span.end = span.end;
                open.tokens.extend(tokens);
            }
            None => flat.push(Line { tokens, indent, span: span.clone(), under: Vec::new() }),
        }
        room(
            flat.last().map_or(0, |line| line.tokens.len()),
            limits::LINE,
            "words and signs in a line",
            &span,
        )?;
    }
    let mut flat = flat.into_iter().peekable();
    let top = nested(&mut flat, 0)?;
    flat.next().map_or(Ok(top), |line| Err(line.out_of_line()))
}

fn nested(flat: &mut std::iter::Peekable<std::vec::IntoIter<Line>>, depth: usize) -> Result<Vec<Line>> {
    let (mut lines, indent) = (Vec::new(), flat.peek().map_or(0, |line| line.indent));
    while let Some(mut line) = flat.next_if(|line| line.indent >= indent) {
        if line.indent > indent {
            return Err(line.out_of_line());
        }
        room(depth, limits::NESTING, "blocks one within another", &line.span)?;
        if flat.peek().is_some_and(|next| next.indent > indent) {
            line.under = nested(flat, depth + 1)?;
        }
        lines.push(line);
    }
    Ok(lines)
}

impl Token {
    fn is(&self, wanted: &str) -> bool {
        match &self.kind {
            Kind::Word(word, _) => word == wanted,
            Kind::Sign(sign) => *sign == wanted,
            _ => false,
        }
    }
}

impl Line {
    fn is_unfinished(&self) -> bool {
        let count = |sign| self.tokens.iter().filter(|token| token.is(sign)).count();
        let ends_open =
            self.tokens.last().is_some_and(|last| [",", "and", "or"].iter().any(|end| last.is(end)));
        ends_open || count("(") > count(")") && self.tokens.last().is_some_and(|last| last.is("("))
    }

    fn out_of_line(&self) -> Mistake {
        Mistake::new(&self.span, "this line does not line up with any above it")
            .help("begin each line of a block with the same number of spaces")
    }

    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.tokens, &self.span)
    }

    /// The lines under one that must have some.
    pub fn block(&self) -> Result<&[Line]> {
        match &self.under[..] {
            [] => Err(Mistake::new(&self.span, "nothing follows this line")
                .help("say what happens on the lines under it, each begun with two more spaces")),
            lines => Ok(lines),
        }
    }

    pub fn has_no_block(&self) -> Result<()> {
        self.under.first().map_or(Ok(()), |line| {
            Err(Mistake::new(&line.span, "this line is indented, but the one above does not open a block")
                .help("line it up with the one above"))
        })
    }
}

#[derive(Clone)]
pub struct Cursor<'a> {
    tokens: &'a [Token],
    /// Where the last token that was taken ends.
    pub end: usize,
    pub depth: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token], span: &Span) -> Cursor<'a> {
        Cursor { tokens, end: span.start, depth: 0 }
    }

    pub fn peek(&self) -> Option<&'a Kind> {
        self.tokens.first().map(|token| &token.kind)
    }

    /// Of the next token, or else of the end of the line.
    pub fn span(&self) -> Span {
        self.tokens.first().map_or(self.end..self.end, |token| token.span.clone())
    }

    pub fn advance(&mut self) {
        self.end = self.span().end;
        self.tokens = self.tokens.get(1..).unwrap_or_default();
    }

    /// Whether the token so many ahead is this word or sign.
    pub fn sees(&self, ahead: usize, wanted: &str) -> bool {
        self.tokens.get(ahead).is_some_and(|token| token.is(wanted))
    }

    /// Whether the token so many ahead is a word that could be a name.
    pub fn sees_a_name(&self, ahead: usize) -> bool {
        matches!(self.tokens.get(ahead), Some(Token { kind: Kind::Word(word, _), .. }) if !RESERVED.contains(&word.as_str()))
    }

    /// Takes these words or signs if they are next.
    pub fn takes(&mut self, wanted: &str) -> bool {
        let are_next = wanted.split(' ').enumerate().all(|(ahead, word)| self.sees(ahead, word));
        wanted.split(' ').filter(|_| are_next).for_each(|_| self.advance());
        are_next
    }

    pub fn take(&mut self, wanted: &str) -> Result<()> {
        if self.takes(wanted) { Ok(()) } else { Err(self.expected(&format!("`{wanted}`"))) }
    }

    /// What follows `word`, if that is next.
    pub fn after<T>(&mut self, word: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        self.takes(word).then(|| read(self)).transpose()
    }

    /// One or more, with commas between.
    pub fn list<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![read(self)?];
        while self.takes(",") {
            items.push(read(self)?);
        }
        Ok(items)
    }

    /// `what` completes "expected …".
    pub fn name(&mut self, what: &str) -> Result<Name> {
        let Some(Kind::Word(text, typed)) = self.peek() else { return Err(self.expected(what)) };
        let name = Name { text: text.clone(), typed: typed.clone(), span: self.span() };
        self.advance();
        Ok(name)
    }

    pub fn expected(&self, what: &str) -> Mistake {
        let found = match self.peek() {
            None => "the line ends".to_owned(),
            Some(Kind::Word(_, word)) => format!("found `{word}`"),
            Some(Kind::Sign(sign)) => format!("found `{sign}`"),
            Some(Kind::Text(_)) => "found a text".to_owned(),
            Some(Kind::Dice(dice)) => format!("found {dice}"),
            Some(Kind::Number(_) | Kind::Length(_)) => "found a number".to_owned(),
        };
        Mistake::new(&self.span(), format!("expected {what}, but {found}"))
    }

    /// The end of the line, before which a `then` or a colon does no harm.
    pub fn finish(&mut self) -> Result<()> {
        let _ = self.takes("then") || self.takes(":");
        match self.peek() {
            None => Ok(()),
            Some(Kind::Word(..)) => {
                Err(self.expected("the end of the line").help("join the words of a name with _"))
            }
            Some(_) => Err(self.expected("the end of the line")),
        }
    }
}
