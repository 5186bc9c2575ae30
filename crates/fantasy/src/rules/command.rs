//! F14: command points.

use std::cmp::Reverse;

use engine::{Side, Sink};

use super::{Board, BoardMut};
use crate::refusal::require;
use crate::state::{Rally, Step, Unit, Window};
use crate::{Event, Phase, Refusal, UnitId};

impl Board<'_> {
    /// The commanders who have a point that could be spent on the unit.
    #[inline]
    pub fn payers(self, id: UnitId) -> impl Iterator<Item = UnitId> {
        let with_points = self.state.standing(id.side()).filter(|(_, unit)| unit.points() > 0);
        with_points
            .map(|(payer, _)| payer)
            .filter(move |&payer| self.within(self.rules.command_range, payer, id))
    }

    /// The one of them who has the most.
    #[inline]
    pub fn payer(self, id: UnitId) -> Option<UnitId> {
        self.payers(id).min_by_key(|&payer| Reverse(self[payer].points()))
    }

    fn check_payer(self, id: UnitId, chosen: Option<UnitId>) -> Result<UnitId, Refusal> {
        let payer = match chosen {
            Some(chosen) => self.payers(id).find(|&payer| payer == chosen),
            None => self.payer(id),
        };
        payer.ok_or(Refusal::NoPointInReach(id))
    }

    pub fn check_reroll(self, die: u8, commander: Option<UnitId>) -> Result<UnitId, Refusal> {
        let throw = self.throw();
        require(usize::from(die) < throw.faces.len(), Refusal::NoSuchDie)?;
        require(throw.free_dice().any(|free| free == die), Refusal::JinxedDie)?;
        self.check_payer(throw.unit, commander)
    }

    /// Points are spent in their owner's go, and in any Morale phase.
    fn may_spend(self, side: Side) -> bool {
        self.state.phase == Phase::Morale || (self.state.phase >= Phase::Movement && self.state.go == side)
    }

    pub fn check_rally(self, unit: UnitId, commander: Option<UnitId>) -> Result<Rally, Refusal> {
        require(self.may_spend(unit.side()), Refusal::RallyNotNow)?;
        require(self[unit].hits > 0, Refusal::NoHits(unit))?;
        Ok(Rally { commander: self.check_payer(unit, commander)?, unit })
    }

    /// The units of `side` that could be rallied now.
    pub fn to_rally(self, side: Side) -> impl Iterator<Item = UnitId> {
        let hurt = self.state.standing(side).filter(move |(_, unit)| unit.hits > 0 && self.may_spend(side));
        hurt.map(|(id, _)| id).filter(move |&id| self.payers(id).next().is_some())
    }

    pub fn may_rally(self, side: Side) -> bool {
        self.to_rally(side).next().is_some()
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Waits for the die of the first commander from `index` on, or else opens the Movement phase.
    pub(super) fn await_command_die(&mut self, index: usize) {
        let due =
            |(id, unit): (UnitId, &Unit)| (id.index() >= index && unit.commander.is_some()).then_some(id);
        let next = self.state.standing(self.state.go).find_map(due);
        let opening =
            if self.board().sees_moves() { Step::Window(Window::MovementBegins) } else { Step::Acting };
        self.state.step = next.map_or(opening, Step::CommandDie);
    }

    pub fn roll_command(&mut self, commander: UnitId, points: u8) {
        self.set_points(commander, points);
        self.emit(Event::CommandRolled { commander, points });
        self.await_command_die(commander.index() + 1);
    }

    pub(super) fn set_points(&mut self, unit: UnitId, points: u8) {
        if let Some(commander) = &mut self.state[unit].commander {
            commander.points = points;
        }
    }

    fn spend_point(&mut self, commander: UnitId) {
        self.set_points(commander, self.state[commander].points() - 1);
    }

    pub fn reroll(&mut self, commander: UnitId, die: u8) {
        self.spend_point(commander);
        let Some(throw) = &mut self.state.throw else { return };
        throw.rerolling = Some(die);
        let (unit, was, faces) = (throw.unit, throw.faces[usize::from(die)], throw.dice.faces);
        self.state.step = Step::Rolling;
        self.emit(Event::Rerolled { commander, unit, die, was, faces });
    }

    pub fn begin_rally(&mut self, rally: Rally) {
        self.spend_point(rally.commander);
        self.state.rally = Some(rally);
    }

    /// The rally die is the commander's and not the unit's, so nothing fixes it or re-rolls it.
    pub fn roll_rally(&mut self, Rally { commander, unit }: Rally, die: u8) {
        let removed = self.state[unit].hits.min(die.into());
        self.state[unit].hits -= removed;
        self.emit(Event::Rallied { commander, unit, die, removed, carried: self.state[unit].hits });
    }
}
