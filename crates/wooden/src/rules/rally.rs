//! W13: saves, officers, coins, and clearing the floor.

use engine::{Side, Sink, require};

use super::special;
use crate::state::{Figure, Pending, Step};
use crate::{Event, FigureId, Formation, Pose, Refusal, Role, State, Status, Troop, UnitId, Wooden};

/// How many ranks behind a full formation a figure that returns will look for a place.
const SPARE_RANKS: usize = 6;

impl Wooden {
    /// W13: the least roll that saves an officer, a Commander or a veteran. W16: a passive side has no saves.
    pub(crate) fn role_saves_on(&self, unit: UnitId, role: Role) -> Option<u8> {
        let (rules, setup) = (self.rules(), &self[unit]);
        let as_veteran = if setup.veteran { rules.veteran_save } else { 7 };
        let needs = match role {
            Role::Officer | Role::Commander => rules.officer_save.min(as_veteran),
            Role::Soldier => as_veteran,
            Role::Gun => 7,
        };
        (needs <= 6 && !self.is_passive(setup.side)).then_some(needs)
    }

    pub(super) fn saves_on(&self, state: &State, unit: UnitId, role: Role) -> Option<u8> {
        let usual = self.role_saves_on(unit, role).unwrap_or(7);
        Some(special::saves_on(self, state, unit, role != Role::Soldier, usual))
            .filter(|&needs| needs <= 6 && role != Role::Gun)
    }

    pub(crate) fn save_needs(&self, state: &State, figure: FigureId) -> Option<u8> {
        self.saves_on(state, self[figure].unit, self[figure].role)
    }

    pub(crate) fn next_to_save(&self, state: &State, from: FigureId) -> Option<FigureId> {
        self.all_figures()
            .skip(from.0.into())
            .find(|&id| state[id].status.is_down() && self.save_needs(state, id).is_some())
    }

    pub(crate) fn dodge(&self, state: &mut State, figure: FigureId, die: u8, events: &mut impl Sink<Event>) {
        let needs = self.save_needs(state, figure).unwrap_or(7);
        let stands = die >= needs && self.return_to_ranks(state, figure);
        events.emit(Event::Dodged { figure, die, needs, stands });
        state.step = Step::Save(FigureId(figure.0 + 1));
    }

    /// W13: a figure that comes back takes the first free place in its unit's formation.
    pub(crate) fn free_place(&self, state: &State, figure: FigureId) -> Option<Pose> {
        let (unit, role, shape) = (self[figure].unit, self[figure].role, self[figure].shape);
        let (stand, files, ranks) =
            (state[unit].stand, usize::from(state[unit].files), self.ranks(state, unit));
        let places = usize::from(self[unit].strength) + files * SPARE_RANKS;
        let in_square = role == Role::Officer && stand.formation == Formation::Square;
        let rides = role == Role::Officer && self[unit].mounted_officer;
        let others = (0..places).map(|n| match role {
            Role::Gun => ranks.gun(n),
            _ if rides => ranks.riding_behind(n + 1),
            _ => ranks.soldier(n),
        });
        let mut bases = in_square
            .then(|| ranks.inside_square(role))
            .into_iter()
            .chain(others)
            .map(|place| place.base(shape, stand));
        bases.find(|base| self.is_free(state, base, figure)).map(|base| Pose::upright(base.at, base.facing()))
    }

    /// Stands a figure in a free place, if there is one.
    pub(crate) fn return_to_ranks(&self, state: &mut State, figure: FigureId) -> bool {
        let Some(pose) = self.free_place(state, figure) else { return false };
        state[figure] = Figure { status: Status::Standing, pose };
        self.recount(state, self[figure].unit);
        true
    }

    pub(super) fn bring_back(&self, state: &mut State, soldiers: Vec<FigureId>, most: u8) -> Vec<FigureId> {
        soldiers.into_iter().take(most.into()).take_while(|&id| self.return_to_ranks(state, id)).collect()
    }

    /// Puts a whole unit back in the box.
    pub(crate) fn take_off(&self, state: &mut State, unit: UnitId) {
        self.figures_of(unit).for_each(|id| state[id].status = Status::Lost);
        self.recount(state, unit);
        special::falls(self, state, unit);
    }

    pub(crate) fn is_gone(&self, state: &State, unit: UnitId) -> bool {
        self.figures_of(unit).all(|id| state[id].status == Status::Lost)
    }

    /// W13: how many of his unit's fallen soldiers a standing officer stands up. W16: none, on a passive side.
    pub(crate) fn officer_rallies(&self, state: &State, unit: UnitId) -> u8 {
        let rallies = state[unit].has_officer && !self.is_passive(self[unit].side);
        let usual = if rallies { self.rules().officer_rallies } else { 0 };
        special::officer_rallies(self, state, unit, usual)
    }

    /// W13: a unit with nobody standing after the saves is gone for good. In the others, the officers rally.
    pub(crate) fn after_saves(&self, state: &mut State, events: &mut impl Sink<Event>) -> Step {
        for unit in self.units() {
            if state[unit].men == 0 && !self.is_gone(state, unit) {
                self.take_off(state, unit);
                events.emit(Event::WipedOut { unit });
            } else if let most @ 1.. = self.officer_rallies(state, unit) {
                let fallen = self.missing(state, unit).filter(|&id| state[id].status.is_down()).collect();
                let figures = self.bring_back(state, fallen, most);
                if !figures.is_empty() {
                    events.emit(Event::Rallied { unit, figures });
                }
            }
        }
        Step::Coins(Side::First)
    }

