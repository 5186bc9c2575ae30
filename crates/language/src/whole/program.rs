//! What a whole game's program has, for its host to show, count and learn from.

use engine::{RuleId, Text};

use super::{CARDS, PHASES};
use crate::{
    Host, Memory, Program, Role, Sign, Type, Value,
    code::{Action, Counter, Holder, Op, Opening, RoutineKind, Stop, rule_id},
    hooks,
    host::{Hosted, Table},
};

#[derive(Clone, Debug)]
pub struct ActionCard {
    pub name: String,
    pub rule: RuleId,
    /// Its line in its file.
    pub line: u16,
    /// Those that it is taken in, but for one which a special rule has added.
    pub phases: Vec<u8>,
    pub card: Option<u8>,
    /// The types of its choices after its own piece.
    pub choices: Vec<Type>,
    pub is_a_move: bool,
}

#[derive(Clone, Debug)]
pub struct CounterCard {
    pub index: u8,
    pub name: String,
    pub start: Value,
    pub is_shown: bool,
    /// Whether it is on each piece, and whether on each side. With neither it is on the table.
    pub is_on_pieces: bool,
    pub is_on_sides: bool,
}

impl Program {
    fn words_of(&self, list: usize) -> impl Iterator<Item = &str> {
        self.lists[list].words.iter().map(|(word, _)| word.as_str())
    }

    pub fn phase_keys(&self) -> impl Iterator<Item = &str> {
        self.words_of(PHASES)
    }

    pub fn card_keys(&self) -> impl Iterator<Item = &str> {
        self.words_of(CARDS)
    }

    /// Each side's whole deck, by places among the [`card_keys`](Program::card_keys).
    pub fn deck(&self) -> &[u8] {
        &self.cards
    }

    /// The rule in which a card is first played.
    pub fn rule_of_card(&self, card: u8) -> Option<RuleId> {
        let plays = |op: &Op| matches!(*op, Op::Stop(Stop::Need(it)) if self.questions[usize::from(it)].card == Some(card));
        let asks = || {
            let at = self.code.iter().position(plays)?;
            self.routines.iter().rfind(|routine| usize::from(routine.start) <= at)?.rule
        };
        self.actions
            .iter()
            .find(|action| action.card == Some(card))
            .map(|action| action.rule)
            .or_else(asks)
            .map(rule_id)
    }

    /// The questions that are asked in the course of rules, which leaves out the choices of actions.
    pub fn questions_asked(&self) -> Vec<u16> {
        let choices: Vec<u16> = self.actions.iter().flat_map(|action| self.choices_of(action)).collect();
        (0..self.questions.len() as u16).filter(|question| !choices.contains(question)).collect()
    }

    fn choices_of(&self, action: &Action) -> impl Iterator<Item = u16> + use<'_> {
        let code = &self.code[self.routines[usize::from(action.routine)].start.into()..];
        let question = |op: &Op| if let Op::Stop(Stop::Need(question)) = *op { Some(question) } else { None };
        code.iter().take_while(|op| **op != Op::Stop(Stop::Commit)).filter_map(question)
    }

    pub fn action_cards(&self) -> Vec<ActionCard> {
        let card = |action: &Action| {
            let asked = || self.choices_of(action).map(|question| &self.questions[usize::from(question)]);
            ActionCard {
                name: action.name.clone(),
                rule: rule_id(action.rule),
                line: self.line_of(action.routine),
                phases: match action.opening {
                    Opening::Game(phase) => [&[phase], &action.other_phases[..]].concat(),
                    Opening::OwnPhase(_) => Vec::new(),
                },
                card: action.card,
                choices: asked().map(|question| question.of).collect(),
                is_a_move: asked().any(|question| question.gait.is_some()),
            }
        };
        self.actions.iter().map(card).collect()
    }

    /// The numbers and marks that the files declare on pieces, sides and the table.
    pub fn counter_cards(&self) -> Vec<CounterCard> {
        let is_an_actions = |index: u8| self.actions.iter().any(|action| action.once == Some(index));
        let is_plain = |(index, it): &(u8, &Counter)| {
            matches!(it.of, Type::Number | Type::Truth)
                && !matches!(it.holder, Holder::Pair | Holder::Card)
                && !is_an_actions(*index)
                && self.secrets.iter().all(|secret| secret.sealed != *index)
        };
        let card = |(index, it): (u8, &Counter)| CounterCard {
            index,
            name: it.name.clone(),
            start: it.start,
            is_shown: it.is_shown,
            is_on_pieces: it.holder == Holder::Piece,
            is_on_sides: it.holder == Holder::Side,
        };
        (0..).zip(&self.counters).filter(is_plain).map(card).collect()
    }

    /// A step or a value that its files declare, if it takes these types.
    pub fn own_word(&self, name: &str, role: Role, takes: &[Type]) -> Option<u8> {
        let fits = |sign: &Sign| {
            sign.name == name && sign.role == role && sign.takes.iter().map(|(_, of, _)| of).eq(takes)
        };
        self.signs[self.natives.into()..].iter().position(fits).map(|own| self.natives + own as u8)
    }

    pub fn line_of_step(&self, word: u8) -> u16 {
        self.line_of(self.hooks[usize::from(word)].usual)
    }

    fn line_of(&self, routine: u16) -> u16 {
        self.lines[usize::from(self.routines[usize::from(routine)].start)]
    }

    pub fn read_own<H: Host>(game: &H, state: &H::Public, word: u8, given: &[Value]) -> Value {
        hooks::own_value(&Hosted(game, state), word, given)
    }

    /// The title of each rule.
    pub fn titles(&self) -> impl Iterator<Item = (RuleId, &str)> {
        (0..)
            .zip(&self.rules)
            .filter(|(_, rule)| !rule.title.is_empty())
            .map(|(at, rule)| (rule_id(at), &*rule.title))
    }
}

impl Memory {
    /// The rule that is running, and a number that tells apart each die and question of the rules.
    pub fn whereabouts(&self, program: &Program) -> Option<(RuleId, u16)> {
        let frame = self.top()?;
        Some((rule_id(frame.routine(program).rule?), frame.at))
    }

    /// The piece that is taking an action, or else that the running rule is about.
    pub fn subject(&self, program: &Program) -> Option<u16> {
        let action = self.frames.iter().rfind(|frame| frame.routine(program).kind == RoutineKind::Action);
        action.or(self.top())?.values.get(1)?.piece()
    }

    /// Whether a rule has gone wrong, and been switched off.
    pub fn has_trouble(&self) -> bool {
        !self.troubles.is_empty()
    }
}

/// The line at which the first rule went wrong, and why.
pub fn first_trouble<H: Host>(game: &H, state: &H::Public) -> Option<(u16, Text)> {
    let table: &dyn Table = &Hosted(game, state);
    table.memory().troubles.first().map(|trouble| (trouble.line, table.cause(trouble.cause)))
}
