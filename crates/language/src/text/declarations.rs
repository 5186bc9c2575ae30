//! The lines at the margin.

use super::{
    lexer::Kind,
    lines::{Cursor, Line},
    statements::{block, statements},
    syntax::{
        Constant, Declaration, Deed, Expression, Form, Hook, Literal, Name, Operator, Parameter, Period,
        Secrets, Statement, Usage,
    },
};
use crate::{
    limits,
    mistake::{Mistake, Result, room},
};

const OPENERS: [&str; 22] = [
    "number", "counter", "mark", "die", "deck", "column", "row", "set", "phase", "action", "when", "before",
    "after", "instead", "change", "each", "step", "value", "kind", "ground", "cards", "secret",
];

pub fn declaration(line: &Line) -> Result<Declaration> {
    let mut cursor = line.cursor();
    let is_shown = !cursor.takes("quiet");
    let opener = cursor.name("a word such as `action`, `when`, `change` or `number`")?;
    let declaration = match opener.text.as_str() {
        "when" | "after" => return hook(line, cursor, Hook::After),
        "before" => return hook(line, cursor, Hook::Before),
        "instead" => return cursor.take("of").and_then(|()| hook(line, cursor, Hook::Instead)),
        "change" => return change(line, cursor),
        "action" => return action(line, cursor),
        "column" | "row" | "kind" | "ground" => return table(line, cursor, &opener),
        "step" | "value" => return word(line, cursor, opener.text == "step"),
        "each" => {
            cursor.take("turn")?;
            let name = Name::implied(crate::whole::TURN, &line.span);
            return Ok(Declaration::Step { name, takes: Vec::new(), body: block(line, cursor)? });
        }
        "cards" => Declaration::Cards(cursor.items()?),
        "number" => cursor.number()?,
        "counter" | "mark" => cursor.counter(opener.text == "mark", is_shown)?,
        "die" | "deck" => {
            let name = cursor.new_name("a name")?;
            Declaration::Lot { name, items: cursor.items()?, is_deck: opener.text == "deck" }
        }
        "set" => cursor.set()?,
        "phase" => {
            let name = cursor.new_name("a name for the phase")?;
            cursor.take("after")?;
            Declaration::Phase { name, after: cursor.name("the phase that it follows")? }
        }
        "secret" if !["counter", "mark", "deck", "die"].iter().any(|word| cursor.sees(0, word)) => {
            cursor.secret()?
        }
        "secret" | "hidden" => {
            let help = "write `quiet` to keep one off the table and out of the log. A whole game can have `secret plan = hold, advance`";
            return Err(
                Mistake::new(&opener.span, "a rule's counters and cards are open to both sides").help(help)
            );
        }
        word => {
            let message = format!("a line at the margin cannot begin with `{}`", opener.typed);
            let help = engine::nearest(word, OPENERS).map_or_else(
                || {
                    "if it belongs to the action, `when` or `change` above, begin it with two spaces"
                        .to_owned()
                },
                |meant| format!("did you mean `{meant}`?"),
            );
            return Err(Mistake::new(&opener.span, message).help(help));
        }
    };
    cursor.finish().and(line.has_no_block()).map(|()| declaration)
}

fn hook(line: &Line, mut cursor: Cursor<'_>, kind: Hook) -> Result<Declaration> {
    let on = cursor.name("the name of a moment or a step")?;
    let guard = cursor.after("if", Cursor::expression)?;
    let mut body = block(line, cursor)?;
    if let Some(guard) = guard {
        body.insert(0, Statement { deed: Deed::Require(guard, None), span: line.span.clone() });
    }
    Ok(Declaration::Hook { kind, on, body })
}

/// `change x to 1 if …`, `change x by 1 if …`, or a block.
fn change(line: &Line, mut cursor: Cursor<'_>) -> Result<Declaration> {
    let on = cursor.name("the name of a quantity or a permission")?;
    let statement = |deed| Statement { deed, span: line.span.clone() };
    let operator =
        [("to", None), ("by", Some(Operator::Plus))].into_iter().find(|(word, _)| cursor.takes(word));
    let value =
        operator.map(|(_, operator)| cursor.expression().map(|value| (operator, value))).transpose()?;
    let condition = cursor.after("if", Cursor::expression)?;
    let mut body = match value {
        Some((operator, value)) => {
            cursor.finish().and(line.has_no_block())?;
            let itself = Expression { form: Form::Name(on.clone(), Vec::new()), span: on.span.clone() };
            vec![statement(Deed::Assign(itself, operator, value))]
        }
        None => block(line, cursor)?,
    };
    if let Some(condition) = condition {
        body = vec![statement(Deed::If(condition, body, Vec::new()))];
    }
    Ok(Declaration::Hook { kind: Hook::Change, on, body })
}