    /// The soldiers that a unit is short of.
    pub(crate) fn missing<'a>(
        &'a self,
        state: &'a State,
        unit: UnitId,
    ) -> impl Iterator<Item = FigureId> + 'a {
        self.figures_of(unit).filter(|&id| self[id].role == Role::Soldier && !state[id].status.is_up())
    }

    /// W13: a coin brings soldiers back to a unit within a baton of the standing Commander.
    pub(crate) fn check_reinforce(&self, state: &State, unit: UnitId) -> Result<(), Refusal> {
        let soldier = self.missing(state, unit).next().ok_or(Refusal::FullStrength(unit))?;
        self.check_within_call(state, unit)?;
        self.free_place(state, soldier).map(drop).ok_or(Refusal::NoRoom(unit))
    }

    pub(super) fn check_within_call(&self, state: &State, unit: UnitId) -> Result<(), Refusal> {
        let reach = self.batons(self.rules().coin_batons);
        let near = |commander: UnitId| {
            self[commander].troop == Troop::Commander
                && state[commander].men > 0
                && self.are_within(state, commander, unit, reach)
        };
        special::may_reinforce(
            self,
            state,
            unit,
            require(self.units_of(self[unit].side).any(near), Refusal::NoCommanderNear(unit)),
        )
    }

    /// W16: a passive side spends no coins.
    pub(crate) fn coins_to_spend(&self, state: &State, side: Side) -> u8 {
        if self.is_passive(side) { 0 } else { state.armies[side].coins }
    }

    /// The units that a side could spend a coin on now.
    pub(crate) fn can_reinforce<'a>(
        &'a self,
        state: &'a State,
        side: Side,
    ) -> impl Iterator<Item = UnitId> + 'a {
        let has_coin = self.coins_to_spend(state, side) > 0;
        self.units_of(side)
            .filter(move |&unit| has_coin && state[unit].men > 0 && self.check_reinforce(state, unit).is_ok())
    }

    pub(crate) fn reinforce(&self, state: &mut State, unit: UnitId, events: &mut impl Sink<Event>) {
        let mut missing: Vec<_> = self.missing(state, unit).collect();
        missing.sort_by_key(|&id| state[id].status == Status::Lost);
        let figures = self.bring_back(
            state,
            missing,
            special::soldiers_per_coin(self, state, unit, self.rules().soldiers_per_coin),
        );
        let coins = &mut state.armies[self[unit].side].coins;
        *coins -= 1;
        events.emit(Event::Reinforced { unit, figures, coins_left: *coins });
    }

    /// W13: with `auto_rally`, a coin goes to the neediest unit whenever it would be fully used, or on the last turn.
    pub(crate) fn spend_coins_for(&self, state: &mut State, side: Side, events: &mut impl Sink<Event>) {
        let worthwhile =
            if state.turn < self.rules().turn_limit { self.rules().soldiers_per_coin.into() } else { 1 };
        loop {
            let needs = self.can_reinforce(state, side).map(|unit| (self.missing(state, unit).count(), unit));
            match needs.min_by_key(|&(missing, _)| std::cmp::Reverse(missing)) {
                Some((missing, unit)) if missing >= worthwhile => self.reinforce(state, unit, events),
                _ => return,
            }
        }
    }

    pub(crate) fn after_coins(&self, state: &mut State, side: Side, events: &mut impl Sink<Event>) -> Step {
        if side == Side::First {
            return Step::Coins(Side::Second);
        }
        if special::end_phase(self, state, Some(language::Member(2))) {
            Step::Pending(Pending::EndOfRally)
        } else {
            self.end_turn(state, events)
        }
    }

    pub(super) fn end_turn(&self, state: &mut State, events: &mut impl Sink<Event>) -> Step {
        match special::end_turn(self, state, Some(state.turn)) {
            true => Step::Pending(Pending::EndOfTurn),
            false => self.usual_end_of_turn(state, events),
        }
    }

    pub(super) fn usual_end_of_turn(&self, state: &mut State, events: &mut impl Sink<Event>) -> Step {
        self.units().for_each(|unit| self.clear_the_fallen(state, unit, events));
        for unit in self.units() {
            self.straighten(state, unit);
            self.fail_square(state, unit, events);
        }
        self.judge(state, events).unwrap_or_else(|| self.begin_turn(state, events))
    }

    /// W13: the rest of the fallen are taken off. W15: so is a unit that has broken.
    fn clear_the_fallen(&self, state: &mut State, unit: UnitId, events: &mut impl Sink<Event>) {
        let figures: Vec<_> = self.figures_of(unit).filter(|&id| state[id].status.is_down()).collect();
        figures.iter().for_each(|&id| state[id].status = Status::Lost);
        if !figures.is_empty() {
            events.emit(Event::Cleared { unit, figures, standing: state[unit].men });
        }
        if self.has_broken(state, unit) {
            self.take_off(state, unit);
            events.emit(Event::Broke { unit });
        }
    }
}
