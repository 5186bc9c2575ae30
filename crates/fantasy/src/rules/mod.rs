//! The rules, a file to a rule. Each has the questions that it answers, as methods of [`Board`], and
//! then the changes that it makes, as methods of [`BoardMut`].

pub(crate) mod army;
pub(crate) mod attack;
pub(crate) mod audit;
mod by_rule;
pub(crate) mod charge;
mod command;
mod contact;
mod delivery;
mod deploy;
pub(crate) mod dispatch;
mod melee;
pub(crate) mod morale;
pub(crate) mod movement;
mod panic;
mod reactions;
mod reinforcements;
mod screens;
mod sequence;
mod shooting;
pub(crate) mod shortcuts;
mod sight;
pub(crate) mod special;
pub(crate) mod spells;
mod tracking;

pub(crate) mod terrain;
pub(crate) mod throw;
mod umpire;
pub(crate) mod winning;

use std::ops::Index;

use engine::{Side, Sink, require, rule_ids};
use geometry::Rect;

use crate::state::{PublicState, Unit};
use crate::{Event, Fantasy, Piece, Refusal, Rules, Troop, UnitId};

rule_ids!('F': F1 = 1, F2 = 2, F3 = 3, F4 = 4, F5 = 5, F6 = 6, F7 = 7, F8 = 8, F9 = 9, F10 = 10);
rule_ids!('F': F11 = 11, F12 = 12, F13 = 13, F14 = 14, F15 = 15, F16 = 16, F17 = 17, F18 = 18, F19 = 19);
rule_ids!('F': F20 = 20, F21 = 21);

/// The setup with a state to read: what anyone standing beside the table can see.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub game: &'a Fantasy,
    pub rules: &'a Rules,
    pub state: &'a PublicState,
}

/// The setup with a state that is being changed, and a sink for the events.
pub struct BoardMut<'a, S> {
    pub game: &'a Fantasy,
    pub state: &'a mut PublicState,
    pub events: &'a mut S,
}

impl Fantasy {
    #[inline]
    pub(crate) fn board<'a>(&'a self, state: &'a PublicState) -> Board<'a> {
        Board { game: self, rules: &self.rules, state }
    }

    #[inline]
    pub(crate) fn board_mut<'a, S>(
        &'a self,
        state: &'a mut PublicState,
        events: &'a mut S,
    ) -> BoardMut<'a, S> {
        BoardMut { game: self, state, events }
    }
}

impl Index<UnitId> for Board<'_> {
    type Output = Unit;

    #[inline]
    fn index(&self, id: UnitId) -> &Unit {
        &self.state[id]
    }
}

impl<'a> Board<'a> {
    #[inline]
    pub fn troop(self, id: UnitId) -> &'a Troop {
        &self.rules.troops[usize::from(self[id].troop)]
    }

    pub fn roster(self, side: Side) -> &'a [Piece] {
        self.state.mustered[side].as_ref().map_or(&self.game.rosters[side], |mustered| &mustered.roster)
    }

    /// The unit as its army's list has it.
    pub fn piece(self, id: UnitId) -> &'a Piece {
        &self.roster(id.side())[id.index()]
    }

    /// The unit with an id that came from outside.
    #[inline]
    pub fn listed(self, id: UnitId) -> Result<&'a Unit, Refusal> {
        self.state.get(id).ok_or(Refusal::NoSuchUnit)
    }

    #[inline]
    pub fn on_table(self, id: UnitId) -> Result<&'a Unit, Refusal> {
        Some(self.listed(id)?).filter(|unit| unit.stands()).ok_or(Refusal::NotOnTable(id))
    }

    #[inline]
    pub fn friend(self, side: Side, id: UnitId) -> Result<&'a Unit, Refusal> {
        let unit = self.on_table(id)?;
        require(id.side() == side, Refusal::NotYours(id)).map(|()| unit)
    }

    #[inline]
    pub fn enemy(self, side: Side, id: UnitId) -> Result<&'a Unit, Refusal> {
        let unit = self.on_table(id)?;
        require(id.side() != side, Refusal::NotAnEnemy(id)).map(|()| unit)
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    #[inline]
    pub fn board(&self) -> Board<'_> {
        self.game.board(self.state)
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.events.emit(event);
    }

    /// Sets a unit down where it may join or leave a melee.
    pub fn set_down(&mut self, id: UnitId, base: Rect) {
        self.state[id].base = base;
        self.state.find_melees(self.game);
    }
}
