//! The lines at the margin: first all that a file names, and then all that runs.

use engine::{
    Dice, Key, Side,
    house_rules::{allows, when_present},
};
use serde_json::Value as Json;

use super::{Compiler, Context, Declared};
use crate::{
    Page, Role, Sign, Type, Value,
    code::{Action, Counter, Holder, Lot, Op, Opening, RoutineKind, Stop, Words},
    limits,
    mistake::{Mistake, Result, room},
    settings::{SpecialRule, cell_key},
    text::syntax::{
        Among, Choice, Constant, Declaration, Hook, Literal, Name, Operator, Period, Statement, Usage,
    },
    whole::PHASES,
};

/// The columns of a table of rules that hold something that a rule can use.
pub fn columns_of(schema: &Json, table: &str) -> Vec<(String, Type)> {
    let columns =
        schema["properties"][table]["additionalProperties"]["properties"].as_object().into_iter().flatten();
    let typed = |(name, schema): (&String, &Json)| {
        let schema = when_present(schema);
        let is_dice = |example: &Json| value_of(example, Type::Dice) != Value::Nothing;
        let of = match () {
            () if schema["x-unit"] == "inches" => Type::Length,
            () if schema["format"] == "dice"
                || schema["examples"].as_array().is_some_and(|some| some.iter().any(is_dice)) =>
            {
                Type::Dice
            }
            () if allows(schema, "boolean") => Type::Truth,
            () if allows(schema, "integer") || allows(schema, "number") => Type::Number,
            () => return None,
        };
        Some((name.clone(), of))
    };
    columns.filter_map(typed).collect()
}

/// A value of the rules in force.
pub fn value_of(json: &Json, of: Type) -> Value {
    match of {
        Type::Dice => {
            json.as_str().and_then(|dice| dice.parse::<Dice>().ok()).map_or(Value::Nothing, Value::Dice)
        }
        Type::Truth => Value::Truth(*json == true),
        _ => Value::real(json.as_f64().unwrap_or_default()),
    }
}

impl Literal {
    pub(super) fn typed(&self) -> Option<(Type, Value)> {
        Some(match *self {
            Literal::Truth(truth) => (Type::Truth, Value::Truth(truth)),
            Literal::Number(number) => (Type::Number, Value::real(number)),
            Literal::Length(inches) => (Type::Length, Value::real(inches)),
            Literal::Dice(dice) => (Type::Dice, Value::Dice(dice)),
            Literal::Word(_) | Literal::Text(_) => return None,
        })
    }
}

