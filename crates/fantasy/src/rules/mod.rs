//! The rules, a file to a rule. Each has the questions that it answers, as methods of [`Field`], and
//! then the changes that it makes, as methods of [`Play`].

pub(crate) mod army;
pub(crate) mod attack;
pub(crate) mod audit;
pub(crate) mod charge;
mod command;
mod contact;
mod delivery;
mod deployment;
pub(crate) mod dispatch;
mod edit;
mod melee;
pub(crate) mod morale;
pub(crate) mod movement;
mod reactions;
mod reinforcements;
mod screens;
mod sequence;
mod shooting;
mod sight;
pub(crate) mod spells;
mod tracking;

pub(crate) mod terrain;
pub(crate) mod throw;
pub(crate) mod victory;

use std::ops::Index;

use engine::{Side, Sink, rule_ids};
use geometry::Rect;

use crate::refusal::require;
use crate::state::{Battle, Unit};
use crate::{Event, Fantasy, Piece, Refusal, Rules, Troop, UnitId};

rule_ids!('F': F1 = 1, F2 = 2, F3 = 3, F4 = 4, F5 = 5, F6 = 6, F7 = 7, F8 = 8, F9 = 9, F10 = 10);
rule_ids!('F': F11 = 11, F12 = 12, F13 = 13, F14 = 14, F15 = 15, F16 = 16, F17 = 17, F18 = 18, F19 = 19);
rule_ids!('F': F20 = 20, F21 = 21);

/// The table as anyone standing beside it sees it.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub game: &'a Fantasy,
    pub rules: &'a Rules,
    pub battle: &'a Battle,
}

/// The table in the umpire's hands, with somewhere to tell what happens.
pub(crate) struct Play<'a, S> {
    pub game: &'a Fantasy,
    pub battle: &'a mut Battle,
    pub events: &'a mut S,
}

impl Fantasy {
    #[inline]
    pub(crate) fn field<'a>(&'a self, battle: &'a Battle) -> Field<'a> {
        Field { game: self, rules: &self.rules, battle }
    }
}

impl Index<UnitId> for Field<'_> {
    type Output = Unit;

    #[inline]
    fn index(&self, id: UnitId) -> &Unit {
        &self.battle[id]
    }
}

impl<'a> Field<'a> {
    #[inline]
    pub fn troop(self, id: UnitId) -> &'a Troop {
        &self.rules.troops[usize::from(self[id].troop)]
    }

    pub fn roster(self, side: Side) -> &'a [Piece] {
        self.battle.mustered[side].as_ref().map_or(&self.game.rosters[side], |mustered| &mustered.roster)
    }

    /// The unit as its army's list has it.
    pub fn piece(self, id: UnitId) -> &'a Piece {
        &self.roster(id.side())[id.index()]
    }

    /// The unit with an id that came from outside.
    #[inline]
    pub fn listed(self, id: UnitId) -> Result<&'a Unit, Refusal> {
        self.battle.get(id).ok_or(Refusal::NoSuchUnit)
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

impl<S: Sink<Event>> Play<'_, S> {
    #[inline]
    pub fn field(&self) -> Field<'_> {
        self.game.field(self.battle)
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.events.emit(event);
    }

    /// Sets a unit down where it may join or leave a melee.
    pub fn set_down(&mut self, id: UnitId, base: Rect) {
        self.battle[id].base = base;
        self.battle.find_melees(self.game);
    }
}
