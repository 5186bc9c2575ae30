//! The special rules of one battle, checked and ready to run.

use engine::RuleId;
use tabletop::Status;

use crate::{
    Sign, Type, Value,
    text::syntax::{Operator, Period},
    whole::Secret,
};

/// It is empty in a battle with no special rules.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub(crate) has_map: bool,
    /// The game's words, and after them the steps and values of the files.
    pub(crate) signs: Vec<Sign>,
    /// How many of those are the game's.
    pub(crate) natives: u8,
    /// The labels of the `odds` lines in steps, which any action may come to.
    pub(crate) outcomes: Vec<String>,
    /// What each side's hand is dealt from, in a whole game.
    pub(crate) cards: Vec<u8>,
    pub(crate) secrets: Vec<Secret>,
    /// The key of each file.
    pub(crate) files: Vec<String>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) code: Vec<Op>,
    /// For each instruction, its line in its file.
    pub(crate) lines: Vec<u16>,
    /// For each instruction, a bit for each slot that may yet be read.
    pub(crate) live: Vec<u64>,
    pub(crate) routines: Vec<Routine>,
    /// For each of the game's words.
    pub(crate) hooks: Vec<Hooks>,
    /// A bit for each of those that has any.
    pub(crate) hooked: u128,
    pub(crate) actions: Vec<Action>,
    pub(crate) phases: Vec<String>,
    pub(crate) counters: Vec<Counter>,
    pub(crate) lots: Vec<Lot>,
    pub(crate) lists: Vec<Words>,
    /// A value for each row of a table.
    pub(crate) columns: Vec<Vec<Value>>,
    pub(crate) phrases: Vec<Phrase>,
    pub(crate) questions: Vec<Question>,
}

impl Program {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Whether any rule changes, follows or replaces one of the game's words.
    #[inline(always)]
    pub fn waits_on(&self, word: u8) -> bool {
        self.hooked & 1 << word != 0
    }

    #[inline]
    pub fn has_actions(&self) -> bool {
        !self.actions.is_empty()
    }

    /// Whether a rule of it can leave a mark in the log. One that only changes a quantity cannot.
    pub fn is_heard(&self, rule: RuleId) -> bool {
        let is_loud = |routine: &Routine| routine.kind != RoutineKind::Change;
        self.routines.iter().any(|routine| routine.rule.map(rule_id) == Some(rule) && is_loud(routine))
    }
}

/// The index of a whole game's first rule. Those of special rules are all less.
pub const FIRST_OF_A_GAME: u8 = crate::limits::RULES as u8;

/// Special rules are numbered from S1, through all the files of a battle, and a whole game's from R1.
pub const fn rule_id(index: u8) -> RuleId {
    match index.checked_sub(FIRST_OF_A_GAME) {
        Some(own) => RuleId::new('R', own + 1),
        None => RuleId::new('S', index + 1),
    }
}

#[derive(Clone, Debug, Default)]
pub struct Rule {
    pub file: u8,
    pub title: String,
}

/// An instruction. Operands are on the frame's stack, the first lowest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Push(Value),
    Load(u8),
    Store(u8),
    Not,
    Binary(Operator),
    Jump(u16),
    JumpUnless(u16),
    Common(u8),
    Read(u8),
    Cell(u16),
    Counter(u8),
    /// The game's die that has just fallen.
    Die,
    /// Moves a slot on to the next piece, and gives whether there was one.
    NextPiece(u8),
    /// Of a piece, and the piece or side that `kin` is to.
    Is {
        status: Status,
        kin: Kin,
        may_hide: bool,
    },
    /// Of one thing, a length and another.
    Within,
    /// Makes one holder of two pieces.
    Pair,
    /// The rest need the driver.
    Stop(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    End,
    /// What was chosen is allowed.
    Commit,
    /// With a phrase's holes.
    Refuse(Option<u16>),
    /// With the side that is asked, a phrase's holes, and the two bounds of a place or a number.
    Need(u16),
    /// With the dice or the count, and a phrase's holes.
    Chance(Chance, u16),
    Act(u8),
    /// The same, past any rule that would replace it.
    Usual(u8),
    SetCounter(u8),
    /// Of a secret, with its holder and its value.
    Seal(u8),
    /// With its holder.
    Reveal(u8),
    SetDie,
    /// Puts back the cards that have been drawn from a deck.
    Shuffle(u8),
    Say(u16),
    Outcome(u8),
    /// The piece that takes this action has done so.
    Spend(u8),
    /// One of the rules' own phases.
    Play(u8),
    /// For the end of a phase that `play` has opened.
    Await,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Dice,
    /// One of so many.
    Among,
    Lot(u8),
    /// So many of a die, and the score that each needs.
    Pool,
}

