//! F14: command points.

use std::cmp::Reverse;

use engine::{Side, Sink, require};

use super::throw::Stake;
use super::{Board, BoardMut, special};
use crate::state::{Rally, Step, Unit, Window};
use crate::{CommandTiming, Event, Phase, RallyTiming, Refusal, Rules, UnitId};

impl Rules {
    /// F14: whether points that are not spent in their owner's go last through the enemy's.
    pub(crate) fn points_keep(&self) -> bool {
        self.command_timing == CommandTiming::AnyMoralePhase
    }

    /// F14: whether a rally may wait until the morale dice are seen.
    pub(crate) fn rallies_after_dice(&self) -> bool {
        self.rally_timing == RallyTiming::AfterDice
    }
}

impl Board<'_> {
    /// F14: a commander may spend his points on his own unit, or on any friend within range.
    #[inline]
    pub fn payers(self, id: UnitId) -> impl Iterator<Item = UnitId> {
        let with_points = self.state.standing(id.side()).filter(|(_, unit)| unit.points() > 0);
        let commanders = with_points.map(|(commander, _)| commander);
        commanders.filter(move |&commander| {
            self.points_count(id.side()) && self.within(self.command_range(commander), commander, id)
        })
    }

    #[inline]
    pub fn command_range(self, commander: UnitId) -> geometry::Inches {
        special::command_range(self.game, self.state, commander, self.rules.command_range)
    }

    /// F14: with "own_go", points count for nothing in the enemy's go.
    #[inline]
    fn points_count(self, side: Side) -> bool {
        self.state.go == side || self.rules.points_keep()
    }

    /// The one of them who has the most, and who pays unless the player names another.
    #[inline]
    pub fn payer(self, id: UnitId) -> Option<UnitId> {
        self.payers(id).min_by_key(|&payer| Reverse(self[payer].points()))
    }

    fn check_payer(self, id: UnitId, named: Option<UnitId>) -> Result<UnitId, Refusal> {
        let payer = match named {
            Some(named) => self.payers(id).find(|&payer| payer == named),
            None => self.payer(id),
        };
        payer.ok_or(Refusal::NoPointInReach(id))
    }

    /// F14: he may spend them at any time in his own go and, if they keep, in the enemy's Morale phase.
    fn may_spend(self, side: Side) -> bool {
        let is_own_go = self.state.go == side && self.state.phase >= Phase::Movement;
        is_own_go || self.state.phase == Phase::Morale && self.points_count(side)
    }

    /// F14: with "before_dice", nobody rallies between the roll of a morale test and its result.
    fn is_too_late_to_rally(self) -> bool {
        !self.rules.rallies_after_dice()
            && self.state.step == Step::Rolled
            && self.throw().stake == Stake::Test
    }

    /// F14: a point buys a re-roll of any one of the unit's dice. F17: a jinxed die stands.
    pub fn check_reroll(self, die: u8, commander: Option<UnitId>) -> Result<UnitId, Refusal> {
        require(self.state.step == Step::Rolled, Refusal::NoSuchDie)?;
        let throw = self.throw();
        require(usize::from(die) < throw.faces.len(), Refusal::NoSuchDie)?;
        require(throw.free_dice().any(|free| free == die), Refusal::JinxedDie)?;
        require(self.points_count(throw.unit.side()), Refusal::PointsNotNow)?;
        special::may_reroll(self.game, self.state, throw.unit, Ok(()))?;
        self.check_payer(throw.unit, commander)
    }

    pub fn may_reroll(self) -> bool {
        self.state.step == Step::Rolled
            && self.throw().free_dice().next().is_some()
            && self.payer(self.throw().unit).is_some()
            && special::may_reroll(self.game, self.state, self.throw().unit, Ok(())).is_ok()
    }

    /// F14: or a point buys a rally.
    pub fn check_rally(self, unit: UnitId, commander: Option<UnitId>) -> Result<Rally, Refusal> {
        require(self.may_spend(unit.side()), Refusal::PointsNotNow)?;
        require(!self.is_too_late_to_rally(), Refusal::TooLateToRally)?;
        require(self[unit].hits > 0, Refusal::NoHits(unit))?;
        special::may_rally(self.game, self.state, unit, Ok(()))?;
        Ok(Rally { commander: self.check_payer(unit, commander)?, unit })
    }

    /// The units of `side` that could be rallied now.
    pub fn to_rally(self, side: Side) -> impl Iterator<Item = UnitId> {
        let is_time = self.may_spend(side) && !self.is_too_late_to_rally();
        let hurt = self.state.standing(side).filter(move |(_, unit)| is_time && unit.hits > 0);
        hurt.map(|(id, _)| id).filter(move |&id| {
            self.payers(id).next().is_some() && special::may_rally(self.game, self.state, id, Ok(())).is_ok()
        })
    }

    /// Whether a unit that owes a test could be rallied now, but not once its dice are down.
    pub fn must_rally_first(self, unit: UnitId) -> bool {
        !self.rules.rallies_after_dice() && self.owes_test(unit) && self.check_rally(unit, None).is_ok()
    }

    pub fn may_rally(self, side: Side) -> bool {
        self.to_rally(side).next().is_some()
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// F14: points last until their owner's next Movement phase or, with "own_go", the end of his go.
    pub(super) fn lapse_points(&mut self, side: Side) {
        for commander in self.state.units[side].iter_mut().filter_map(|unit| unit.commander.as_mut()) {
            commander.points = 0;
        }
    }

    /// F14: as your Movement phase begins, roll for each of your commanders. F4: one who is off the table does not.
    /// This waits for the die of the first from `index` on, and after the last of them the moves begin.
    pub(super) fn await_command_die(&mut self, index: usize) {
        let is_due = |(id, unit): &(UnitId, &Unit)| id.index() >= index && unit.commander.is_some();
        let next = self.state.standing(self.state.go).find(is_due);
        self.state.step = match next {
            Some((commander, _)) => Step::CommandDie(commander),
            None if self.board().sees_moves() => Step::Window(Window::MovementBegins),
            None => Step::Acting,
        };
    }

    /// F14: the die is how many points he has this turn.
    pub fn roll_command(&mut self, commander: UnitId, die: u8) {
        let points = special::command_points(self.game, self.state, commander, die, die)
            .min(super::umpire::MOST_POINTS);
        self.set_points(commander, points);
        self.emit(Event::CommandRolled { commander, die, points });
        self.await_command_die(commander.index() + 1);
    }

    /// F14: the new die must be kept even if it is worse, though another point can re-roll it again.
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

    /// F14: a rally removes as many hits as its die shows. Nothing re-rolls or fixes that die, so it is no throw.
    pub fn roll_rally(&mut self, Rally { commander, unit }: Rally, die: u8) {
        let removed =
            self.state[unit].hits.min(special::rally_hits(self.game, self.state, unit, die, die.into()));
        special::rallied(self.game, self.state, unit, commander);
        self.state[unit].hits -= removed;
        self.emit(Event::Rallied { commander, unit, die, removed, carried: self.state[unit].hits });
    }

    fn spend_point(&mut self, commander: UnitId) {
        self.set_points(commander, self.state[commander].points() - 1);
    }

    pub(super) fn set_points(&mut self, unit: UnitId, points: u8) {
        if let Some(commander) = &mut self.state[unit].commander {
            commander.points = points;
        }
    }
}
