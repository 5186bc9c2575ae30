//! The lines of a block.

use super::{
    lines::{Cursor, Line},
    syntax::{Among, Choice, Deed, Expression, Form, Move, Operator, Statement},
};
use crate::mistake::{Mistake, Result};

pub const ASSIGNMENTS: [(&str, Option<Operator>); 5] = [
    ("=", None),
    ("+=", Some(Operator::Plus)),
    ("-=", Some(Operator::Minus)),
    ("*=", Some(Operator::Times)),
    ("/=", Some(Operator::Over)),
];

pub fn statements(lines: &[Line]) -> Result<Vec<Statement>> {
    let (mut read, mut rest) = (Vec::new(), lines);
    while let [line, after @ ..] = rest {
        let mut cursor = line.cursor();
        let deed = if cursor.takes("if") {
            let (deed, after) = branches(line, cursor, after)?;
            rest = after;
            deed
        } else {
            rest = after;
            statement(line, cursor)?
        };
        read.push(Statement { deed, span: line.span.clone() });
    }
    Ok(read)
}

/// An `if`, with any `else` among the lines after it, and the lines that are left.
fn branches<'a>(line: &Line, mut cursor: Cursor<'_>, mut rest: &'a [Line]) -> Result<(Deed, &'a [Line])> {
    const MOST_BRANCHES: usize = 40;
    let mut arms = vec![(cursor.expression()?, block(line, cursor)?, line.span.clone())];
    let mut otherwise = Vec::new();
    while let [line, after @ ..] = rest {
        let mut cursor = line.cursor();
        if !(cursor.takes("else") || cursor.takes("otherwise")) {
            break;
        }
        rest = after;
        crate::mistake::room(arms.len(), MOST_BRANCHES, "branches in one `if`", &line.span)?;
        match cursor.after("if", Cursor::expression)? {
            Some(condition) => arms.push((condition, block(line, cursor)?, line.span.clone())),
            None => {
                otherwise = block(line, cursor)?;
                break;
            }
        }
    }
    let (condition, then, _) = arms.remove(0);
    for (condition, then, span) in arms.into_iter().rev() {
        otherwise = vec![Statement { deed: Deed::If(condition, then, otherwise), span }];
    }
    Ok((Deed::If(condition, then, otherwise), rest))
}

/// What a line opens: the lines under it, or one statement after its `then`.
pub fn block(line: &Line, mut cursor: Cursor<'_>) -> Result<Vec<Statement>> {
    if (cursor.takes("then") || cursor.takes(":")) && cursor.peek().is_some() {
        return Ok(vec![Statement { deed: simple(line, cursor)?, span: line.span.clone() }]);
    }
    cursor.finish()?;
    statements(line.block()?)
}

fn statement(line: &Line, mut cursor: Cursor<'_>) -> Result<Deed> {
    if cursor.takes("for each") {
        if cursor.sees(0, "side") {
            return Ok(Deed::EachSide(cursor.name("side")?, block(line, cursor)?));
        }
        if !cursor.sees(1, ":") && cursor.takes("go") {
            return Ok(Deed::EachGo(block(line, cursor)?));
        }
        let (name, pieces) = cursor.named_pieces()?;
        return Ok(Deed::Each(name, Box::new(pieces), block(line, cursor)?));
    }
    if let Some(condition) = cursor.after("while", Cursor::expression)? {
        return Ok(Deed::While(condition, block(line, cursor)?));
    }
    if let Some(count) = cursor.after("repeat", Cursor::sum)? {
        cursor.take("times")?;
        return Ok(Deed::Repeat(count, block(line, cursor)?));
    }
    if cursor.sees(0, "else") || cursor.sees(0, "otherwise") {
        return Err(Mistake::new(&cursor.span(), "this `else` has no `if`").help("line it up with its `if`"));
    }
    simple(line, cursor)
}

/// A statement that opens no block, and any `if` after it.
fn simple(line: &Line, mut cursor: Cursor<'_>) -> Result<Deed> {
    let deed = cursor.deed()?;
    let condition = cursor.after("if", Cursor::expression)?;
    cursor.finish().and(line.has_no_block())?;
    Ok(match condition {
        Some(condition) => Deed::If(condition, vec![Statement { deed, span: line.span.clone() }], Vec::new()),
        None => deed,
    })
}

