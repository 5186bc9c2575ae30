//! Steps and values that a file declares. To its other rules, and to special rules over a whole game, they are as the game's own.

use super::{Compiler, Context, Cost};
use crate::{
    Page, Role, Sign, Type,
    code::{Hooks, Op, RoutineKind},
    interned::{Takes, interned, interned_takes},
    limits,
    mistake::{Mistake, Result, Span, room},
    text::syntax::{Declaration, Expression, Name, Parameter, Statement},
};

fn given(takes: &Takes) -> Vec<(&str, Type)> {
    takes.iter().map(|&(name, of, _)| (name, of)).collect()
}

impl Compiler<'_> {
    /// Names a page's steps, and compiles its values. Each value waits for those that it reads, so none can lead back to itself.
    pub(super) fn own_words(&mut self, page: &Page, first_rule: u8) -> Result<()> {
        let mut waiting = Vec::new();
        for (rule, declaration) in page.declarations() {
            match declaration {
                Declaration::Step { name, takes, .. } => {
                    let takes = self.takes(takes)?;
                    self.has_room_for(name).map(|()| self.add_word(name, Role::Step, takes, None))?;
                }
                Declaration::Value { name, takes, first, body } => {
                    waiting.push((rule, name, takes, first, body))
                }
                _ => {}
            }
        }
        while !waiting.is_empty() {
            let (mut mistakes, before) = (Vec::new(), waiting.len());
            waiting.retain(|&(rule, name, takes, first, body)| {
                self.rule = first_rule + rule as u8;
                let (code, phrases) = (self.program.code.len(), self.program.phrases.len());
                let Err(mistake) = self.own_value(name, takes, first, body) else { return false };
                self.program.code.truncate(code);
                self.program.lines.truncate(code);
                self.program.phrases.truncate(phrases);
                mistakes.push(mistake);
                true
            });
            if waiting.len() == before {
                let is_a_wait = |mistake: &Mistake| {
                    let typed = self.source.get(mistake.span.clone()).unwrap_or_default().to_lowercase();
                    waiting.iter().any(|(_, name, ..)| name.text == typed && name.span != mistake.span)
                };
                let circle = Mistake::new(&mistakes[0].span, "a value cannot be worked out from itself");
                return Err(mistakes.into_iter().find(|mistake| !is_a_wait(mistake)).unwrap_or(circle));
            }
        }
        Ok(())
    }

    fn takes(&self, written: &[Parameter]) -> Result<&'static Takes> {
        let plain = [
            ("piece", Type::Piece),
            (self.dialect.noun, Type::Piece),
            ("side", Type::Side),
            ("place", Type::Place),
            ("number", Type::Number),
            ("length", Type::Length),
            ("dice", Type::Dice),
            ("mark", Type::Truth),
        ];
        let lists =
            (0..).zip(&self.program.lists).map(|(at, list)| (list.noun.replace(' ', "_"), Type::Word(at)));
        let known: Vec<(String, Type)> =
            plain.map(|(noun, of)| (noun.to_owned(), of)).into_iter().chain(lists).collect();
        let typed = |[name, of]: &Parameter| match known.iter().find(|(noun, _)| *noun == of.text) {
            Some(&(_, of)) => Ok((interned(&name.text), of, false)),
            None => {
                let message = format!("`{}` is not a kind of value", of.typed);
                Err(Mistake::unknown(&of.span, message, &of.text, known.iter().map(|(noun, _)| noun)))
            }
        };
        Ok(interned_takes(&written.iter().map(typed).collect::<Result<Vec<_>>>()?))
    }

    fn has_room_for(&self, name: &Name) -> Result<()> {
        let natives = usize::from(self.program.natives);
        room(
            self.program.signs.len() - natives,
            u128::BITS as usize - natives,
            "steps and values",
            &name.span,
        )?;
        self.is_free(name)
    }

    fn add_word(&mut self, name: &Name, role: Role, takes: &'static Takes, gives: Option<Type>) -> usize {
        self.program.signs.push(Sign { name: interned(&name.text), role, takes, gives, text: "" });
        self.program.hooks.push(Hooks::default());
        self.costs.push(Cost::default());
        self.program.signs.len() - 1
    }

    fn own_value(
        &mut self,
        name: &Name,
        takes: &[Parameter],
        first: &Expression,
        body: &[Statement],
    ) -> Result<()> {
        self.has_room_for(name)?;
        let (takes, start, mut gives) = (self.takes(takes)?, self.program.code.len(), Type::Number);
        let context = Context { only_reads: Some("a `value`"), ..Context::default() };
        let routine = self.routine(RoutineKind::Change, context, &given(takes), &name.span, |code| {
            gives = code.expression(first, None)?;
            let slot = code.local(name, gives, true)?;
            code.emit(Op::Store(slot));
            code.statements(body)?;
            code.cost.instructions += code.program.code.len() - start;
            room(
                code.cost.instructions,
                limits::VALUE,
                "instructions in a value and those that it reads",
                &name.span,
            )
        })?;
        let word = self.add_word(name, Role::Quantity, takes, Some(gives));
        (self.program.hooks[word].usual, self.costs[word]) = (routine, self.cost);
        Ok(())
    }

    pub(super) fn own_step(&mut self, name: &Name, body: &[Statement]) -> Result<()> {
        let (word, sign) = self.word(name, &[Role::Step])?;
        let compile = |code: &mut Self| code.statements(body);
        self.is_in_a_step = true;
        self.program.hooks[usize::from(word)].usual =
            self.routine(RoutineKind::Follow, Context::default(), &given(sign.takes), &name.span, compile)?;
        self.is_in_a_step = false;
        Ok(())
    }

    /// Counts the reading of a word toward the routine in hand.
    pub(super) fn pay_for(&mut self, word: u8, span: &Span) -> Result<()> {
        let Cost { instructions, searches } = self.costs[usize::from(word)];
        if searches > 0 {
            let what = "searches of the pieces one within another, with those in the values that they read";
            room(self.context.searches + searches - 1, limits::SEARCHES + 1, what, span)?;
        }
        self.cost.searches = self.cost.searches.max(self.context.searches + searches);
        self.cost.instructions += instructions;
        room(self.cost.instructions, limits::CODE, "instructions in the values that one rule reads", span)
    }
}
