//! The rulebook as code. Each file adds its rule's questions to [`Board`] and its changes to [`BoardMut`].

mod arrival;
mod back_off;
mod bedlam;
mod by_rule;
mod creatures;
mod damage;
mod deploy;
mod enrage;
mod factions;
mod go;
mod hiding;
mod knock;
mod lob;
mod objectives;
mod room;
mod rush;
mod scatter;
mod scrap;
mod shortcuts;
pub(crate) mod special;
mod specialists;
mod terrain;
mod too_angry_to_die;
mod umpire;
mod winning;

use std::ops::Index;

use engine::{Side, Sink, rule_ids};

pub(crate) use hiding::anywhere_in;
pub use room::Obstacle;
pub(crate) use rush::MOST_BENDS;
pub(crate) use shortcuts::{Group, Roster, TribeSet};
pub(crate) use terrain::Landscape;

use crate::{Event, Hominids, Piece, PieceId, Refusal, Rules, State};

rule_ids!('H': H1 = 1, H2 = 2, H3 = 3, H4 = 4, H5 = 5, H6 = 6, H7 = 7, H8 = 8, H9 = 9, H10 = 10, H11 = 11);
rule_ids!('H': H12 = 12, H13 = 13, H14 = 14, H15 = 15, H16 = 16, H17 = 17);

/// A setup with a state to read.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub game: &'a Hominids,
    pub state: &'a State,
}

/// A setup with a state that is being changed, and a sink for the events.
pub struct BoardMut<'a, S> {
    pub game: &'a Hominids,
    pub state: &'a mut State,
    events: &'a mut S,
}

impl Hominids {
    #[inline]
    pub(crate) fn board<'a>(&'a self, state: &'a State) -> Board<'a> {
        Board { game: self, state }
    }

    #[inline]
    pub(crate) fn board_mut<'a, S>(&'a self, state: &'a mut State, events: &'a mut S) -> BoardMut<'a, S> {
        BoardMut { game: self, state, events }
    }
}

impl<'a> Board<'a> {
    #[inline]
    pub fn rules(self) -> &'a Rules {
        self.game.rules()
    }

    #[inline]
    pub fn piece(self, id: PieceId) -> &'a Piece {
        &self.state[id]
    }

    pub fn name(self, id: PieceId) -> String {
        let creature = || {
            let kind = self.game.profile(self.state.pieces.get(id.index())?).title.as_ref()?;
            let name = format!("{kind} {}", id.0 - self.game.firsts[2].0 + 1);
            Some(if self.game.names.contains(&name) { format!("{name} (wild)") } else { name })
        };
        self.game.names.get(id.index()).cloned().or_else(creature).unwrap_or_else(|| "Nobody".to_owned())
    }

    /// A tribe's hominids on the table, in file order, hidden or not.
    #[inline]
    pub fn standing(self, side: Side) -> impl Iterator<Item = PieceId> + Clone + use<> {
        self.state.standing[side].ids(self.game.firsts[side.index()])
    }

    /// Those of the side in play who may yet act in this phase, in file order.
    #[inline]
    pub fn ready(self) -> impl Iterator<Item = PieceId> + Clone + use<> {
        self.state.ready.ids(self.game.firsts[self.state.go.index()])
    }
}

impl Index<PieceId> for Board<'_> {
    type Output = Piece;

    #[inline]
    fn index(&self, id: PieceId) -> &Piece {
        &self.state[id]
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    #[inline]
    pub fn board(&self) -> Board<'_> {
        self.game.board(self.state)
    }

    /// As [`Self::tell`], for an event that is read off the board.
    #[inline(always)]
    fn tell_of(&mut self, event: impl FnOnce(Board<'_>) -> Event) {
        if S::LISTENING {
            self.events.emit(event(self.game.board(self.state)));
        }
    }

    /// Builds the event only if someone is listening.
    #[inline(always)]
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        if S::LISTENING {
            self.events.emit(event());
        }
    }
}
