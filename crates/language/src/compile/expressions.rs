//! Sums and conditions, and their types.

use super::{Compiler, Declared};
use crate::{
    Type, Value,
    code::{Chance, Op, Question, Stop},
    common::index_of,
    mistake::{Mistake, Result, Span},
    text::syntax::{self, Expression, Form, Literal, Name, Operator},
};

impl Compiler<'_> {
    pub(super) fn expect(&mut self, expression: &Expression, wanted: Type) -> Result<()> {
        let found = self.expression(expression, Some(wanted))?;
        self.convert(found, wanted, expression)
    }

    /// A piece will do for its side or its place, and 0 for a length.
    pub(super) fn convert(&mut self, found: Type, wanted: Type, expression: &Expression) -> Result<()> {
        match (found, wanted, &expression.form) {
            (Type::Piece | Type::Place, Type::Somewhere, _)
            | (Type::Number | Type::Length, Type::Amount, _) => {}
            (Type::Number, Type::Length, Form::Literal(Literal::Number(0.0))) => {}
            (Type::Piece, Type::Side, _) => self.emit(Op::Common(index_of("side"))),
            (Type::Piece, Type::Place, _) => {
                self.needs_map(&expression.span)?;
                self.emit(Op::Common(index_of("at")));
            }
            _ => self.same(found, wanted, &expression.span)?,
        }
        Ok(())
    }

    pub(super) fn same(&self, found: Type, wanted: Type, span: &Span) -> Result<()> {
        let help = match (found, wanted) {
            _ if found == wanted => return Ok(()),
            (Type::Number, Type::Length) => {
                Some("write 6\" for six inches. A number times a length is a length: score * 1\"")
            }
            (Type::Length, Type::Number) => Some("a length divided by 1\" is its number of inches"),
            (Type::Dice, _) | (Type::Number, Type::Dice) => Some(
                "dice give a number once they are rolled, as in `roll D6`. To see whether there are any, write `is not none`",
            ),
            (Type::Word(_), Type::Truth) => Some("to compare with several, write `is one of … or …`"),
            (Type::Number | Type::Length, Type::Truth) => Some("compare it with something, as in `> 0`"),
            (Type::Piece, Type::Truth) => Some("write `is not nobody` to see whether there is one"),
            (Type::Truth, Type::Number) => Some("write if(…, 1, 0) to count it"),
            _ => None,
        };
        let message = format!("expected {}, but this is {}", self.in_words(wanted), self.in_words(found));
        Err(Mistake { help: help.map(str::to_owned), ..Mistake::new(span, message) })
    }

    /// `hint` says which list a bare word is likely to be of.
    pub(super) fn expression(
        &mut self,
        Expression { form, span }: &Expression,
        hint: Option<Type>,
    ) -> Result<Type> {
        crate::mistake::room(
            self.program.code.len(),
            crate::limits::CODE,
            "instructions in the special rules of one battle",
            span,
        )?;
        let answer = |truth| {
            move |code: &mut Self| {
                code.emit(Op::Push(Value::Truth(truth)));
                Ok(())
            }
        };
        match form {
            Form::Literal(literal) => {
                let (of, value) = literal.typed().unwrap_or((Type::Piece, Value::Nothing));
                self.emit(Op::Push(value));
                return Ok(of);
            }
            Form::Name(name, given) => return self.named(name, given, hint),
            Form::Binary(operator, two) => {
                let left = self.expression(&two[0], None)?;
                return self.operation(*operator, left, &two[0].span, &two[1]);
            }
            Form::If(three) => {
                self.expect(&three[0], Type::Truth)?;
                let of = std::cell::Cell::new(Type::Number);
                let then = |code: &mut Self| {
                    code.expression(&three[1], hint).map(|found| {
                        let is_no_length = hint == Some(Type::Length)
                            && matches!(three[1].form, Form::Literal(Literal::Number(0.0)));
                        of.set(if is_no_length { Type::Length } else { found })
                    })
                };
                self.either(then, |code| code.expect(&three[2], of.get()))?;
                return Ok(of.get());
            }
            Form::Roll(dice, purpose) => return self.roll(dice, purpose.as_ref(), span),
            Form::Pool(three, purpose) => {
                self.may("roll dice", span)?;
                for (part, of) in three.iter().zip([Type::Number, Type::Dice, Type::Number]) {
                    self.expect(part, of)?;
                }
                if matches!(three[1].form, Form::Literal(Literal::Dice(dice)) if dice.count > 1) {
                    let help = "write pool(3, D6, 4) for three dice that each need 4 or more";
                    return Err(Mistake::new(&three[1].span, "expected one die").help(help));
                }
                return self.chance(Chance::Pool, purpose.as_ref()).map(|()| Type::Number);
            }
            Form::Draw(deck) => return self.draw(deck),
            Form::Search(search, name, pieces) => {
                return self.scoped(|code| code.search(*search, name, pieces, span));
            }
            Form::Sum(each, name, pieces) => return self.scoped(|code| code.sum(each, name, pieces)),
            Form::Among(all) => self.scoped(|code| {
                let of = code.expression(&all[0], None)?;
                let slot = code.keep(of, span)?;
                code.emit(Op::Push(Value::Truth(false)));
                all[1..].iter().try_for_each(|one| {
                    code.either(answer(true), |code| {
                        code.emit(Op::Load(slot));
                        code.operation(Operator::Equals, of, &all[0].span, one).map(drop)
                    })
                })
            })?,
            Form::Not(inner) => {
                self.expect(inner, Type::Truth)?;
                self.emit(Op::Not);
            }
            Form::And(two) => {
                self.expect(&two[0], Type::Truth)?;
                self.either(|code| code.expect(&two[1], Type::Truth), answer(false))?;
            }
            Form::Or(two) => {
                self.expect(&two[0], Type::Truth)?;
                self.either(answer(true), |code| code.expect(&two[1], Type::Truth))?;
            }
            Form::Within(three) => self.scoped(|code| {
                let mut slots = [0; 3];
                for (at, of) in [Type::Somewhere, Type::Length, Type::Somewhere].into_iter().enumerate() {
                    code.expect(&three[at], of)?;
                    slots[at] = code.keep(of, span)?;
                }
                code.within(slots, span)
            })?,
            Form::Ask(side, question, card) => self.scoped(|code| {
                code.may("ask anything", span)?;
                code.side_or_us(side.as_deref())?;
                let ask =
                    |code: &mut Self, card| code.phrase(question).map(|phrase| code.yes_or_no(phrase, card));
                let Some(card) = card else { return ask(code, None) };
                let side = code.keep(Type::Side, span)?;
                let card = code.may_hold(side, card)?;
                let if_it_may = |code: &mut Self| {
                    code.emit(Op::Load(side));
                    ask(code, Some(card))
                };
                code.either(if_it_may, answer(false))
            })?,
        }
        Ok(Type::Truth)
    }

    pub(super) fn side_or_us(&mut self, side: Option<&Expression>) -> Result<()> {
        match side {
            Some(side) => self.expect(side, Type::Side)?,
            None => self.emit(Op::Load(0)),
        }
        Ok(())
    }

    /// After the side that is asked, and the phrase's holes.
    fn yes_or_no(&mut self, phrase: u16, card: Option<u8>) {
        self.all([Op::Push(Value::Nothing); 2]);
        self.need(Question { card, ..Question::plain(Type::Truth, phrase) });
        self.stop(Stop::Commit);
    }

    pub(super) fn need(&mut self, question: Question) {
        self.program.questions.push(question);
        self.stop(Stop::Need(self.program.questions.len() as u16 - 1));
    }

    /// Whether what is in the first slot is within the second of the third. With no map, a player who chooses has
    /// measured it, and anywhere else they are asked.
    pub(super) fn within(&mut self, slots: [u8; 3], span: &Span) -> Result<()> {
        match self.context {
            _ if self.program.has_map => self.all(slots.map(Op::Load).into_iter().chain([Op::Within])),
            context if context.is_choice => self.emit(Op::Push(Value::Truth(true))),
            context if context.only_reads.is_some() => self.needs_map(span)?,
            _ => {
                self.all([0].into_iter().chain(slots).map(Op::Load));
                let phrase = self
                    .add_phrase(&["Is ", " within ", " of ", "?"], &[Type::Piece, Type::Length, Type::Piece]);
                self.yes_or_no(phrase, None);
            }
        }
        Ok(())
    }

    /// After its left-hand side.
    pub(super) fn operation(
        &mut self,
        operator: Operator,
        left: Type,
        span: &Span,
        right: &Expression,
    ) -> Result<Type> {
        use {Operator::*, Type::*};
        // `target is knights` asks what troop it is.
        if let (Equals | Differs, Piece, Form::Name(name, given)) = (operator, left, &right.form)
            && let Some((word, row)) = self
                .row_called(|word| word == name.text)
                .filter(|_| given.is_empty() && !self.is_a_name(&name.text))
        {
            self.all([Op::Read(word), Op::Push(row), Op::Binary(operator)]);
            return Ok(Truth);
        }
        let result = match (operator, left) {
            (Equals | Differs, _) | (Less | AtMost | More | AtLeast, Number | Length) => {
                self.expect(right, left).map(|()| Truth)?
            }
            (Plus | Minus, Number | Length) => self.expect(right, left).map(|()| left)?,
            (Plus | Minus | Times, Dice) | (Times, Length) | (Over, Number) => {
                self.expect(right, Number).map(|()| left)?
            }
            (Times, Number) | (Over, Length) => {
                let found = self.expression(right, None)?;
                self.convert(found, Amount, right)?;
                if found == left { Number } else { Length }
            }
            _ => return self.same(left, Number, span).map(|()| left),
        };
        self.emit(Op::Binary(operator));
        Ok(result)
    }

    pub(super) fn phrase(&mut self, phrase: &syntax::Phrase) -> Result<u16> {
        let holes =
            phrase.holes.iter().map(|hole| self.expression(hole, None)).collect::<Result<Vec<Type>>>()?;
        Ok(self.add_phrase(&phrase.words.iter().map(String::as_str).collect::<Vec<_>>(), &holes))
    }

    /// After the dice or the count. A roll that does not say what it is for is for its rule.
    pub(super) fn chance(&mut self, chance: Chance, purpose: Option<&syntax::Phrase>) -> Result<()> {
        let title = self.program.rules[usize::from(self.rule)].title.clone();
        let phrase = match purpose {
            Some(purpose) => self.phrase(purpose)?,
            None => self.add_phrase(&[&title], &[]),
        };
        self.stop(Stop::Chance(chance, phrase));
        Ok(())
    }

    fn roll(&mut self, dice: &Expression, purpose: Option<&syntax::Phrase>, span: &Span) -> Result<Type> {
        self.may("roll dice", span)?;
        if let Form::Name(name, _) = &dice.form
            && let Some(Declared::Lot(lot)) = self.declared(&name.text)
        {
            self.emit(Op::Push(Value::Nothing));
            return self.chance(Chance::Lot(lot), purpose).map(|()| self.program.lots[usize::from(lot)].of);
        }
        self.expect(dice, Type::Dice)?;
        self.chance(Chance::Dice, purpose).map(|()| Type::Number)
    }

    fn draw(&mut self, deck: &Name) -> Result<Type> {
        self.may("draw a card", &deck.span)?;
        let Some(Declared::Lot(lot)) = self.declared(&deck.text) else {
            let decks =
                self.declared.iter().filter(|(_, it)| matches!(it, Declared::Lot(_))).map(|(name, _)| name);
            return Err(Mistake::unknown(
                &deck.span,
                format!("there is no deck called `{}`", deck.typed),
                &deck.text,
                decks,
            ));
        };
        self.emit(Op::Push(Value::Nothing));
        let phrase = self.add_phrase(&[&format!("a {} card", deck.text.replace('_', " "))], &[]);
        self.stop(Stop::Chance(Chance::Lot(lot), phrase));
        Ok(self.program.lots[usize::from(lot)].of)
    }
}
