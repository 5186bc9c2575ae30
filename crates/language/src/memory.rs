//! All of a game's state that belongs to its special rules.

use engine::Side;
use smallvec::SmallVec;

use crate::{
    Program, Value,
    code::{Holder, Routine},
    text::syntax::Period,
};

/// Counters, and what the rules have yet to do. Two that would go on alike are equal, so exact odds can merge them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    /// By counter and holder, in order, and only those that are not as they start.
    counters: Vec<((u8, u16), Value)>,
    /// The last runs first.
    pub(crate) frames: Vec<Frame>,
    /// Moments that have passed since the game was last at rest, the earliest first.
    pub(crate) heard: Vec<Frame>,
    pub(crate) die: Option<DieInHand>,
    pub(crate) waiting: Option<Wait>,
    pub(crate) troubles: Vec<Trouble>,
    /// The turn, and the dice and decisions that it has taken so far.
    pub(crate) stops: (u32, u16),
    /// Set only in a copy whose odds are being walked.
    pub(crate) held: bool,
    /// Set while a position is opened whose moments have already passed.
    pub(crate) deaf: bool,
}

/// One routine, part of the way through.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    pub routine: u16,
    pub at: u16,
    /// Its slots, and above them its stack.
    pub values: SmallVec<[Value; 12]>,
    /// The dice of a roll that is not yet complete.
    pub faces: SmallVec<[u8; 8]>,
    pub has_begun: bool,
    pub did_the_usual: bool,
}

/// One of the game's own dice, which rules are looking at before it counts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DieInHand {
    pub word: u8,
    pub face: u8,
    pub faces: u8,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wait {
    Roll { faces: u8, roller: Side, rule: u8 },
    Decide(Side),
}

/// Why a rule was stopped. It is off for the rest of the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trouble {
    pub rule: u8,
    pub line: u16,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Endless,
    TooDeep,
    EndlessTurn,
    Pried(u16),
}

static BLANK: Memory = Memory {
    counters: Vec::new(),
    frames: Vec::new(),
    heard: Vec::new(),
    die: None,
    waiting: None,
    troubles: Vec::new(),
    stops: (0, 0),
    held: false,
    deaf: false,
};

impl Memory {
    pub(crate) fn blank() -> &'static Memory {
        &BLANK
    }

    /// Whether any rule has something left to do.
    #[inline]
    pub fn has_work(&self) -> bool {
        !self.frames.is_empty() || !self.heard.is_empty() || self.die.is_some()
    }

    /// Whether rules are looking at one of the game's dice, which has yet to count.
    #[inline]
    pub fn has_a_die(&self) -> bool {
        self.die.is_some()
    }

    /// Whether a game that is at rest must stay so.
    #[inline]
    pub fn holds_play(&self) -> bool {
        self.held || self.has_work()
    }

    /// Whether the step that is due is a rule's, and not the game's own.
    #[inline]
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Keeps play from going on once all that is in hand is settled, so that its odds are its own. What rules had
    /// yet to do is no part of them.
    pub fn hold_play(&mut self) {
        (self.frames, self.heard, self.die, self.waiting) = Default::default();
        (self.held, self.deaf) = (true, false);
    }

    /// Clears the counters that last no longer than the period which is beginning.
    #[cold]
    pub fn begin(&mut self, program: &Program, period: Period) {
        let outlasts =
            |counter: u8| program.counters[usize::from(counter)].lasts.is_none_or(|lasts| lasts > period);
        if !self.deaf {
            self.counters.retain(|&((counter, _), _)| outlasts(counter));
        }
    }

    /// Clears a piece's counters, when another takes its id.
    pub fn forget(&mut self, program: &Program, id: u16) {
        let is_its = |counter: u8, holder| {
            holder == id && program.counters[usize::from(counter)].holder == Holder::Piece
        };
        self.counters
            .retain(|&((counter, holder), value)| !is_its(counter, holder) && value != Value::Piece(id));
    }

    /// Each counter that is not as it starts: its index, its holder and its value.
    pub fn changed_counters(&self) -> impl Iterator<Item = (u8, u16, Value)> {
        self.counters.iter().map(|&((counter, holder), value)| (counter, holder, value))
    }

    pub fn counter(&self, program: &Program, counter: u8, holder: u16) -> Value {
        match self.counters.binary_search_by_key(&(counter, holder), |(key, _)| *key) {
            Ok(at) => self.counters[at].1,
            Err(_) => program.counters[usize::from(counter)].start,
        }
    }

    pub fn set_counter(&mut self, program: &Program, counter: u8, holder: u16, value: Value) {
        self.counters.retain(|(key, _)| *key != (counter, holder));
        if value != program.counters[usize::from(counter)].start {
            let at = self.counters.partition_point(|(key, _)| *key < (counter, holder));
            self.counters.insert(at, ((counter, holder), value));
        }
    }

    pub(crate) fn is_off(&self, rule: Option<u8>) -> bool {
        self.troubles.iter().any(|trouble| Some(trouble.rule) == rule)
    }

    /// Those that run now: a die's, while one is in hand.
    pub(crate) fn running(&mut self) -> &mut Vec<Frame> {
        self.die.as_mut().map_or(&mut self.frames, |die| &mut die.frames)
    }

    pub(crate) fn top(&self) -> Option<&Frame> {
        self.die.as_ref().map_or(&self.frames, |die| &die.frames).last()
    }

    /// Forgets each value that will not be read again.
    pub(crate) fn tidy(&mut self, program: &Program) {
        for frame in self.frames.iter_mut().chain(self.die.iter_mut().flat_map(|die| &mut die.frames)) {
            let (live, slots) = (program.live[usize::from(frame.at)], frame.routine(program).slots);
            for slot in (0..slots).filter(|slot| live & 1 << slot == 0) {
                frame.values[usize::from(slot)] = Value::Nothing;
            }
        }
    }
}

impl Frame {
    pub fn new(program: &Program, routine: u16, us: Side, given: &[Value]) -> Frame {
        let Routine { start, slots, .. } = program.routines[usize::from(routine)];
        let mut values = SmallVec::new();
        values.push(Value::Side(us));
        values.extend_from_slice(given);
        values.resize(slots.into(), Value::Nothing);
        Frame { routine, at: start, values, faces: SmallVec::new(), has_begun: false, did_the_usual: false }
    }

    pub fn routine(&self, program: &Program) -> Routine {
        program.routines[usize::from(self.routine)]
    }

    pub fn us(&self) -> Side {
        if let Value::Side(side) = self.values[0] { side } else { Side::First }
    }

    pub fn pop(&mut self) -> Value {
        self.values.pop().unwrap_or_default()
    }

    /// The last so many values.
    pub fn peek(&self, count: usize) -> &[Value] {
        &self.values[self.values.len() - count..]
    }

    /// Takes the operands of the instruction that it stands at, gives any result, and goes on to the next.
    #[inline(always)]
    pub fn finish(&mut self, operands: usize, result: Option<Value>) {
        self.values.truncate(self.values.len() - operands);
        if let Some(result) = result {
            self.values.push(result);
        }
        self.at += 1;
    }
}

/// What a counter on a pair is kept under.
pub(crate) fn pair(one: u16, other: u16) -> u16 {
    one << 8 | other & 0xff
}

/// What a counter is kept under.
pub(crate) fn holder_of(value: Value) -> Option<u16> {
    match value {
        Value::Nothing => None,
        Value::Piece(id) => Some(id),
        Value::Side(side) => Some(side.index() as u16),
        _ => Some(value.number() as u16),
    }
}
