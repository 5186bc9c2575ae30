//! The lines of a block.

use super::{Compiler, Declared};
use crate::{
    Role, Type, Value,
    code::{Holder, Op, Stop},
    limits,
    mistake::{Mistake, Result, Span, room},
    text::syntax::{Among, Deed, Expression, Form, Name, Operator, Pieces, Search, Statement},
};

impl Compiler<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) -> Result<()> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    fn block(&mut self, statements: &[Statement]) -> Result<()> {
        self.scoped(|code| code.statements(statements))
    }

    /// The opening lines that only look, which decide whether an action or a replacement applies. Returns the rest.
    pub(super) fn conditions<'s>(&mut self, body: &'s [Statement]) -> Result<&'s [Statement]> {
        let has_map = self.program.has_map;
        let (conditions, rest) =
            body.split_at(body.iter().take_while(|statement| statement.only_looks(has_map)).count());
        self.statements(conditions)?;
        self.stop(Stop::Commit);
        Ok(rest)
    }

    fn statement(&mut self, Statement { deed, span }: &Statement) -> Result<()> {
        self.at_line(span)?;
        match deed {
            Deed::Let(name, value) => {
                let of = self.expression(value, None)?;
                let slot = self.local(name, of, true)?;
                self.emit(Op::Store(slot));
            }
            Deed::Assign(target, operator, value) => {
                self.scoped(|code| code.assign(target, *operator, value))?
            }
            Deed::If(condition, then, otherwise) => {
                self.expect(condition, Type::Truth)?;
                self.either(|code| code.block(then), |code| code.block(otherwise))?;
            }
            Deed::Each(name, pieces, body) => {
                self.each(name, pieces, true, |code, _| code.statements(body))?
            }
            Deed::EachSide(name, body) => self.each_side(name, |code, _| code.block(body))?,
            Deed::While(condition, body) => {
                self.may("repeat anything", span)?;
                self.repeating(|code| code.expect(condition, Type::Truth), |code| code.block(body))?;
            }
            Deed::Repeat(count, body) => self.scoped(|code| {
                code.may("repeat anything", span)?;
                code.expect(count, Type::Number)?;
                let left = code.keep(Type::Number, span)?;
                let is_more = |code: &mut Self| {
                    code.add_to(left, -1.0);
                    code.all([Op::Load(left), Op::Push(Value::real(0.0)), Op::Binary(Operator::AtLeast)]);
                    Ok(())
                };
                code.repeating(is_more, |code| code.block(body))
            })?,
            Deed::Require(condition, reason) => {
                self.expect(condition, Type::Truth)?;
                self.either(
                    |_| Ok(()),
                    |code| {
                        let phrase = reason.as_ref().map(|reason| code.phrase(reason)).transpose()?;
                        code.stop(Stop::Refuse(phrase));
                        Ok(())
                    },
                )?;
            }
            Deed::Say(phrase) => {
                self.may("say anything", span)?;
                let phrase = self.phrase(phrase)?;
                self.stop(Stop::Say(phrase));
            }
            Deed::Odds(label) => self.odds(label, span)?,
            Deed::Choose { choice, by, asking, may_decline } => {
                self.may("ask anything", span)?;
                let title = self.program.rules[usize::from(self.rule)].title.clone();
                // A piece may have nowhere to go, so a move can always be declined.
                let may_decline = *may_decline || matches!(choice.among, Among::Moves(_));
                self.choice(choice, by.as_ref(), asking.as_ref(), may_decline, &title)?;
                self.stop(Stop::Commit);
            }
            Deed::Seal { secret, condition, asking } => {
                self.seal(secret, condition.as_deref(), asking.as_ref())?
            }
            Deed::Do(name, given) => self.verb(name, given, span)?,
            Deed::Play { phase, who, actions } => {
                self.play(phase, who.as_deref(), actions.as_deref(), span)?
            }
            Deed::GiveGo(side) => {
                self.expect(side, Type::Side)?;
                self.give_go(span)?;
            }
            Deed::EachGo(body) => self.each_side(&Name::implied("", span), |code, side| {
                code.emit(Op::Load(side));
                code.give_go(span).and_then(|()| code.block(body))
            })?,
            Deed::AsUsual => {
                let word = self
                    .context
                    .replaces
                    .ok_or_else(|| Mistake::new(span, "`as usual` belongs under `instead of` a step"))?;
                (1..=self.program.signs[usize::from(word)].takes.len() as u8)
                    .for_each(|slot| self.emit(Op::Load(slot)));
                self.stop(Stop::Usual(word));
            }
            Deed::Stop => self.stop(Stop::End),
        }
        Ok(())
    }

    /// Runs `body` for each side, which it is given the slot of.
    fn each_side(&mut self, name: &Name, body: impl FnOnce(&mut Self, u8) -> Result<()>) -> Result<()> {
        self.scoped(|code| {
            code.emit(Op::Push(Value::Side(engine::Side::First)));
            let (side, again) = (code.local(name, Type::Side, false)?, code.here());
            code.emit(Op::Store(side));
            room(code.context.searches, limits::SEARCHES + 1, "loops one within another", &name.span)?;
            code.context.searches += usize::from(code.context.only_reads.is_some());
            code.cost.searches = code.cost.searches.max(code.context.searches);
            body(code, side)?;
            code.all([
                Op::Load(side),
                Op::Push(Value::Side(engine::Side::First)),
                Op::Binary(Operator::Equals),
            ]);
            let done = code.jump(Op::JumpUnless);
            code.all([Op::Push(Value::Side(engine::Side::Second)), Op::Jump(again)]);
            code.land(done);
            Ok(())
        })
    }

    pub(super) fn all(&mut self, ops: impl IntoIterator<Item = Op>) {
        ops.into_iter().for_each(|op| self.emit(op));
    }

    pub(super) fn add_to(&mut self, slot: u8, amount: f64) {
        self.all([
            Op::Load(slot),
            Op::Push(Value::real(amount)),
            Op::Binary(Operator::Plus),
            Op::Store(slot),
        ]);
    }

    /// One or the other, by the condition that has just been worked out.
    pub(super) fn either<T>(
        &mut self,
        then: impl FnOnce(&mut Self) -> Result<T>,
        otherwise: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<T> {
        let unless = self.jump(Op::JumpUnless);
        let result = then(self)?;
        let past = self.jump(Op::Jump);
        self.land(unless);
        otherwise(self)?;
        self.land(past);
        Ok(result)
    }

    pub(super) fn repeating(
        &mut self,
        condition: impl FnOnce(&mut Self) -> Result<()>,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let again = self.here();
        condition(self)?;
        let done = self.jump(Op::JumpUnless);
        body(self)?;
        self.emit(Op::Jump(again));
        self.land(done);
        Ok(())
    }

    fn odds(&mut self, label: &str, span: &Span) -> Result<()> {
        let (outcomes, first) = match &mut self.outcomes {
            Some(own) => (own, 0),
            None if self.is_in_a_step => (&mut self.program.outcomes, limits::OUTCOMES),
            None => return Err(Mistake::new(span, "`odds` belongs in an action, or in a `step`")),
        };
        let index = outcomes.iter().position(|known| known == label).unwrap_or(outcomes.len());
        room(index, limits::OUTCOMES, "labels of odds in an action, or in all the steps", span)?;
        outcomes.extend((index == outcomes.len()).then(|| label.to_owned()));
        self.stop(Stop::Outcome((first + index) as u8));
        Ok(())
    }

    fn verb(&mut self, name: &Name, given: &[Expression], span: &Span) -> Result<()> {
        if let ("shuffle", [Expression { form: Form::Name(deck, _), .. }]) = (&*name.text, given)
            && let Some(Declared::Lot(lot)) = self.declared(&deck.text)
        {
            return self.may("shuffle a deck", span).map(|()| self.stop(Stop::Shuffle(lot)));
        }
        if let ("reveal", [secret]) = (&*name.text, given)
            && !self.program.secrets.is_empty()
        {
            return self.reveal(secret);
        }
        let doable = self.signs().filter(|(_, sign)| matches!(sign.role, Role::Verb | Role::Step));
        let Some((word, sign)) = doable.clone().find(|(_, sign)| sign.name == name.text) else {
            let known = doable
                .map(|(_, sign)| sign.name)
                .chain(["say", "require", "let", "choose", "stop", "while", "repeat"]);
            let mistake = Mistake::unknown(
                &name.span,
                format!("`{}` is not something that can be done", name.typed),
                &name.text,
                known,
            );
            let is_a_value = self.named(name, given, None).is_ok();
            return Err(if is_a_value {
                mistake.help("to set it, write `=` and its new value")
            } else {
                mistake
            });
        };
        self.may("do anything", span)?;
        if sign.role == Role::Step && self.context.has_a_die {
            return Err(Mistake::new(
                &name.span,
                format!("`{}` cannot begin while a die is in hand", name.text),
            )
            .help("set a mark here, and act on it `after` the step that the die is for"));
        }
        if self.context.replaces == Some(word) && given.is_empty() && !sign.takes.is_empty() {
            return Err(Mistake::new(&name.span, "to take this step as the game does, write `as usual`"));
        }
        self.arguments(&sign, name, given, None)?;
        self.stop(if self.context.replaces == Some(word) { Stop::Usual(word) } else { Stop::Act(word) });
        Ok(())
    }

    fn assign(&mut self, target: &Expression, operator: Option<Operator>, value: &Expression) -> Result<()> {
        let fixed = |help: &str| Err(Mistake::new(&target.span, "this cannot be set").help(help));
        let Form::Name(name, given) = &target.form else { return fixed("put a name before the `=`") };
        let local =
            self.locals.iter().rposition(|local| local.name == name.text).filter(|_| given.is_empty());
        let word = self.signs().find(|(_, sign)| sign.name == name.text);
        let store = word.filter(|(_, sign)| sign.role == Role::Store).map(|(word, _)| usize::from(word));
        // What it is of is worked out once, and kept for the reading and the writing.
        let (of, holders, read, write) = match (local, self.declared(&name.text), store) {
            (Some(slot), ..) if self.locals[slot].may_be_set => {
                (self.locals[slot].of, 0, Op::Load(slot as u8), Op::Store(slot as u8))
            }
            (Some(_), ..) => return fixed("only a counter, or a name that `let` gave, can change"),
            _ if name.text == "die" && self.context.has_a_die => {
                (Type::Number, 0, Op::Die, Op::Stop(Stop::SetDie))
            }
            (_, Some(Declared::Counter(counter)), _) => {
                self.holder(counter, name, given, None)?;
                (
                    self.program.counters[usize::from(counter)].of,
                    1,
                    Op::Counter(counter),
                    Op::Stop(Stop::SetCounter(counter)),
                )
            }
            (_, None, Some(word)) => {
                let sign = self.program.signs[word];
                self.arguments(&sign, name, given, None)?;
                (
                    sign.gives.unwrap_or(Type::Number),
                    sign.takes.len(),
                    Op::Read(word as u8),
                    Op::Stop(Stop::Act(word as u8)),
                )
            }
            _ => {
                let first_time = |mistake: Mistake| match mistake.help {
                    None if given.is_empty() => {
                        mistake.help(format!("to give something a name, write `let {} = …`", name.text))
                    }
                    _ => mistake,
                };
                self.named(name, given, None).map_err(first_time)?;
                let is_quantity =
                    word.is_some_and(|(_, sign)| matches!(sign.role, Role::Quantity | Role::Permission));
                let change = format!("write a rule of its own that begins `change {}`", name.text);
                return fixed(if is_quantity {
                    &change
                } else {
                    "for a value that changes in play, declare a `counter` or a `mark`"
                });
            }
        };
        if matches!(write, Op::Stop(_)) {
            self.may("set anything but its own names", &target.span)?;
        }
        if let Some(operator) = operator {
            let slots = (0..holders).map(|_| self.keep(of, &target.span)).collect::<Result<Vec<u8>>>()?;
            (0..2).for_each(|_| self.all(slots.iter().rev().map(|&slot| Op::Load(slot))));
            self.emit(read);
            let result = self.operation(operator, of, &target.span, value)?;
            self.same(result, of, &value.span)?;
        } else {
            self.expect(value, of)?;
        }
        self.emit(write);
        Ok(())
    }

    /// Works out what a counter is on. `first` is the type of that, if it already has been.
    pub(super) fn holder(
        &mut self,
        counter: u8,
        name: &Name,
        given: &[Expression],
        first: Option<Type>,
    ) -> Result<()> {
        let (holder, text) = (self.program.counters[usize::from(counter)].holder, &name.text);
        let wanted = if holder == Holder::Side { Type::Side } else { Type::Piece };
        let whose = |whose: &str, help: String| {
            Err(Mistake::new(&name.span, format!("`{text}` is on {whose}")).help(help))
        };
        match (holder, given, first) {
            (Holder::Table, [], _) => {
                self.emit(Op::Push(Value::real(0.0)));
                Ok(())
            }
            (Holder::Table, ..) => whose("the table", format!("write `{text}` alone")),
            (Holder::Pair, [one, other], _) => {
                match first {
                    Some(first) => self.convert(first, wanted, one)?,
                    None => self.expect(one, wanted)?,
                }
                self.expect(other, wanted).map(|()| self.emit(Op::Pair))
            }
            (Holder::Pair, ..) => whose("a pair", format!("name both, as in `{text}(attacker, defender)`")),
            (_, [one], Some(first)) => self.convert(first, wanted, one),
            (_, [one], None) => self.expect(one, wanted),
            (Holder::Side, ..) => whose("a side", format!("say which, as in `us.{text}`")),
            _ => whose(
                "a piece",
                format!("say which, as in `{}.{text}`, or declare it `on table`", self.subject_name()),
            ),
        }
    }
}