impl Cursor<'_> {
    fn deed(&mut self) -> Result<Deed> {
        if let Some(name) = self.after("let", |cursor| cursor.new_name("a name"))? {
            self.take("=")?;
            return Ok(Deed::Let(name, self.expression()?));
        }
        if let Some(condition) = self.after("require", Self::expression)? {
            let has_reason = self.takes("else") || self.takes("otherwise") || self.takes("because");
            return Ok(Deed::Require(condition, has_reason.then(|| self.phrase()).transpose()?));
        }
        if let Some(label) = self.after("odds", Self::phrase)? {
            return match label.holes.first() {
                Some(hole) => Err(Mistake::new(&hole.span, "the label of some odds cannot have braces")),
                None => Ok(Deed::Odds(label.words.concat())),
            };
        }
        let may_decline = self.takes("may choose");
        if may_decline || self.takes("choose") {
            let (choice, by) = (Box::new(self.choice()?), self.after("by", Self::dotted)?);
            return Ok(Deed::Choose { choice, by, asking: self.after("asking", Self::phrase)?, may_decline });
        }
        match () {
            () if self.takes("say") => self.phrase().map(Deed::Say),
            () if self.sees_a_name(1) && self.takes("play") => self.play(),
            () if self.sees(2, ".") && self.takes("seal") => Ok(Deed::Seal {
                secret: self.dotted()?,
                condition: self.after("where", Self::expression)?.map(Box::new),
                asking: self.after("asking", Self::phrase)?,
            }),
            () if self.takes("give the go to") => self.expression().map(Deed::GiveGo),
            () if self.takes("as usual") => Ok(Deed::AsUsual),
            () if self.takes("stop") => Ok(Deed::Stop),
            () if self.sees(0, "for") => {
                Err(Mistake::new(&self.span(), "write `for each`, on a line of its own"))
            }
            () if self.sees(0, "roll") || self.sees(0, "draw") => {
                let help = "write `let score = roll D6`, or `if roll D6 >= 4`";
                Err(Mistake::new(&self.span(), "nothing is done with this result").help(help))
            }
            () => self.assignment_or_verb(),
        }
    }

    fn play(&mut self) -> Result<Deed> {
        let (phase, who) = (self.new_name("a phase")?, self.after("for", Self::dotted)?.map(Box::new));
        let actions = self.after("with", Self::sum)?.map(Box::new);
        if actions.is_some() && !self.takes("action") {
            self.take("actions")?;
        }
        Ok(Deed::Play { phase, who, actions })
    }

    /// After the word `move`.
    fn moves(&mut self) -> Result<Move> {
        let mover = self.after("of", Self::dotted)?;
        self.take("up to").map_err(|mistake| mistake.help("write it as `spot: move up to 6\"`"))?;
        let reach = self.sum()?;
        let (keeping, turning) = (self.after("keeping", Self::dotted)?, self.after("turning", Self::dotted)?);
        Ok(Move { mover, reach, keeping, turning })
    }

    fn assignment_or_verb(&mut self) -> Result<Deed> {
        let is_bare = !self.sees(1, "(") && !self.sees(1, ".");
        let Expression { form, span } = self.dotted()?;
        if let Some(&(_, operator)) = ASSIGNMENTS.iter().find(|(sign, _)| self.takes(sign)) {
            return Ok(Deed::Assign(Expression { form, span }, operator, self.expression()?));
        }
        // In `win if(a, us, them)` the `if` is a value, and no condition of the line.
        let has_values = self.peek().is_some() && (!self.sees(0, "if") || self.clone().expression().is_ok());
        match form {
            Form::Name(name, _) if is_bare && has_values => Ok(Deed::Do(name, self.list(Self::expression)?)),
            Form::Name(name, given) => Ok(Deed::Do(name, given)),
            _ => Err(Mistake::new(&span, "this line does nothing")),
        }
    }

    /// "meal: fallen enemy within 1″".
    pub fn choice(&mut self) -> Result<Choice> {
        let name = self.new_name("a name for what is chosen")?;
        self.take(":")
            .map_err(|mistake| mistake.help("write a name and then what it is, as in `target: enemy`"))?;
        let among = if self.takes("place") {
            let near = |cursor: &mut Self| {
                let reach = cursor.sum()?;
                cursor.take("of")?;
                Ok(Box::new([reach, cursor.dotted()?]))
            };
            Among::Places(self.after("within", near)?)
        } else if self.takes("move") {
            Among::Moves(Box::new(self.moves()?))
        } else if self.takes("number from") {
            let least = self.sum()?;
            self.take("to")?;
            Among::Numbers(Box::new([least, self.sum()?]))
        } else if self.takes("one of") {
            let mut words = vec![self.new_name("a word")?];
            while self.takes("or") || !self.sees(2, ":") && self.takes(",") {
                words.push(self.new_name("a word")?);
            }
            Among::Words(words)
        } else {
            Among::Pieces(Box::new(self.pieces()?))
        };
        Ok(Choice { name, among, condition: self.after("where", Self::expression)? })
    }
}