impl Compiler<'_> {
    pub(super) fn file(&mut self, page: &Page, row: &SpecialRule, first: u8) -> Result<()> {
        self.gather(page)?;
        for number in page.numbers()? {
            let Some((of, usual)) = number.usual.literal.typed() else { continue };
            let value = row
                .numbers
                .get(&number.key)
                .map_or(usual, |set| value_of(&engine::house_rules::to_json(set), of));
            self.declared.push((number.key, Declared::Number(of, value)));
        }
        for prose in page.preface.iter().chain(page.rules.iter().flat_map(|rule| &rule.prose)) {
            page.filled(prose, row)?;
        }
        // A counter may start as a word of a die or a deck that is declared after it.
        let (lots, others): (Vec<_>, Vec<_>) =
            page.declarations().partition(|(_, it)| matches!(it, Declaration::Lot { .. }));
        for (rule, declaration) in lots.into_iter().chain(others) {
            self.rule = first + rule as u8;
            self.name(declaration)?;
        }
        self.own_words(page, first)?;
        for (rule, declaration) in page.declarations() {
            self.rule = first + rule as u8;
            match declaration {
                Declaration::Action { name, choices, openings, usage, card, body } => {
                    self.action(name, choices, (openings, *usage), card.as_ref(), body)?
                }
                Declaration::Step { name, body, .. } => self.own_step(name, body)?,
                Declaration::Hook { kind, on, body } => self.hook(*kind, on, body)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn name(&mut self, declaration: &Declaration) -> Result<()> {
        let (name, declared) = match declaration {
            Declaration::Counter { name, start, holder, lasts, is_shown } => {
                (name, Declared::Counter(self.counter(name, start, holder.as_ref(), *lasts, *is_shown)?))
            }
            Declaration::Secret { name, options, holder, lasts } => {
                (name, Declared::Counter(self.secret(name, options, holder.as_ref(), *lasts)?))
            }
            Declaration::Lot { name, items, is_deck } => (name, self.lot(name, items, *is_deck)?),
            Declaration::Column { name, table, usual, cells } => {
                (name, self.column(name, table, usual, cells)?)
            }
            Declaration::Phase { name, after } => (name, self.phase(name, after)?),
            _ => return Ok(()),
        };
        self.is_free(name).map(|()| self.declared.push((name.text.clone(), declared)))
    }

    /// Fails if the file in hand has already given this name to something.
    pub(super) fn is_free(&self, name: &Name) -> Result<()> {
        let names = self.declared[self.own.names..].iter().map(|(name, _)| name.as_str());
        match names
            .chain(self.program.signs[self.own.words..].iter().map(|sign| sign.name))
            .any(|it| it == name.text)
        {
            true => Err(Mistake::new(&name.span, format!("the name `{}` is taken", name.typed))),
            false => Ok(()),
        }
    }

    pub(super) fn add_counter(&mut self, name: &Name, counter: Counter) -> Result<u8> {
        room(self.program.counters.len(), limits::THINGS, "counters, marks and decks", &name.span)?;
        self.program.counters.push(counter);
        Ok(self.program.counters.len() as u8 - 1)
    }

    /// One that only the machine uses.
    fn add_mark(&mut self, name: &Name, suffix: &str, holder: Holder, lasts: Option<Period>) -> Result<u8> {
        let (start, title) = (Value::Truth(false), format!("{}_{suffix}", name.text));
        self.add_counter(
            name,
            Counter { name: title, rule: self.rule, holder, of: Type::Truth, start, lasts, is_shown: false },
        )
    }

    fn counter(
        &mut self,
        name: &Name,
        start: &Constant,
        holder: Option<&Name>,
        lasts: Option<Period>,
        is_shown: bool,
    ) -> Result<u8> {
        let (of, value) = match &start.literal {
            Literal::Word(word) if word == "nobody" => (Type::Piece, Value::Nothing),
            Literal::Word(word)
                if let Some(Declared::Number(of @ (Type::Number | Type::Truth), value)) =
                    self.declared(word) =>
            {
                (of, if of == Type::Number { Value::real(value.number().round()) } else { value })
            }
            Literal::Word(word) if word == "first_side" => (Type::Side, Value::Side(Side::First)),
            Literal::Word(word) if word == "second_side" => (Type::Side, Value::Side(Side::Second)),
            Literal::Word(word) if let Some(found) = self.word_called(word) => found,
            Literal::Number(number) => (Type::Number, Value::real(number.round())),
            Literal::Truth(truth) => (Type::Truth, Value::Truth(*truth)),
            _ => {
                return Err(Mistake::new(
                    &start.span,
                    "a counter starts as a whole number, `yes`, `no`, `nobody`, `first_side`, or a word of a die, a deck or the game",
                ));
            }
        };
        let holder = self.holder_called(holder)?;
        let is_shown = is_shown && holder != Holder::Pair;
        self.add_counter(
            name,
            Counter { name: name.text.clone(), rule: self.rule, holder, of, start: value, lasts, is_shown },
        )
    }

    pub(super) fn holder_called(&self, holder: Option<&Name>) -> Result<Holder> {
        let holders = [
            ("piece", Holder::Piece),
            (self.dialect.noun, Holder::Piece),
            ("side", Holder::Side),
            ("table", Holder::Table),
            ("pair", Holder::Pair),
        ];
        holder.map_or(Ok(Holder::Piece), |Name { text, span, .. }| {
            let found = holders
                .iter()
                .find(|(noun, _)| *noun == text.trim_end_matches('s'))
                .map(|&(_, holder)| holder);
            found.ok_or_else(|| {
                Mistake::unknown(
                    span,
                    format!("a counter cannot be on `{text}`"),
                    text,
                    holders.map(|(noun, _)| noun),
                )
            })
        })
    }

    /// Some words as values: of the first list that has them all, or else of a new one.
    pub(super) fn words(&mut self, name: &Name, words: &[&str]) -> Result<(Type, Vec<Value>)> {
        let all_in = |list: &Words| words.iter().map(|word| list.find(word)).collect::<Option<Vec<Value>>>();
        if !self.program.lists.iter().any(|list| all_in(list).is_some()) {
            room(self.program.lists.len(), limits::THINGS, "lists of words", &name.span)?;
            let distinct = words.iter().enumerate().filter(|&(at, word)| !words[..at].contains(word));
            self.program.lists.push(Words::plain(&name.text, distinct.map(|(_, word)| *word)));
        }
        let found =
            (0..).zip(&self.program.lists).find_map(|(index, list)| Some((Type::Word(index), all_in(list)?)));
        Ok(found.expect("the list has just been made"))
    }

    fn lot(&mut self, name: &Name, items: &[Constant], is_deck: bool) -> Result<Declared> {
        room(self.program.lots.len(), limits::THINGS, "dice and decks", &name.span)?;
        let unlike = |item: &&Constant| {
            std::mem::discriminant(&item.literal) != std::mem::discriminant(&items[0].literal)
        };
        if let Some(odd) = items.iter().find(|item| unlike(item) || matches!(item.literal, Literal::Text(_)))
        {
            return Err(Mistake::new(
                &odd.span,
                "these must be all numbers, all lengths, or all words with no quotes",
            ));
        }
        let word = |item: &'_ Constant| {
            if let Literal::Word(word) = &item.literal { Some(word.clone()) } else { None }
        };
        let (of, items) = match items.iter().map(word).collect::<Option<Vec<String>>>() {
            Some(words) => self.words(name, &words.iter().map(String::as_str).collect::<Vec<_>>())?,
            None => {
                let (types, values): (Vec<Type>, _) =
                    items.iter().filter_map(|item| item.literal.typed()).unzip();
                (types[0], values)
            }
        };
        let drawn = is_deck.then(|| self.add_mark(name, "drawn", Holder::Card, None)).transpose()?;
        self.program.lots.push(Lot { items, of, drawn });
        Ok(Declared::Lot(self.program.lots.len() as u8 - 1))
    }

    fn column(
        &mut self,
        name: &Name,
        table: &Name,
        usual: &Constant,
        cells: &[(Name, Constant)],
    ) -> Result<Declared> {
        let lists = &self.program.lists;
        let list = lists.iter().position(|list| list.table == Some(&*table.text)).ok_or_else(|| {
            let message = format!("there is no table called `{}`", table.typed);
            Mistake::unknown(&table.span, message, &table.text, lists.iter().filter_map(|list| list.table))
        })?;
        let (rows, of) = (&lists[list], usual.literal.typed().map_or(Type::Number, |(of, _)| of));
        for (row, cell) in cells {
            if rows.find(&row.text).is_none() {
                let message = format!("`{}` has no row called `{}`", table.text, row.typed);
                return Err(Mistake::unknown(
                    &row.span,
                    message,
                    &row.text,
                    rows.words.iter().map(|(key, _)| key),
                ));
            }
            if cell.literal.typed().map(|(its, _)| its) != Some(of) {
                return Err(Mistake::new(
                    &cell.span,
                    format!("expected {}, like the rest of the column", self.in_words(of)),
                ));
            }
        }
        let cell = |row: &str| {
            if let Some(Declared::Number(_, value)) = self.declared(&cell_key(name, row)) {
                Some(value)
            } else {
                None
            }
        };
        let keys = rows.words.iter().map(|(key, _)| key.as_str()).chain(["others"]);
        let values = keys.map(|row| cell(row).or(cell("others")).unwrap_or_default()).collect();
        self.program.columns.push(values);
        Ok(Declared::Column { list: list as u8, column: self.program.columns.len() as u16 - 1, of })
    }

    /// It is played before the game's phase ends.
    fn phase(&mut self, name: &Name, after: &Name) -> Result<Declared> {
        room(self.program.phases.len(), limits::THINGS, "phases", &name.span)?;
        let index = self.program.phases.len() as u8;
        self.program.phases.push(Key::new(&name.text).in_words());
        let (ending, _) = self.word(&Name::implied("end_phase", &name.span), &[Role::Step])?;
        let routine = self.routine(RoutineKind::Follow, Context::default(), &[], &name.span, |code| {
            let of = code.named(&Name::implied("phase", &name.span), &[], None)?;
            let followed = code.named(after, &[], Some(of))?;
            code.same(followed, of, &after.span)?;
            code.emit(Op::Binary(Operator::Equals));
            let other = code.jump(Op::JumpUnless);
            code.stop(Stop::Play(index));
            if code.dialect.shares_phases {
                code.all([
                    Op::Load(0),
                    Op::Common(crate::common::index_of("opponent")),
                    Op::Store(0),
                    Op::Stop(Stop::Play(index)),
                ]);
            }
            code.land(other);
            Ok(())
        })?;
        self.program.hooks[usize::from(ending)].before.push(routine);
        self.program.hooked |= 1 << ending;
        Ok(Declared::Phase(index))
    }

    fn action(
        &mut self,
        name: &Name,
        choices: &[Choice],
        (when, usage): (&[Name], Usage),
        card: Option<&Name>,
        body: &[Statement],
    ) -> Result<()> {
        room(self.program.actions.len(), limits::THINGS, "actions", &name.span)?;
        let title = engine::capitalised(&name.typed.replace('_', " "));
        if let Some(other) =
            self.program.actions.iter().find(|other| Key::new(&other.name) == Key::new(&title))
        {
            let file = &self.program.files[usize::from(self.program.rules[usize::from(other.rule)].file)];
            return Err(Mistake::new(&name.span, format!("`{file}` already has an action called {title}")));
        }
        let (opening, other_phases) = (self.opening(&when[0])?, self.other_phases(when)?);
        let uses_it_up = usage == Usage::UsesItUp && !matches!(opening, Opening::OwnPhase(_));
        let is_a_move = |choice: &&Choice| matches!(choice.among, Among::Moves(_));
        if let Some(odd) = choices.iter().find(is_a_move).filter(|_| choices.len() != 2) {
            let help = "ask for anything else in the lines below, with `choose`";
            return Err(
                Mistake::new(&odd.name.span, "an action that is a move has only two choices").help(help)
            );
        }
        let once = (!uses_it_up && usage != Usage::Freely)
            .then(|| self.add_mark(name, "taken", Holder::Piece, Some(Period::Phase)))
            .transpose()?;
        let index = self.program.actions.len() as u8;
        self.outcomes = Some(Vec::new());
        let ((early, body), mut played) = (body.split_at(self.about_the_actor(choices, body)), None);
        let routine = self.routine(
            RoutineKind::Action,
            Context::default(),
            &[(&choices[0].name.text, Type::Piece)],
            &name.span,
            |code| {
                code.actor(&choices[0], &title)?;
                played = card.map(|card| code.needs_card(card)).transpose()?;
                code.statements(early)?;
                for choice in &choices[1..] {
                    code.choice(choice, None, None, false, &title)?;
                }
                let rest = code.conditions(body)?;
                code.emit(Op::Load(1));
                code.stop(Stop::Spend(index));
                code.statements(rest)
            },
        )?;
        let outcomes = self.outcomes.take().unwrap_or_default();
        self.program.actions.push(Action {
            name: title,
            rule: self.rule,
            routine,
            opening,
            other_phases,
            uses_it_up,
            once,
            card: played,
            outcomes,
        });
        Ok(())
    }

    pub(super) fn opening(&self, when: &Name) -> Result<Opening> {
        let played =
            self.program.lists[PHASES].words.iter().filter(|_| self.is_whole).map(|(word, _)| &**word);
        let openings = self.dialect.openings.iter().map(|(opening, _)| *opening).chain(played);
        match (self.declared(&when.text), openings.clone().position(|opening| opening == when.text)) {
            (Some(Declared::Phase(phase)), _) => Ok(Opening::OwnPhase(phase)),
            (_, Some(opening)) => Ok(Opening::Game(opening as u8)),
            _ => Err(Mistake::unknown(
                &when.span,
                format!("`{}` is not a time to act", when.typed),
                &when.text,
                openings,
            )),
        }
    }

    /// One of the game's words that has one of these roles.
    pub(super) fn word(&self, name: &Name, roles: &[Role]) -> Result<(u8, Sign)> {
        let signs = || self.signs();
        signs().find(|(_, sign)| sign.name == name.text && roles.contains(&sign.role)).ok_or_else(|| {
            let what = match roles {
                [Role::Step] => "a step of this game",
                [Role::Quantity, ..] => "a quantity or a permission of this game",
                _ => "a moment, a step or a die of this game",
            };
            let known = signs().filter(|(_, sign)| roles.contains(&sign.role)).map(|(_, sign)| sign.name);
            let mistake =
                Mistake::unknown(&name.span, format!("`{}` is not {what}", name.typed), &name.text, known);
            match signs().find(|(_, sign)| sign.name == name.text).map(|(_, sign)| sign.role) {
                Some(Role::Moment | Role::Die) => mistake.help(format!("write `when {}`", name.text)),
                Some(Role::Quantity | Role::Permission) => {
                    mistake.help(format!("write `change {}`", name.text))
                }
                Some(Role::Step) => {
                    mistake.help(format!("write `before`, `after` or `instead of {}`", name.text))
                }
                _ if let Some(period @ ("turn" | "phase")) = name.text.strip_suffix("_ends") => {
                    mistake.help(format!("write `before end_{period}`"))
                }
                _ => mistake,
            }
        })
    }

    fn hook(&mut self, hook: Hook, on: &Name, body: &[Statement]) -> Result<()> {
        let (word, sign) = self.word(
            on,
            match hook {
                Hook::Before | Hook::Instead => &[Role::Step],
                Hook::After => &[Role::Moment, Role::Step, Role::Die],
                Hook::Change => &[Role::Quantity, Role::Permission],
            },
        )?;
        let (kind, context) = match hook {
            Hook::Instead => {
                (RoutineKind::Replace(word), Context { replaces: Some(word), ..Context::default() })
            }
            Hook::Change => (
                RoutineKind::Change,
                Context { only_reads: Some("a `change`"), is_change: true, ..Context::default() },
            ),
            _ => (RoutineKind::Follow, Context { has_a_die: sign.role == Role::Die, ..Context::default() }),
        };
        if hook == Hook::Instead {
            self.is_replaced_here_alone(word, on)?;
        }
        let given: Vec<(&str, Type)> = sign.takes.iter().map(|&(name, of, _)| (name, of)).collect();
        let routine = self.routine(kind, context, &given, &on.span, |code| {
            if let Some(of) = sign.gives {
                code.local(on, of, true)?;
            }
            let rest = if hook == Hook::Instead { code.conditions(body)? } else { body };
            code.statements(rest)
        })?;
        self.program.hooked |= 1 << word;
        let hooks = &mut self.program.hooks[usize::from(word)];
        match hook {
            Hook::Before => hooks.before.push(routine),
            Hook::Instead => hooks.instead.push(routine),
            Hook::After | Hook::Change => hooks.after.push(routine),
        }
        Ok(())
    }

    fn is_replaced_here_alone(&self, word: u8, on: &Name) -> Result<()> {
        let program = &self.program;
        let file_of = |rule: u8| &program.files[usize::from(program.rules[usize::from(rule)].file)];
        let rules = program.hooks[usize::from(word)]
            .instead
            .iter()
            .filter_map(|&routine| program.routines[usize::from(routine)].rule);
        match rules.map(file_of).find(|file| *file != file_of(self.rule)) {
            Some(other) => Err(Mistake::new(
                &on.span,
                format!("`{other}` and `{}` both replace `{}`", file_of(self.rule), on.text),
            )
            .help("play with one of them, or make one file of the two")),
            None => Ok(()),
        }
    }
}
