//! The game as its own rules, and special ones, run in it.

use std::ops::Range;

use engine::{Side, require};
use geometry::Bounds;
use language::{
    Dialect, Figure, Flow, Happening, Host, List, Memory, Order, Program, Toll, Word, hooks::DieDue,
};

use crate::rules::{Board, BoardMut, special};
use crate::state::{Stage, insert_in_order, side_of};
use crate::{Action, Event, Homebrew, Refusal, State};

impl Host for Homebrew {
    type Public = State;
    type Board<'a> = Board<'a>;
    type BoardMut<'a> = BoardMut<'a>;

    const DIALECT: Dialect = Dialect {
        noun: "piece",
        lists: &[
            List::Fixed { noun: "phase", words: &[] },
            List::Table { noun: "kind", key: "kinds" },
            List::Table { noun: "ground", key: "grounds" },
            List::Fixed { noun: "card", words: &[] },
        ],
        openings: &[],
        shares_phases: false,
    };

    fn words() -> &'static [Word<Homebrew>] {
        special::WORDS
    }

    #[inline]
    fn program(&self) -> &Program {
        &self.program
    }

    fn public(state: &State) -> &State {
        state
    }

    fn public_mut(state: &mut State) -> &mut State {
        state
    }

    #[inline]
    fn memory(state: &State) -> Option<&Memory> {
        Some(&state.memory)
    }

    #[inline]
    fn memory_mut(state: &mut State) -> Option<&mut Memory> {
        Some(&mut state.memory)
    }

    fn board<'a>(&'a self, state: &'a State) -> Board<'a> {
        Board { game: self, state }
    }

    fn board_mut<'a>(&'a self, state: &'a mut State, events: &'a mut Vec<Event>) -> BoardMut<'a> {
        BoardMut { game: self, state, events, is_heard: true }
    }

    fn bounds(&self) -> Bounds {
        self.table
    }

    fn ids(&self, state: &State) -> [Range<u16>; 2] {
        Side::BOTH.map(|side| state.ids(side))
    }

    #[inline]
    fn figure(&self, state: &State, id: u16) -> Figure {
        Figure { side: Some(side_of(id)), status: state[id].status, hidden: false, footprint: state[id].base }
    }

    fn piece_name(&self, state: &State, id: u16) -> engine::Span {
        self.board(state).named(id)
    }

    fn now(&self, state: &State) -> (u32, Side) {
        (state.turn, state.go)
    }

    fn flow(&self, state: &State) -> Flow {
        match (state.stage, state.dealing) {
            (Stage::Over(..), _) => Flow::Over,
            (_, Some(_)) => Flow::Busy,
            _ => Flow::AtRest,
        }
    }

    fn carry_on(&self, state: &mut State, events: &mut Vec<Event>) {
        self.board_mut(state, events).carry_on();
    }

    fn take_stock(&self, _: &mut State, _: &mut Vec<Event>) {}

    fn is_playing(&self, state: &mut State, events: &mut Vec<Event>) -> bool {
        !self.board_mut(state, events).ends_at_once() && self.board(state).anyone_can_act()
    }

    #[inline]
    fn phase_in_play(&self, state: &State) -> Option<u8> {
        state.plays.last().map(|play| play.phase)
    }

    fn die(&self, _: &State) -> Option<DieDue> {
        None
    }

    fn land(&self, _: &mut State, _: u8, _: &mut Vec<Event>) {}

    #[inline]
    fn check_opening(&self, state: &State, phase: u8, id: u16, uses_it_up: bool) -> Result<(), Refusal> {
        require(self.phase_in_play(state) == Some(phase), Refusal::NotNow)?;
        let play = self.board(state).is_called(id)?;
        require(!uses_it_up || play.actions_left(id) > 0, Refusal::HasActed(id))
    }

    fn use_opening(&self, state: &mut State, _: u8, id: u16, uses_it_up: bool, _: &mut Vec<Event>) {
        if let Some(play) = state.plays.last_mut().filter(|_| uses_it_up) {
            insert_in_order(&mut play.taken, id);
        }
    }

    fn passing() -> Action {
        Action::Pass
    }

    fn order_in(action: &Action) -> Option<&Order> {
        if let Action::Special(order) = action { Some(order) } else { None }
    }

    fn happening_in(event: &Event) -> Option<&Happening> {
        if let Event::Special(happening) = event { Some(happening) } else { None }
    }

    fn toll(event: &Event) -> Option<(u16, Toll)> {
        if let Event::Fell { piece, .. } = *event { Some((piece, Toll::Falls)) } else { None }
    }
}