fn action(line: &Line, mut cursor: Cursor<'_>) -> Result<Declaration> {
    let mut name = cursor.name("a name for the action")?;
    while let Ok(more) = cursor.name("") {
        (name.text, name.typed) =
            (format!("{}_{}", name.text, more.text), format!("{} {}", name.typed, more.typed));
        name.span.end = more.span.end;
    }
    let example = |mistake: Mistake| {
        mistake.help("write it as: action Shove (bully: own piece, victim: enemy) instead of …")
    };
    cursor.take("(").map_err(example)?;
    let choices = cursor.list(Cursor::choice)?;
    room(choices.len() - 1, limits::CHOICES, "choices in an action", &name.span)?;
    cursor.take(")")?;
    let usage = match () {
        () if cursor.takes("instead of") || cursor.takes("in") => Usage::UsesItUp,
        () if cursor.takes("during") => Usage::OnceAPhase,
        () if cursor.takes("freely during") => Usage::Freely,
        () => return Err(cursor.expected("`instead of`, `in` or `during`, to say when it is done")),
    };
    let mut openings = vec![cursor.name("when it is done")?];
    while cursor.takes("or") || cursor.takes(",") {
        openings.push(cursor.name("another phase")?);
    }
    let card = cursor.card()?;
    // A move is something done, with no line to say so.
    let is_only_a_move = line.under.is_empty()
        && cursor.peek().is_none()
        && choices.iter().any(|choice| matches!(choice.among, super::syntax::Among::Moves(_)));
    let body = if is_only_a_move { Vec::new() } else { block(line, cursor)? };
    Ok(Declaration::Action { name, choices, openings, usage, card, body })
}

/// A step or a value of the file's own.
fn word(line: &Line, mut cursor: Cursor<'_>, is_step: bool) -> Result<Declaration> {
    let name = cursor.new_name("a name")?;
    let takes = cursor.after("(", |cursor| {
        let takes = cursor.list(Cursor::parameter)?;
        room(takes.len() - 1, limits::CHOICES, "names in these brackets", &name.span)?;
        cursor.take(")").map(|()| takes)
    })?;
    let takes = takes.unwrap_or_default();
    if is_step {
        return Ok(Declaration::Step { name, takes, body: block(line, cursor)? });
    }
    cursor.take("=")?;
    let first = cursor.expression()?;
    cursor.finish()?;
    Ok(Declaration::Value { name, takes, first, body: statements(&line.under)? })
}

fn table(line: &Line, mut cursor: Cursor<'_>, opener: &Name) -> Result<Declaration> {
    let name = cursor.new_name("a name")?;
    let table = match opener.text.as_str() {
        "row" | "column" => cursor.take("of").and_then(|()| cursor.name("the name of a table"))?,
        noun => Name::implied(&format!("{noun}s"), &opener.span),
    };
    let usual =
        (opener.text == "column").then(|| cursor.take("=").and_then(|()| cursor.constant())).transpose()?;
    cursor.finish()?;
    let mut cells = Vec::new();
    for line in &line.under {
        let mut cursor = line.cursor();
        cells.extend(cursor.list(Cursor::cell)?);
        cursor.finish().and(line.has_no_block())?;
    }
    Ok(match usual {
        Some(usual) => Declaration::Column { name, table, usual, cells },
        None => Declaration::Row { name, table, cells },
    })
}