impl Statement {
    /// With no map, `within` asks the players.
    pub(super) fn only_looks(&self, has_map: bool) -> bool {
        let (all, looks) = (
            |block: &[Statement]| block.iter().all(|it| it.only_looks(has_map)),
            |it: &Expression| it.only_looks(has_map),
        );
        match &self.deed {
            Deed::Let(_, value) => looks(value),
            Deed::Require(condition, reason) => {
                looks(condition) && reason.iter().flat_map(|reason| &reason.holes).all(looks)
            }
            Deed::If(condition, then, otherwise) => looks(condition) && all(then) && all(otherwise),
            Deed::Each(_, pieces, body) => pieces.only_looks(has_map) && all(body),
            _ => false,
        }
    }
}

impl Pieces {
    fn only_looks(&self, has_map: bool) -> bool {
        let parts = [&self.of, &self.within, &self.from, &self.condition];
        (has_map || self.within.is_none()) && parts.into_iter().flatten().all(|part| part.only_looks(has_map))
    }
}

impl Expression {
    fn only_looks(&self, has_map: bool) -> bool {
        let all = |parts: &[Expression]| parts.iter().all(|part| part.only_looks(has_map));
        match &self.form {
            Form::Literal(_) => true,
            Form::Name(_, given) | Form::Among(given) => all(given),
            Form::Not(inner) => inner.only_looks(has_map),
            Form::Binary(_, two) | Form::And(two) | Form::Or(two) => all(&two[..]),
            Form::If(three) => all(&three[..]),
            Form::Within(three) => has_map && all(&three[..]),
            Form::Search(search, _, pieces) => *search != Search::Random && pieces.only_looks(has_map),
            Form::Sum(each, _, pieces) => each.only_looks(has_map) && pieces.only_looks(has_map),
            Form::Roll(..) | Form::Pool(..) | Form::Draw(_) | Form::Ask(..) => false,
        }
    }
}
