//! What a name means. A file's own names come before the game's, so that a word which a later version adds breaks no file.

use super::{
    Compiler, Declared,
    declarations::{columns_of, value_of},
};
use crate::{
    Role, Sign, Type, Value,
    code::Op,
    common::{COMMON, index_of},
    mistake::{Mistake, Result},
    text::syntax::{Expression, Name},
};

impl Compiler<'_> {
    pub(super) fn declared(&self, name: &str) -> Option<Declared> {
        self.declared.iter().rfind(|(known, _)| known == name).map(|&(_, declared)| declared)
    }

    /// The slot of the piece that the routine is about, if it is about one.
    pub(super) fn subject(&self) -> Option<u8> {
        self.locals.get(1).filter(|first| first.of == Type::Piece && !first.name.is_empty()).map(|_| 1)
    }

    pub(super) fn subject_name(&self) -> &str {
        self.subject().map_or(self.dialect.noun, |slot| &self.locals[usize::from(slot)].name)
    }

    pub(super) fn named(&mut self, name: &Name, given: &[Expression], hint: Option<Type>) -> Result<Type> {
        if given.is_empty()
            && let Some(of) = self.alone(&name.text, hint)
        {
            return Ok(of);
        }
        let first = given.first().map(|first| self.expression(first, None)).transpose()?;
        if let Some(Declared::Counter(counter)) = self.declared(&name.text) {
            self.holder(counter, name, given, first)?;
            self.emit(Op::Counter(counter));
            return Ok(self.program.counters[usize::from(counter)].of);
        }
        let is_own = self.declared(&name.text).is_some();
        let sign = self.readable().find(|(_, sign)| sign.name == name.text).filter(|_| !is_own);
        let is_declared = matches!(sign, Some((Op::Read(word), _)) if word >= self.program.natives);
        let is_cell =
            given.len() == 1 && !is_declared && (sign.is_none() || matches!(first, Some(Type::Word(_))));
        // A whole game's statistics are among its own names.
        let may_be_cell = is_cell || self.is_whole && given.len() == 1 && !is_declared;
        if let Some(of) = first.filter(|_| may_be_cell).and_then(|first| self.cell(first, &name.text)) {
            return Ok(of);
        }
        match sign {
            Some((op, sign)) if !is_cell => self.read(op, &sign, name, given, first),
            _ if given.is_empty()
                && let Some((of, word)) = self.word_called(&name.text) =>
            {
                self.emit(Op::Push(word));
                Ok(of)
            }
            _ => Err(self.unknown(name, first, hint)),
        }
    }

    /// A name that is given nothing.
    fn alone(&mut self, name: &str, hint: Option<Type>) -> Option<Type> {
        let hinted = || {
            let Type::Word(list) = hint? else { return None };
            Some((Type::Word(list), self.program.lists[usize::from(list)].find(name)?))
        };
        let (of, op) =
            match (self.locals.iter().rposition(|local| local.name == name), self.declared(name), hinted()) {
                (Some(slot), ..)
                    if hint.is_none_or(|hint| hint == self.locals[slot].of) || hinted().is_none() =>
                {
                    (self.locals[slot].of, Op::Load(slot as u8))
                }
                (_, _, Some((of, value))) | (_, Some(Declared::Number(of, value)), _) => {
                    (of, Op::Push(value))
                }
                _ if name == "die" && self.context.has_a_die => (Type::Number, Op::Die),
                _ if name == "none"
                    && let Some(of @ (Type::Dice | Type::Side | Type::Word(_))) = hint =>
                {
                    (of, Op::Push(Value::Nothing))
                }
                _ if name == "them" => {
                    self.emit(Op::Load(0));
                    (Type::Side, Op::Common(index_of("opponent")))
                }
                _ => return None,
            };
        self.emit(op);
        Some(of)
    }

    /// A word of the latest list that has it.
    pub(super) fn word_called(&self, word: &str) -> Option<(Type, Value)> {
        let mut lists = self.program.lists.iter().enumerate().rev();
        lists.find_map(|(at, list)| Some((Type::Word(at as u8), list.find(word)?)))
    }

    fn readable(&self) -> impl Iterator<Item = (Op, Sign)> {
        let own = self.signs().filter(|(_, sign)| sign.gives.is_some() || sign.role == Role::Secret);
        own.map(|(word, sign)| (Op::Read(word), sign))
            .chain((0..).zip(COMMON).map(|(word, common)| (Op::Common(word), common.sign)))
    }

    fn read(
        &mut self,
        op: Op,
        sign: &Sign,
        name: &Name,
        given: &[Expression],
        first: Option<Type>,
    ) -> Result<Type> {
        match sign.role {
            Role::Secret => {
                return Err(Mistake::new(
                    &name.span,
                    format!("`{}` is a secret, and no rule may read it", name.text),
                )
                .help(sign.text));
            }
            Role::Measure => self.needs_map(&name.span)?,
            Role::Quantity | Role::Permission if self.context.is_change => {
                return Err(Mistake::new(
                    &name.span,
                    format!("a `change` cannot read `{}`, which may itself be changed", name.text),
                )
                .help(
                    "two changes could then each wait for the other. Look at plain values and counters here",
                ));
            }
            _ => {}
        }
        let amount = self.arguments(sign, name, given, first)?;
        if let Op::Read(word) = op {
            self.pay_for(word, &name.span)?;
        }
        self.emit(op);
        Ok(sign.gives.filter(|gives| *gives != Type::Amount).unwrap_or(amount))
    }

    /// Works out what a word is given, and returns the type of any amounts. `first` is that of the first, if it is done.
    pub(super) fn arguments(
        &mut self,
        sign: &Sign,
        name: &Name,
        given: &[Expression],
        first: Option<Type>,
    ) -> Result<Type> {
        let needed = sign.takes.iter().filter(|(.., may_lack)| !may_lack).count();
        if !(needed..=sign.takes.len()).contains(&given.len()) {
            let takes: Vec<String> = sign.takes.iter().map(|&(_, of, _)| self.in_words(of)).collect();
            let names: Vec<&str> = sign.takes.iter().map(|(name, ..)| *name).collect();
            let mistake = |takes: String| Mistake::new(&name.span, format!("`{}` takes {takes}", sign.name));
            return Err(match names[..] {
                [] => mistake("nothing".to_owned()).help(format!("write `{}` alone", sign.name)),
                [one] if sign.gives.is_some() => {
                    mistake(takes.concat()).help(format!("say whose, as in `{one}.{}`", sign.name))
                }
                _ => {
                    mistake(takes.join(", then ")).help(format!("write {}({})", sign.name, names.join(", ")))
                }
            });
        }
        let mut amount = None;
        for (at, &(its_name, of, _)) in sign.takes.iter().enumerate() {
            let wanted = if of == Type::Amount { amount.unwrap_or(of) } else { of };
            let Some(argument) = given.get(at) else {
                // A `phase` or a `turn` that is left out is the one that is being played.
                let now = self.readable().find(|(_, sign)| sign.name == its_name && sign.takes.is_empty());
                self.emit(now.map_or(Op::Push(Value::Nothing), |(read, _)| read));
                continue;
            };
            let found =
                first.filter(|_| at == 0).map_or_else(|| self.expression(argument, Some(wanted)), Ok)?;
            self.convert(found, wanted, argument)?;
            amount = amount.or(Some(found));
        }
        Ok(amount.unwrap_or(Type::Number))
    }

    /// The game's words that give the row of a table which a piece is of, such as its troop.
    fn rows_of_a_piece(&self) -> Vec<(u8, u8)> {
        let row = |(word, sign): (u8, &Sign)| match (sign.takes, sign.gives) {
            ([(_, Type::Piece, _)], Some(Type::Word(list))) => Some((word, list)),
            _ => None,
        };
        (0..self.program.natives).zip(&self.program.signs).filter_map(row).collect()
    }

    /// A row that pieces can be of, and the word that gives a piece's.
    pub(super) fn row_called(&self, is_it: impl Fn(&str) -> bool) -> Option<(u8, Value)> {
        self.rows_of_a_piece().into_iter().find_map(|(word, list)| {
            let row = self.program.lists[usize::from(list)].words.iter().position(|(key, _)| is_it(key))?;
            Some((word, Value::Word(row as u8)))
        })
    }

    /// Whether the file has given this name to anything.
    pub(super) fn is_a_name(&self, name: &str) -> bool {
        self.declared(name).is_some() || self.locals.iter().any(|local| local.name == name)
    }

    /// A column of the row that has just been worked out, or of a piece's row.
    fn cell(&mut self, of: Type, name: &str) -> Option<Type> {
        let rows = match of {
            Type::Word(list) => vec![(None, list)],
            Type::Piece => {
                self.rows_of_a_piece().into_iter().map(|(word, list)| (Some(word), list)).collect()
            }
            _ => return None,
        };
        let (word, (column, of)) =
            rows.into_iter().find_map(|(word, list)| Some((word, self.column_of(list, name)?)))?;
        self.all(word.map(Op::Read).into_iter().chain([Op::Cell(column)]));
        Some(of)
    }

    fn column_of(&mut self, rows: u8, name: &str) -> Option<(u16, Type)> {
        if let Some(Declared::Column { list, column, of }) = self.declared(name) {
            return (list == rows).then_some((column, of));
        }
        let table = self.program.lists[usize::from(rows)].table?;
        let (_, of) = columns_of(self.schema, table).into_iter().find(|(column, _)| column == name)?;
        let cells = self.rules[table].as_object()?.values().map(|row| value_of(&row[name], of));
        self.program.columns.push(cells.chain([Value::Nothing.or_zero(of)]).collect());
        Some((self.program.columns.len() as u16 - 1, of))
    }

    fn unknown(&self, name: &Name, of: Option<Type>, hint: Option<Type>) -> Mistake {
        let (span, text) = (&name.span, &name.text);
        if let Some(Type::Word(list)) = hint.filter(|_| of.is_none()) {
            let (list, message) = (
                &self.program.lists[usize::from(list)],
                format!("`{}` is not {}", name.typed, self.in_words(Type::Word(list))),
            );
            return Mistake::unknown(span, message, text, list.words.iter().map(|(word, _)| word));
        }
        let is_a_deed = self.signs().any(|(_, sign)| sign.name == text && sign.gives.is_none());
        match self.declared(text) {
            Some(Declared::Lot(_)) => {
                return Mistake::new(span, format!("`{text}` has no value yet"))
                    .help(format!("write `roll {text}` or `draw {text}`"));
            }
            Some(Declared::Column { .. }) => {
                return Mistake::new(span, format!("`{text}` is a column"))
                    .help(format!("say whose, as in `{}.{text}`", self.subject_name()));
            }
            None if is_a_deed => {
                return Mistake::new(span, format!("`{text}` is something that happens, and has no value"));
            }
            _ => {}
        }
        let locals: Vec<&str> =
            self.locals.iter().map(|local| &*local.name).filter(|name| !name.is_empty()).collect();
        let tables = self.program.lists.iter().filter_map(|list| list.table).filter(|_| of.is_some());
        let columns: Vec<String> =
            tables.flat_map(|table| columns_of(self.schema, table)).map(|(name, _)| name).collect();
        let words = self
            .readable()
            .filter(|(_, sign)| sign.takes.is_empty() == of.is_none())
            .map(|(_, sign)| sign.name);
        let own = self.declared.iter().map(|(name, _)| name).chain(&columns).map(String::as_str);
        let known =
            locals.iter().copied().filter(|_| of.is_none()).chain(own).chain(words.collect::<Vec<_>>());
        let message = match of {
            Some(of) => format!("{} has no `{}`", self.in_words(of), name.typed),
            None => format!("nothing here is called `{}`", name.typed),
        };
        let help = match (engine::nearest(text, known), of) {
            (Some(meant), _) => format!("did you mean `{meant}`?"),
            (None, Some(_)) => {
                format!("to give it one, write `counter {text}` or `mark {text}` at the margin")
            }
            (None, None) => format!("this rule has: {}", locals.join(", ")),
        };
        Mistake::new(span, message).help(help)
    }
}
