//! What only a whole game, and the special rules over one, can say: phases, goes, moves and secret cards.

use super::Compiler;
use crate::{
    Page, Role, Type, Value,
    code::{Op, Opening, Stop},
    limits,
    mistake::{Mistake, Result, Span, room},
    text::syntax::{Choice, Declaration, Deed, Expression, Literal, Move, Name, Statement},
    whole::{CARDS, PHASES},
};

/// The phases that some lines play.
fn played<'a>(statements: &'a [Statement], phases: &mut Vec<&'a Name>) {
    for Statement { deed, .. } in statements {
        match deed {
            Deed::Play { phase, .. } => phases.push(phase),
            Deed::If(_, then, otherwise) => {
                [then, otherwise].into_iter().for_each(|block| played(block, phases))
            }
            Deed::Each(.., body)
            | Deed::EachSide(_, body)
            | Deed::EachGo(body)
            | Deed::While(_, body)
            | Deed::Repeat(_, body) => played(body, phases),
            _ => {}
        }
    }
}

impl Compiler<'_> {
    pub(super) fn needs_a_whole_game(&self, what: &str, span: &Span) -> Result<()> {
        let help = "to change a game from its roots, begin a new one from a starter";
        if self.is_whole {
            Ok(())
        } else {
            Err(Mistake::new(span, format!("only a game of your own can {what}")).help(help))
        }
    }

    /// Lists the phases that a page plays, and the cards that it deals.
    pub(super) fn gather(&mut self, page: &Page) -> Result<()> {
        let mut phases = Vec::new();
        for (_, declaration) in page.declarations() {
            match declaration {
                Declaration::Step { body, .. }
                | Declaration::Hook { body, .. }
                | Declaration::Action { body, .. } => played(body, &mut phases),
                Declaration::Cards(cards) => {
                    for card in cards {
                        self.needs_a_whole_game("deal secret cards", &card.span)?;
                        let Literal::Word(word) = &card.literal else {
                            return Err(Mistake::new(&card.span, "a card is a word with no quotes"));
                        };
                        room(self.program.cards.len(), limits::THINGS, "cards", &card.span)?;
                        let card = self.listed(CARDS, word, &card.span)?;
                        self.program.cards.push(card);
                    }
                }
                _ => {}
            }
        }
        phases.into_iter().try_for_each(|phase| {
            self.needs_a_whole_game("`play` a phase", &phase.span)?;
            self.listed(PHASES, &phase.text, &phase.span).map(drop)
        })
    }

    /// Those after the first in which an action may be taken.
    pub(super) fn other_phases(&self, all: &[Name]) -> Result<Vec<u8>> {
        let phase = |name: &Name| match self.opening(name)? {
            Opening::Game(phase) if self.is_whole => Ok(phase),
            _ => Err(Mistake::new(
                &name.span,
                "only phases that a game of your own `play`s can share an action",
            )
            .help("write the action twice, and put what they share in a `step`")),
        };
        let phases = all.iter().filter(|_| all.len() > 1).map(phase).collect::<Result<Vec<u8>>>()?;
        Ok(phases.into_iter().skip(1).collect())
    }

    /// A word's place in a list, which it joins if it is new.
    fn listed(&mut self, list: usize, word: &str, span: &Span) -> Result<u8> {
        let words = &mut self.program.lists[list].words;
        let at = words.iter().position(|(known, _)| known == word).unwrap_or(words.len());
        room(at, limits::THINGS, "words in a list", span)?;
        words.extend((at == words.len()).then(|| (word.to_owned(), word.replace('_', " "))));
        Ok(at as u8)
    }

    /// One of the host's words, whatever a file has named so.
    fn native(&self, name: &str, role: Role) -> u8 {
        let found = self.program.signs.iter().position(|sign| sign.name == name && sign.role == role);
        found.expect("the host of a whole game has this word") as u8
    }

    pub(super) fn play(
        &mut self,
        phase: &Name,
        who: Option<&Expression>,
        actions: Option<&Expression>,
        span: &Span,
    ) -> Result<()> {
        self.may("play a phase", span)?;
        let phase = Op::Push(Value::Word(self.listed(PHASES, &phase.text, span)?));
        self.scoped(|code| {
            code.emit(phase);
            match who.map(|who| code.expression(who, None).map(|of| (of, who))).transpose()? {
                Some((Type::Piece, _)) => {
                    let slot = code.keep(Type::Piece, span)?;
                    code.all([Op::Load(slot), Op::Common(crate::common::index_of("side")), Op::Load(slot)]);
                }
                Some((of, who)) => {
                    code.same(of, Type::Side, &who.span).map(|()| code.emit(Op::Push(Value::Nothing)))?
                }
                None => code.all([Op::Load(0), Op::Push(Value::Nothing)]),
            }
            match actions {
                Some(actions) => code.expect(actions, Type::Number)?,
                None => code.emit(Op::Push(Value::real(1.0))),
            }
            let [open, end] = [code.native("open_phase", Role::Verb), code.native("end_phase", Role::Step)];
            code.all([Op::Stop(Stop::Act(open)), Op::Stop(Stop::Await), phase, Op::Stop(Stop::Act(end))]);
            Ok(())
        })
    }

    /// To the side that has just been worked out, which becomes `us`.
    pub(super) fn give_go(&mut self, span: &Span) -> Result<()> {
        self.needs_a_whole_game("give out goes", span).and(self.may("give out a go", span))?;
        self.all([Op::Store(0), Op::Load(0), Op::Stop(Stop::Act(self.native("begin_go", Role::Verb)))]);
        Ok(())
    }

    /// The slots of a move's reach and its piece, and of its gait.
    pub(super) fn moves(&mut self, written: &Move, span: &Span) -> Result<([u8; 2], [Option<u8>; 2])> {
        self.needs_a_whole_game("offer a `move`", span)?;
        let mover = match &written.mover {
            Some(mover) => self.kept(mover, Type::Piece)?,
            None => self.subject().ok_or_else(|| {
                Mistake::new(span, "whose move is it?").help("write `move of` and the piece")
            })?,
        };
        let mut kept =
            |given: &Option<Expression>, of| given.as_ref().map(|given| self.kept(given, of)).transpose();
        let gait = [kept(&written.keeping, Type::Length)?, kept(&written.turning, Type::Number)?];
        Ok(([self.kept(&written.reach, Type::Length)?, mover], gait))
    }

    /// Works out whether, for all that its enemy knows, the side in a slot may hold a card.
    pub(super) fn may_hold(&mut self, side: u8, card: &Name) -> Result<u8> {
        self.needs_a_whole_game("deal secret cards", &card.span)?;
        let cards = &self.program.lists[CARDS].words;
        let at = cards.iter().position(|(known, _)| *known == card.text).ok_or_else(|| {
            let message = format!("`{}` is not one of the `cards`", card.typed);
            Mistake::unknown(&card.span, message, &card.text, cards.iter().map(|(word, _)| word))
        })? as u8;
        self.all([Op::Load(side), Op::Push(Value::Word(at)), Op::Read(self.native("may_hold", Role::Value))]);
        Ok(at)
    }

    pub(super) fn needs_card(&mut self, card: &Name) -> Result<u8> {
        let at = self.may_hold(0, card)?;
        self.or_refuse(&[&format!("That takes the {} card", card.text.replace('_', " "))], &[]).map(|()| at)
    }

    /// How many of an action's first lines are `require`s about its piece alone. In a whole game they are judged before anything
    /// more is chosen, so that a piece which cannot act says why at once.
    pub(super) fn about_the_actor(&self, choices: &[Choice], body: &[Statement]) -> usize {
        let is_early = |line: &&Statement| {
            let Deed::Require(condition, reason) = &line.deed else { return false };
            let parts = [condition].into_iter().chain(reason.iter().flat_map(|reason| &reason.holes));
            let mut words = parts
                .filter_map(|part| self.source.get(part.span.clone()))
                .flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
            line.only_looks(true)
                && !words
                    .any(|word| choices[1..].iter().any(|choice| choice.name.text == word.to_lowercase()))
        };
        if self.is_whole { body.iter().take_while(is_early).count() } else { 0 }
    }
}