impl Cursor<'_> {
    fn parameter(&mut self) -> Result<Parameter> {
        let name = self.new_name("a name")?;
        self.take(":")
            .map_err(|mistake| mistake.help("write a name and then what it is, as in `victim: piece`"))?;
        Ok([name, self.name("what it is, such as `piece` or `number`")?])
    }

    fn cell(&mut self) -> Result<(Name, Constant)> {
        let name = self.name("a name")?;
        self.take("=")?;
        Ok((name, self.constant()?))
    }

    fn constant(&mut self) -> Result<Constant> {
        let start = self.span().start;
        let sign = if self.takes("-") { -1.0 } else { 1.0 };
        self.takes("+");
        let literal = match self.plain_literal() {
            Some(Literal::Number(number)) => Literal::Number(sign * number),
            Some(Literal::Length(inches)) => Literal::Length(sign * inches),
            _ if sign < 0.0 => {
                return Err(Mistake::new(&(start..self.end), "only a number can be less than 0"));
            }
            Some(Literal::Dice(dice)) if self.sees(0, "+") || self.sees(0, "-") => {
                let Constant { literal, span } = self.constant()?;
                match literal {
                    Literal::Number(bonus)
                        if bonus.fract() == 0.0 && bonus.abs() <= engine::Dice::MOST_BONUS.into() =>
                    {
                        Literal::Dice(dice.plus(bonus as i8))
                    }
                    _ => {
                        return Err(Mistake::new(
                            &span,
                            "dice can have a whole number up to 20 added or taken away",
                        ));
                    }
                }
            }
            Some(literal) => literal,
            None if matches!(self.peek(), Some(Kind::Text(_))) => {
                Literal::Text(self.phrase()?.words.concat())
            }
            None => Literal::Word(self.name("a number, a length, dice, `yes` or `no`")?.text),
        };
        Ok(Constant { literal, span: start..self.end })
    }

    fn number(&mut self) -> Result<Declaration> {
        let name = self.new_name("a name for the number")?;
        self.take("=")?;
        let value = self.constant()?;
        let range = self.after("from", |cursor| {
            let least = cursor.constant()?;
            cursor.take("to")?;
            Ok([least, cursor.constant()?])
        })?;
        Ok(Declaration::Number { name, value, range })
    }

    fn counter(&mut self, is_mark: bool, is_shown: bool) -> Result<Declaration> {
        let name = self.new_name("a name")?;
        let literal = if is_mark { Literal::Truth(false) } else { Literal::Number(0.0) };
        let start = self.after("=", Self::constant)?.unwrap_or(Constant { literal, span: name.span.clone() });
        let (holder, lasts) = self.keeping()?;
        Ok(Declaration::Counter { name, start, holder, lasts, is_shown })
    }

    fn secret(&mut self) -> Result<Declaration> {
        let name = self.new_name("a name")?;
        let options = match self.after("from", Self::constant)? {
            Some(least) => Secrets::Numbers([least, self.take("to").and_then(|()| self.constant())?]),
            None => {
                self.take("=").map_err(|mistake| {
                    mistake.help("write `secret plan = hold, advance` or `secret bid from 0 to 5`")
                })?;
                Secrets::Words(self.list(|cursor| cursor.new_name("a word"))?)
            }
        };
        let (holder, lasts) = self.keeping()?;
        Ok(Declaration::Secret { name, options, holder, lasts })
    }

    /// What a counter is on, and for how long.
    fn keeping(&mut self) -> Result<(Option<Name>, Option<Period>)> {
        let holder = self.after("on", |cursor| {
            let _ = cursor.takes("each") || cursor.takes("the");
            cursor.name("`piece`, `side` or `table`")
        })?;
        let lasts = self.after("for", |cursor| {
            let _ = cursor.takes("this") || cursor.takes("one") || cursor.takes("the") || cursor.takes("a");
            let periods = [("phase", Period::Phase), ("go", Period::Go), ("turn", Period::Turn)];
            let period = periods.into_iter().find(|(word, _)| cursor.takes(word));
            period.map(|(_, period)| period).ok_or_else(|| cursor.expected("`phase`, `go` or `turn`"))
        })?;
        Ok((holder, lasts))
    }

    /// The faces of a die, or the cards of a deck.
    fn items(&mut self) -> Result<Vec<Constant>> {
        self.take("=")?;
        let mut items = Vec::new();
        let times = |cursor: &mut Self| {
            let item = cursor.constant()?;
            match cursor.after("*", Self::constant)? {
                None => Ok((item, 1)),
                Some(Constant { literal: Literal::Number(count @ 1.0..), .. }) => Ok((item, count as usize)),
                Some(Constant { span, .. }) => Err(Mistake::new(&span, "expected how many there are")),
            }
        };
        for (item, count) in self.list(times)? {
            room(items.len() + count - 1, limits::THINGS, "faces or cards", &item.span)?;
            items.extend(vec![item; count]);
        }
        Ok(items)
    }

    fn set(&mut self) -> Result<Declaration> {
        let mut path = vec![self.name("the key of a house rule")?];
        while let Some(key) = self.after(".", |cursor| cursor.name("a key"))? {
            path.push(key);
        }
        self.take("=")?;
        Ok(Declaration::Set { path, value: self.constant()? })
    }
}
