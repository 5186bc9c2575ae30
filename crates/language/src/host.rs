//! What a game does to let special rules into it.

use std::ops::Range;

use engine::{Game, Side, Span};
use geometry::Bounds;
use tabletop::{Order, Status};

use crate::{Dialect, Footprint, Happening, Memory, Objection, Program, Value, Word, hooks::DieDue};

/// A game that special rules can add to.
///
/// Its own rules call the functions that [`vocabulary!`](crate::vocabulary!) makes, and stop going on by themselves
/// whenever they are [at rest](Flow::AtRest) and [`Memory::holds_play`]. Its [`Game`] methods call [`play`](crate::play).
pub trait Host: Game<Action: From<Order>, Event: From<Happening>, Refusal: From<Objection>> {
    /// The part of the state that rules run on. They can reach nothing else.
    type Public: Clone + 'static;
    type Board<'a>;
    type BoardMut<'a>;

    const DIALECT: Dialect;

    fn words() -> &'static [Word<Self>];

    fn program(&self) -> &Program;

    fn public(state: &Self::State) -> &Self::Public;

    fn public_mut(state: &mut Self::State) -> &mut Self::Public;

    /// There is none in a battle with no special rules.
    fn memory(state: &Self::Public) -> Option<&Memory>;

    fn memory_mut(state: &mut Self::Public) -> Option<&mut Memory>;

    fn board<'a>(&'a self, state: &'a Self::Public) -> Self::Board<'a>;

    fn board_mut<'a>(
        &'a self,
        state: &'a mut Self::Public,
        events: &'a mut Vec<Self::Event>,
    ) -> Self::BoardMut<'a>;

    fn bounds(&self) -> Bounds;

    /// The ids of all the pieces, in order, as a scene has them.
    fn ids(&self, state: &Self::Public) -> [Range<u16>; 2];

    /// `id` is one of [`ids`](Host::ids).
    fn figure(&self, state: &Self::Public, id: u16) -> Figure;

    /// As the log has it.
    fn piece_name(&self, state: &Self::Public, id: u16) -> Span;

    /// The turn, and whose go it is or last was.
    fn now(&self, state: &Self::Public) -> (u32, Side);

    fn flow(&self, state: &Self::Public) -> Flow;

    /// Goes on until it needs an answer, or is at rest and held.
    fn carry_on(&self, state: &mut Self::Public, events: &mut Vec<Self::Event>);

    /// Sees to what follows from a rule's having changed the pieces, as it would after an umpire's edit.
    fn take_stock(&self, state: &mut Self::Public, events: &mut Vec<Self::Event>);

    /// Whether the phase that `play` has opened still waits for a decision. Only a [whole game](crate::whole) has one.
    fn is_playing(&self, _state: &mut Self::Public, _events: &mut Vec<Self::Event>) -> bool {
        false
    }

    /// Which phase that is.
    #[inline(always)]
    fn phase_in_play(&self, _state: &Self::Public) -> Option<u8> {
        None
    }

    /// The die that the game itself is waiting for, if rules may see it.
    fn die(&self, state: &Self::Public) -> Option<DieDue>;

    /// Applies that die.
    fn land(&self, state: &mut Self::Public, face: u8, events: &mut Vec<Self::Event>);

    /// Whether one of the dialect's openings has come for a piece, and if the action `uses_it_up`, is still unused.
    fn check_opening(
        &self,
        state: &Self::Public,
        opening: u8,
        id: u16,
        uses_it_up: bool,
    ) -> Result<(), Self::Refusal>;

    fn use_opening(
        &self,
        state: &mut Self::Public,
        opening: u8,
        id: u16,
        uses_it_up: bool,
        events: &mut Vec<Self::Event>,
    );

    /// The action that lets one of its own decisions go by.
    fn passing() -> Self::Action;

    fn order_in(action: &Self::Action) -> Option<&Order>;

    fn happening_in(event: &Self::Event) -> Option<&Happening>;

    /// What an event costs a piece, for the odds of an action.
    fn toll(event: &Self::Event) -> Option<(u16, Toll)>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Between one thing and the next, which is when rules run.
    AtRest,
    /// In the middle of something, such as an attack.
    Busy,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toll {
    Falls,
    Hits(u16),
}

/// What every game can say of a piece.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub side: Option<Side>,
    pub status: Status,
    /// Whether its place is a secret.
    pub hidden: bool,
    pub footprint: Footprint,
}

/// A host and a state, with their types out of the machine's sight.
pub(crate) trait Table {
    fn program(&self) -> &Program;
    fn memory(&self) -> &Memory;
    fn bounds(&self) -> Bounds;
    fn ids(&self) -> [Range<u16>; 2];
    fn figure(&self, id: u16) -> Figure;
    fn piece_name(&self, id: u16) -> Span;
    fn side_name(&self, side: Side) -> &str;
    fn now(&self) -> (u32, Side);
    fn read(&self, word: u8, given: &[Value]) -> Value;
}

pub(crate) struct Hosted<'a, H: Host>(pub &'a H, pub &'a H::Public);

impl<H: Host> Table for Hosted<'_, H> {
    fn program(&self) -> &Program {
        self.0.program()
    }

    fn memory(&self) -> &Memory {
        H::memory(self.1).unwrap_or(Memory::blank())
    }

    fn bounds(&self) -> Bounds {
        self.0.bounds()
    }

    fn ids(&self) -> [Range<u16>; 2] {
        self.0.ids(self.1)
    }

    fn figure(&self, id: u16) -> Figure {
        self.0.figure(self.1, id)
    }

    fn piece_name(&self, id: u16) -> Span {
        self.0.piece_name(self.1, id)
    }

    fn side_name(&self, side: Side) -> &str {
        self.0.side_name(side)
    }

    fn now(&self) -> (u32, Side) {
        self.0.now(self.1)
    }

    fn read(&self, word: u8, given: &[Value]) -> Value {
        H::words()[usize::from(word)].read.and_then(|read| read(self.0, self.1, given)).unwrap_or_default()
    }
}

impl dyn Table + '_ {
    pub fn pieces(&self) -> impl Iterator<Item = u16> + use<> {
        self.ids().into_iter().flatten()
    }

    /// Of a piece or a side.
    pub fn side_of(&self, value: Value) -> Option<Side> {
        match value {
            Value::Side(side) => Some(side),
            Value::Piece(id) => self.figure(id).side,
            _ => None,
        }
    }
}
