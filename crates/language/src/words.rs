//! What special rules say: in the log, in a refusal and of an order.

use std::hash::{Hash, Hasher};

use engine::{Cited, Dice, Key, RuleId, Side, Span, Text, Told, Weight, joined, length, listed, named, text};
use geometry::Point;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Allowed, Objection, Type, Value,
    code::{Chance, Holder, rule_id},
    host::Table,
    limits,
    memory::{Cause, Frame, Trouble, Wait},
    orders::{Decision, Reason},
    play::Throw,
};

/// Something that a special rule did, already in words. None is a secret.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Happening {
    pub rule: RuleId,
    /// It is empty for one that only the odds need.
    pub text: Text,
    /// Whether the rule went wrong, and has been switched off.
    pub is_trouble: bool,
    #[serde(skip)]
    pub(crate) outcome: Option<u8>,
    /// The side whose secret it shows.
    #[serde(skip)]
    pub reveals: Option<Side>,
}

impl Hash for Happening {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rule, self.text.to_string()).hash(state);
    }
}

impl Cited for Happening {
    fn rule(&self) -> RuleId {
        self.rule
    }
}

/// A value that is small enough to keep in a refusal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shown {
    Nothing,
    Truth(bool),
    Number(f32),
    Dice(Dice),
    Piece(u16),
    Side(Side),
    Place([i16; 2]),
    Word(u8),
}

impl From<Value> for Shown {
    fn from(value: Value) -> Shown {
        match value {
            Value::Nothing => Shown::Nothing,
            Value::Truth(truth) => Shown::Truth(truth),
            Value::Number(_) => Shown::Number(value.number() as f32),
            Value::Dice(dice) => Shown::Dice(dice),
            Value::Piece(id) => Shown::Piece(id),
            Value::Side(side) => Shown::Side(side),
            Value::Place(Point { x, y }) => Shown::Place([x, y].map(|inches| (inches * 8.0).round() as i16)),
            Value::Word(word) => Shown::Word(word),
        }
    }
}

