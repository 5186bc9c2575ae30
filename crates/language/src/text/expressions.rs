//! Sums, conditions, texts and sets of pieces.

use super::{
    lexer::{Kind, Piece},
    lines::Cursor,
    syntax::{Expression, Form, Literal, Name, Operator, Phrase, Pieces, Search},
};
use crate::{
    limits,
    mistake::{Mistake, Result, room},
};

/// Words that have a part in the grammar, and so cannot name anything.
pub const RESERVED: [&str; 33] = [
    "and",
    "or",
    "not",
    "is",
    "if",
    "else",
    "otherwise",
    "then",
    "for",
    "each",
    "of",
    "within",
    "where",
    "by",
    "to",
    "from",
    "asking",
    "because",
    "times",
    "roll",
    "draw",
    "ask",
    "let",
    "say",
    "require",
    "choose",
    "yes",
    "no",
    "while",
    "repeat",
    "stop",
    "odds",
    "may",
];

const ADJECTIVES: [&str; 7] = ["own", "friendly", "enemy", "fallen", "waiting", "hidden", "standing"];

const COMPARISONS: [(&str, Operator); 10] = [
    ("=", Operator::Equals),
    ("<>", Operator::Differs),
    ("is not", Operator::Differs),
    ("is at most", Operator::AtMost),
    ("is at least", Operator::AtLeast),
    ("is", Operator::Equals),
    ("<=", Operator::AtMost),
    ("<", Operator::Less),
    (">=", Operator::AtLeast),
    (">", Operator::More),
];