impl Chance {
    pub fn operands(self) -> usize {
        if self == Chance::Pool { 3 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kin {
    Any,
    Own,
    /// Own, and not itself.
    Friend,
    Enemy,
}

/// Slot 0 of its frame is `us`, and what it is given comes next.
#[derive(Clone, Copy, Debug)]
pub struct Routine {
    pub kind: RoutineKind,
    /// None for a step as the game usually takes it.
    pub rule: Option<u8>,
    pub start: u16,
    pub slots: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoutineKind {
    Action,
    Change,
    Follow,
    /// Of the step with this index.
    Replace(u8),
}

/// The routines that wait on one word, in the order written.
#[derive(Clone, Debug, Default)]
pub struct Hooks {
    pub before: Vec<u16>,
    pub instead: Vec<u16>,
    /// Or the changes, of a quantity.
    pub after: Vec<u16>,
    pub usual: u16,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub name: String,
    pub rule: u8,
    pub routine: u16,
    pub opening: Opening,
    /// In a whole game, any further phases in which it may be taken.
    pub other_phases: Vec<u8>,
    pub uses_it_up: bool,
    /// The mark that keeps a piece from doing it twice.
    pub once: Option<u8>,
    pub card: Option<u8>,
    /// The labels of its `odds` lines.
    pub outcomes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Game(u8),
    OwnPhase(u8),
}

#[derive(Clone, Debug)]
pub struct Counter {
    pub name: String,
    pub rule: u8,
    pub holder: Holder,
    pub of: Type,
    pub start: Value,
    pub lasts: Option<Period>,
    pub is_shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Piece,
    Side,
    Table,
    /// One piece, with regard to another.
    Pair,
    /// A card of a deck, which is marked once it is drawn.
    Card,
}

/// A die with faces of its own, or a deck.
#[derive(Clone, Debug)]
pub struct Lot {
    pub items: Vec<Value>,
    pub of: Type,
    /// The mark on a deck's drawn cards.
    pub drawn: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Words {
    pub noun: String,
    /// The key of its table, if these are rows.
    pub table: Option<&'static str>,
    /// Each as it is written, and as it is said.
    pub words: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub struct Phrase {
    pub words: Vec<String>,
    pub holes: Vec<Type>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub of: Type,
    pub phrase: u16,
    /// The words that may be chosen, if not all of their list.
    pub words: Vec<Value>,
    pub may_decline: bool,
    /// What a piece must be, and the slot of the piece or side that it is kin to. It spares trying the rest.
    pub among: Option<(Status, Kin, u8)>,
    /// For a move, the slots of how far it keeps from the enemy, and of the degrees that it may turn.
    pub gait: Option<[Option<u8>; 2]>,
    /// The card that a yes plays.
    pub card: Option<u8>,
    /// Whether nobody else is told the answer.
    pub is_secret: bool,
}

impl Question {
    pub fn plain(of: Type, phrase: u16) -> Question {
        Question {
            of,
            phrase,
            words: Vec::new(),
            may_decline: false,
            among: None,
            gait: None,
            card: None,
            is_secret: false,
        }
    }
}