impl dyn Table + '_ {
    pub(crate) fn shown(&self, of: Type, value: impl Into<Shown>) -> Text {
        let hundredths = |number: f32| (f64::from(number) * 100.0).round() / 100.0 + 0.0;
        match (of, value.into()) {
            (Type::Place, Shown::Nothing) => text!["nowhere"],
            (Type::Piece | Type::Side, Shown::Nothing) => text!["nobody"],
            (Type::Word(list), Shown::Word(word)) => {
                text![&self.program().lists[usize::from(list)].words[usize::from(word)].1]
            }
            (_, Shown::Nothing | Shown::Word(_)) => text!["none"],
            (_, Shown::Truth(truth)) => text![if truth { "yes" } else { "no" }],
            (Type::Length, Shown::Number(inches)) => text![length(hundredths(inches))],
            (_, Shown::Number(number)) => text![hundredths(number).to_string().replace('-', "−")],
            (_, Shown::Dice(dice)) => text![dice],
            (_, Shown::Piece(id)) => text![self.piece_name(id)],
            (_, Shown::Side(side)) => text![named(self.side_name(side), side)],
            (_, Shown::Place([x, y])) => {
                text![length(f64::from(x) / 8.0), " across and ", length(f64::from(y) / 8.0), " up"]
            }
        }
    }

    pub(crate) fn phrase<V: Copy + Into<Shown>>(&self, phrase: u16, values: &[V]) -> Text {
        let phrase = &self.program().phrases[usize::from(phrase)];
        let mut holes = phrase.holes.iter().zip(values).map(|(&of, &value)| self.shown(of, value));
        phrase.words.iter().fold(Text::default(), |so_far, words| text![so_far, words, holes.next()])
    }

    /// With the values that a frame has ready for it.
    pub(crate) fn phrase_in(&self, phrase: u16, frame: &Frame) -> Text {
        self.phrase(phrase, frame.peek(self.program().phrases[usize::from(phrase)].holes.len()))
    }

    /// "S2 (Eating the dead)".
    pub(crate) fn cite(&self, rule: u8) -> String {
        format!("{} ({})", rule_id(rule), self.program().rules[usize::from(rule)].title)
    }

    pub(crate) fn cause(&self, cause: Cause) -> Text {
        match cause {
            Cause::Endless => text![format!(
                "it took over {} steps with no die or decision, and may never end",
                limits::STEPS
            )],
            Cause::TooDeep => {
                text![format!("rules set each other off {} deep, and may do so for ever", limits::DEPTH)]
            }
            Cause::EndlessTurn => {
                text![format!("one turn took {} dice and decisions, and may never end", limits::STOPS)]
            }
            Cause::Pried(id) => text![
                "it asks where ",
                self.shown(Type::Piece, Value::Piece(id)),
                " is, which is a secret. Use `within`, or look at `hidden` first"
            ],
        }
    }

    pub(crate) fn trouble(&self, Trouble { rule, line, cause }: Trouble) -> Text {
        let file = &self.program().files[usize::from(self.program().rules[usize::from(rule)].file)];
        text![
            format!("{} stopped at line {line} of {file}: ", self.cite(rule)),
            self.cause(cause),
            ". It is off for the rest of this battle."
        ]
    }

    pub(crate) fn explain(&self, objection: &Objection) -> Text {
        let rule = objection.rule.map_or_else(|| "A special rule".to_owned(), |rule| self.cite(rule));
        match objection.reason {
            Reason::Said(phrase, holes) => stopped(self.phrase(phrase, &holes)),
            Reason::Forbidden => text![rule, " does not allow it."],
            Reason::NoSuchAction => text!["No special rule of this battle has such an action."],
            Reason::NothingAsked => text!["No special rule is asking anything."],
            Reason::AnswerFirst => text![rule, " needs an answer first."],
            Reason::NotNow => text!["This is not the time for ", rule, "."],
            Reason::AlreadyDone(id) => {
                text![self.shown(Type::Piece, Value::Piece(id)), " has already done that in this phase."]
            }
            Reason::NotAChoice => text!["That is not one of the choices of ", rule, "."],
            Reason::Incomplete => text![rule, " needs something more to be chosen."],
        }
    }

    /// "Ugg: Eat (Thok)".
    pub(crate) fn describe(&self, allowed: &Allowed) -> Text {
        let mut picks = allowed.picks.iter().map(|&(of, value)| self.shown(of, value));
        match allowed.decision {
            Decision::Begin(action) => {
                let opening = text![picks.next(), ": ", &self.program().actions[usize::from(action)].name];
                text![opening, (picks.len() > 0).then(|| text![" (", joined(picks, ", "), ")"])]
            }
            Decision::Answer => {
                let asking = self.memory().top().and_then(|top| crate::orders::Asking::of(self, top));
                let question =
                    asking.map(|asking| stopped(self.phrase(asking.question.phrase, &asking.holes)));
                text![question, " ", picks.next().unwrap_or_else(|| text!["none"]).capitalised()]
            }
            Decision::EndPhase(phase) => text!["End ", &self.program().phases[usize::from(phase)]],
        }
    }
}

/// With a full stop, unless it has some such end.
pub(crate) fn stopped(said: Text) -> Text {
    let has_an_end = matches!(said.0.last(), Some(Span::Words(words)) if words.trim_end().ends_with(['.', '!', '?', '…', ':']));
    if has_an_end { said } else { said.then(".") }
}

impl Happening {
    fn new(rule: u8, text: Text) -> Happening {
        Happening { rule: rule_id(rule), text, is_trouble: false, outcome: None, reveals: None }
    }

    pub fn told(&self) -> Option<Told> {
        let weight = if self.is_trouble { Weight::Major } else { Weight::Plain };
        (!self.text.is_empty()).then(|| self.text.clone().told(weight))
    }

    pub(crate) fn trouble(table: &dyn Table, trouble: Trouble) -> Happening {
        Happening { is_trouble: true, ..Happening::new(trouble.rule, table.trouble(trouble)) }
    }

    pub(crate) fn outcome(rule: u8, outcome: u8) -> Happening {
        Happening { outcome: Some(outcome), ..Happening::new(rule, Text::default()) }
    }

    pub(crate) fn said(table: &dyn Table, rule: u8, phrase: u16, frame: &Frame) -> Happening {
        Happening::new(rule, stopped(table.phrase_in(phrase, frame)))
    }