impl Cursor<'_> {
    pub fn expression(&mut self) -> Result<Expression> {
        self.joined("or", Form::Or, |cursor| cursor.joined("and", Form::And, Self::negation))
    }

    fn spanning(&self, start: usize, form: Form) -> Expression {
        Expression { form, span: start..self.end }
    }

    fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        room(self.depth, limits::NESTING, "brackets one within another", &self.span())?;
        self.depth += 1;
        let read = read(self);
        self.depth -= 1;
        read
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Box<[Expression; 2]>) -> Form,
        read: fn(&mut Self) -> Result<Expression>,
    ) -> Result<Expression> {
        let mut left = read(self)?;
        while let Some(right) = self.after(word, read)? {
            left = self.spanning(left.span.start, join(Box::new([left, right])));
        }
        Ok(left)
    }

    fn negation(&mut self) -> Result<Expression> {
        let start = self.span().start;
        let is_none = self.sees(0, "no");
        if (is_none || self.sees(0, "any")) && self.sees_a_name(1) {
            self.advance();
            let (name, pieces) = self.deeper(Self::named_pieces)?;
            let any = self.spanning(start, Form::Search(Search::Any, name, Box::new(pieces)));
            return Ok(self.denied(is_none, any));
        }
        match self.after("not", |cursor| cursor.deeper(Self::negation))? {
            Some(inner) => Ok(self.spanning(start, Form::Not(Box::new(inner)))),
            None => self.comparison(),
        }
    }

    fn denied(&self, is_denied: bool, said: Expression) -> Expression {
        if is_denied { self.spanning(said.span.start, Form::Not(Box::new(said))) } else { said }
    }

    /// Takes these words with any `is` or `is not` before them, and gives whether there was a `not`.
    fn is(&mut self, words: &str) -> Option<bool> {
        let openings = [("is not ", true), ("is ", false), ("", false)];
        openings
            .into_iter()
            .find(|(opening, _)| self.takes(&format!("{opening}{words}")))
            .map(|(_, is_not)| is_not)
    }

    fn comparison(&mut self) -> Result<Expression> {
        let left = self.sum()?;
        let start = left.span.start;
        if let Some(is_not) = self.is("within") {
            let reach = self.sum()?;
            self.take("of")?;
            let other = self.sum()?;
            let within = self.spanning(start, Form::Within(Box::new([left, reach, other])));
            return Ok(self.denied(is_not, within));
        }
        if let Some(is_not) = self.is("in") {
            let (name, ground) = (Name::implied("is_in", &(self.end - 2..self.end)), self.dotted()?);
            return Ok(self.denied(is_not, self.spanning(start, Form::Name(name, vec![left, ground]))));
        }
        if let Some(is_not) = self.is("one of") {
            let mut all = vec![left];
            all.extend(self.list(Self::signed)?);
            // In `one of a or b or x > 2`, the second `or` begins something else.
            let goes_on = |cursor: &Self| {
                [".", "(", "is", "=", "<>", "<", "<=", ">", ">="].iter().any(|sign| cursor.sees(2, sign))
            };
            while !goes_on(self) && !self.sees(1, "not") && self.takes("or") {
                all.push(self.signed()?);
            }
            return Ok(self.denied(is_not, self.spanning(start, Form::Among(all))));
        }
        match COMPARISONS.iter().find(|(sign, _)| self.takes(sign)) {
            Some(&(_, operator)) => {
                let right = self.sum()?;
                Ok(self.spanning(start, Form::Binary(operator, Box::new([left, right]))))
            }
            None => Ok(left),
        }
    }

    pub fn sum(&mut self) -> Result<Expression> {
        self.chain(&[("+", Operator::Plus), ("-", Operator::Minus)], |cursor| {
            cursor.chain(&[("*", Operator::Times), ("/", Operator::Over)], Self::signed)
        })
    }

    fn chain(
        &mut self,
        signs: &[(&str, Operator)],
        read: fn(&mut Self) -> Result<Expression>,
    ) -> Result<Expression> {
        let mut left = read(self)?;
        while let Some(&(_, operator)) = signs.iter().find(|(sign, _)| self.takes(sign)) {
            let right = read(self)?;
            left = self.spanning(left.span.start, Form::Binary(operator, Box::new([left, right])));
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Expression> {
        let start = self.span().start;
        self.takes("+");
        if !self.takes("-") {
            return self.dotted();
        }
        let minus_one = self.spanning(start, Form::Literal(Literal::Number(-1.0)));
        let inner = self.dotted()?;
        Ok(self.spanning(start, Form::Binary(Operator::Times, Box::new([inner, minus_one]))))
    }

    pub fn dotted(&mut self) -> Result<Expression> {
        let mut whole = self.deeper(Self::atom)?;
        while let Some(name) = self.after(".", |cursor| cursor.name("a name after the dot"))? {
            let (start, mut given) = (whole.span.start, vec![whole]);
            given.extend(self.after("(", Self::arguments)?.unwrap_or_default());
            whole = self.spanning(start, Form::Name(name, given));
        }
        Ok(whole)
    }

    /// After the opening bracket.
    pub fn arguments(&mut self) -> Result<Vec<Expression>> {
        if self.takes(")") {
            return Ok(Vec::new());
        }
        let arguments = self.list(Self::expression)?;
        self.take(")").map(|()| arguments)
    }

    fn atom(&mut self) -> Result<Expression> {
        let start = self.span().start;
        let form = match self.peek() {
            _ if self.takes("(") => {
                let inner = self.expression()?;
                self.take(")")?;
                inner.form
            }
            Some(Kind::Text(_)) => {
                let help = "write a name with no quotes, as in `unit.troop = knights`";
                return Err(self.expected("a value").help(help));
            }
            _ => match self.plain_literal() {
                Some(literal) => Form::Literal(literal),
                None => self.worded()?,
            },
        };
        Ok(self.spanning(start, form))
    }

    pub fn plain_literal(&mut self) -> Option<Literal> {
        let literal = match self.peek()? {
            Kind::Number(number) => Literal::Number(*number),
            Kind::Length(inches) => Literal::Length(*inches),
            Kind::Dice(dice) => Literal::Dice(*dice),
            Kind::Word(word, _) if word == "yes" || word == "true" => Literal::Truth(true),
            Kind::Word(word, _) if word == "no" || word == "false" => Literal::Truth(false),
            _ => return None,
        };
        self.advance();
        Some(literal)
    }

    fn worded(&mut self) -> Result<Form> {
        let searches = [
            ("count (", Search::Count),
            ("any (", Search::Any),
            ("nearest (", Search::Nearest),
            ("random (", Search::Random),
        ];
        if let Some(&(_, search)) = searches.iter().find(|(opening, _)| self.takes(opening)) {
            let (name, pieces) = self.named_pieces()?;
            return self.take(")").map(|()| Form::Search(search, name, Box::new(pieces)));
        }
        if self.takes("roll") {
            // In `roll D6 + 1 for "the meat"`, the 1 is part of the dice.
            let dice = if self.sees(3, "for") && !self.sees(1, "for") { self.sum()? } else { self.dotted()? };
            let (start, is_inches) = (dice.span.start, self.takes("″"));
            let roll = Form::Roll(Box::new(dice), self.purpose()?);
            if !is_inches {
                return Ok(roll);
            }
            let two = [roll, Form::Literal(Literal::Length(1.0))].map(|form| self.spanning(start, form));
            return Ok(Form::Binary(Operator::Times, Box::new(two)));
        }
        if let Some(each) = self.after("sum (", Self::expression)? {
            self.take("for each")
                .map_err(|mistake| mistake.help("write it as: sum(enemy.… for each enemy within 6\")"))?;
            let (name, pieces) = self.named_pieces()?;
            return self.take(")").map(|()| Form::Sum(Box::new(each), name, Box::new(pieces)));
        }
        if self.takes("draw") {
            self.takes("from");
            return self.name("the name of a deck").map(Form::Draw);
        }
        if self.takes("ask") {
            let side = (!matches!(self.peek(), Some(Kind::Text(_)))).then(|| self.dotted()).transpose()?;
            return Ok(Form::Ask(side.map(Box::new), self.phrase()?, self.card()?));
        }
        let span = self.span();
        if self.takes("if (") {
            let three = self.arguments()?.try_into().map(Form::If);
            return three
                .map_err(|_| Mistake::new(&span, "`if` takes a condition and two values: if(x > 1, 2, 0)"));
        }
        if RESERVED.iter().any(|word| self.sees(0, word)) {
            return Err(self.expected("a value"));
        }
        let name = self.name("a value")?;
        match <[Expression; 3]>::try_from(self.after("(", Self::arguments)?.unwrap_or_default()) {
            Ok(three) if name.text == "pool" => Ok(Form::Pool(Box::new(three), self.purpose()?)),
            Ok(three) => Ok(Form::Name(name, three.into())),
            Err(given) => Ok(Form::Name(name, given)),
        }
    }

    /// What some dice are for.
    fn purpose(&mut self) -> Result<Option<Phrase>> {
        (!self.sees(1, "each") && self.takes("for")).then(|| self.phrase()).transpose()
    }

    pub fn card(&mut self) -> Result<Option<Name>> {
        self.after("playing", |cursor| cursor.name("the name of a card"))
    }

    pub fn phrase(&mut self) -> Result<Phrase> {
        const LONGEST: usize = 300;
        let Some(Kind::Text(pieces)) = self.peek() else { return Err(self.expected("a text in \"quotes\"")) };
        let mut phrase = Phrase { words: Vec::new(), holes: Vec::new(), span: self.span() };
        room(phrase.span.len(), LONGEST, "letters in a text", &phrase.span)?;
        self.advance();
        for piece in pieces {
            match piece {
                Piece::Words(words) => phrase.words.push(words.clone()),
                Piece::Hole(tokens, span) => {
                    room(phrase.holes.len(), limits::HOLES, "values in braces in one text", span)?;
                    let mut within = Cursor::new(tokens, span);
                    phrase.holes.push(within.expression()?);
                    within.finish()?;
                }
            }
        }
        if phrase.holes.is_empty() && phrase.words.concat().trim().is_empty() {
            return Err(Mistake::new(&phrase.span, "this text is empty"));
        }
        Ok(phrase)
    }

    /// A name that is being given to something.
    pub fn new_name(&mut self, what: &str) -> Result<Name> {
        let name = self.name(what)?;
        match RESERVED.contains(&name.text.as_str()) {
            true => Err(Mistake::new(
                &name.span,
                format!("`{}` is a word of the language, and cannot be a name", name.typed),
            )),
            false => Ok(name),
        }
    }

    /// Pieces, each of which goes by the name before a colon, or else by their noun.
    pub fn named_pieces(&mut self) -> Result<(Name, Pieces)> {
        let name = self.sees(1, ":").then(|| self.new_name("a name")).transpose()?;
        self.takes(":");
        let mut pieces = self.pieces()?;
        pieces.condition = self.after("where", Self::expression)?;
        Ok((name.unwrap_or_else(|| pieces.noun.clone()), pieces))
    }

    /// As far as any `where`.
    pub fn pieces(&mut self) -> Result<Pieces> {
        const WHAT: &str = "which pieces, such as `enemy` or `own piece`";
        let (mut adjectives, mut noun) = (Vec::new(), self.name(WHAT)?);
        while ADJECTIVES.contains(&noun.text.as_str()) && self.sees_a_name(0) && !self.sees(0, "near") {
            adjectives.push(std::mem::replace(&mut noun, self.name(WHAT)?));
        }
        noun.text = noun.text.replace("enemies", "enemy").trim_end_matches('s').to_owned();
        let of = self.after("of", Self::dotted)?;
        let mut from = self.after("to", Self::dotted)?;
        let within = self.after("within", Self::sum)?;
        if within.is_some() && from.is_none() {
            from = self.after("of", Self::dotted)?;
        }
        Ok(Pieces { adjectives, noun, of, within, from, condition: None })
    }
}