    pub(crate) fn decided(table: &dyn Table, allowed: &Allowed) -> Happening {
        let answerer = match (allowed.decision, table.memory().waiting) {
            (Decision::Answer, Some(Wait::Decide(side))) => {
                Some(text![named(table.side_name(side), side), ": "])
            }
            _ => None,
        };
        let asking = table.memory().top().and_then(|top| crate::orders::Asking::of(table, top));
        let what = match asking.filter(|asking| asking.question.is_secret) {
            Some(asking) => text![
                stopped(table.phrase(asking.question.phrase, &asking.holes)),
                " The answer is face down"
            ],
            None => table.describe(allowed),
        };
        Happening::new(
            allowed.frame.routine(table.program()).rule.unwrap_or_default(),
            stopped(text![answerer, what]),
        )
    }

    pub(crate) fn revealed(
        table: &dyn Table,
        rule: u8,
        counter: u8,
        holder: Value,
        value: Value,
    ) -> Happening {
        let counter = &table.program().counters[usize::from(counter)];
        let (name, whose) = (counter.name.replace('_', " "), table.shown(Type::Piece, holder));
        let text = text![whose, ": ", name, " revealed as ", table.shown(counter.of, value), "."];
        Happening { reveals: table.side_of(holder), ..Happening::new(rule, text) }
    }

    pub(crate) fn die_changed(rule: u8, [was, now]: [u8; 2], faces: u8) -> Happening {
        Happening::new(rule, text!["The ", Span::die(was, faces), " counts as ", Span::die(now, faces), "."])
    }

    pub(crate) fn counted(
        table: &dyn Table,
        rule: u8,
        counter: u8,
        holder: Value,
        now: Value,
    ) -> Option<Happening> {
        let counter =
            Some(&table.program().counters[usize::from(counter)]).filter(|counter| counter.is_shown)?;
        let whose = (counter.holder != Holder::Table).then_some(holder);
        Some(Happening::changed(table, rule, whose, &counter.name, (counter.of, now)))
    }

    /// Of one of the game's own values, if it is no longer as it `was`.
    pub(crate) fn stored(
        table: &dyn Table,
        rule: u8,
        word: u8,
        given: &[Value],
        was: Value,
    ) -> Option<Happening> {
        let (sign, now) = (&table.program().signs[usize::from(word)], table.read(word, given));
        let whose = sign.takes.first().map(|_| given[0]);
        (now != was).then(|| Some(Happening::changed(table, rule, whose, sign.name, (sign.gives?, now))))?
    }

    fn changed(
        table: &dyn Table,
        rule: u8,
        whose: Option<Value>,
        name: &str,
        (of, now): (Type, Value),
    ) -> Happening {
        let (whose, name) = (
            whose.map(|whose| text![table.shown(Type::Piece, whose), ": "]),
            Key::new(name).replace('_', " "),
        );
        let what = match now {
            Value::Truth(is_on) => text![(!is_on).then_some("no longer "), name],
            _ => text![name, " now ", table.shown(of, now)],
        };
        Happening::new(rule, text![whose, what, "."].capitalised())
    }

    pub(crate) fn applies(table: &dyn Table, rule: u8) -> Happening {
        Happening::new(rule, text![&table.program().rules[usize::from(rule)].title, " takes effect."])
    }

    pub(crate) fn thrown(
        table: &dyn Table,
        rule: u8,
        throw: &Throw,
        frame: &Frame,
        result: Value,
    ) -> Option<Happening> {
        let dice = || listed(frame.faces.iter().map(|&face| Span::die(face, throw.faces)));
        let result = match throw.chance {
            Chance::Lot(lot) => table.shown(table.program().lots[usize::from(lot)].of, result),
            _ if frame.faces.is_empty() => return None,
            Chance::Pool => {
                let successes = result.number() as u8;
                text![
                    dice(),
                    ", needing ",
                    throw.needs,
                    "+: ",
                    successes,
                    if successes == 1 { " success" } else { " successes" }
                ]
            }
            _ if f64::from(frame.faces[0]) == result.number() && throw.count == 1 => dice(),
            _ => text![dice(), ", making ", table.shown(Type::Number, result)],
        };
        Some(Happening::new(rule, text!["For ", table.phrase_in(throw.phrase, frame), ": ", result, "."]))
    }
}
