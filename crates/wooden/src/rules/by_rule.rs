//! What special rules can do to the units. Each leaves the floor as the rules would have it, and does nothing where
//! it makes no sense.

use engine::Sink;
use geometry::{Facing, Point};
use tabletop::Edge;

use super::{Melee, Spacing};
use crate::state::{Pending, Step};
use crate::{Casualty, Event, Role, Stand, State, Status, UnitId, Wooden};

impl Wooden {
    pub(super) fn fell_by_rule(
        &self,
        state: &mut State,
        unit: UnitId,
        count: u16,
        events: &mut impl Sink<Event>,
    ) {
        let felled = self.nearest_first(state, unit, unit, count.into());
        felled.iter().for_each(|casualty| state[casualty.figure].status = Status::SetAside);
        self.recount(state, unit);
        felled.iter().for_each(|casualty| self.lay_down(state, casualty.figure));
        if !felled.is_empty() {
            events.emit(Event::Lost { unit, felled });
        }
    }

    pub(super) fn spike(&self, state: &mut State, unit: UnitId, events: &mut impl Sink<Event>) {
        let gun = self.standing(state, unit).filter(|&id| self[id].role == Role::Gun).last();
        if let Some(figure) = gun {
            state[figure].status = Status::Lost;
            self.recount(state, unit);
            events.emit(Event::Lost { unit, felled: vec![Casualty { figure, at: state[figure].pose.at() }] });
        }
    }

    pub(super) fn restore(&self, state: &mut State, unit: UnitId, count: u8, events: &mut impl Sink<Event>) {
        let missing = self.missing(state, unit).filter(|_| state[unit].men > 0).collect();
        let figures = self.bring_back(state, missing, count);
        if !figures.is_empty() {
            events.emit(Event::Restored { unit, figures });
        }
    }

    pub(super) fn remove_by_rule(&self, state: &mut State, unit: UnitId, events: &mut impl Sink<Event>) {
        if !self.is_gone(state, unit) {
            self.take_off(state, unit);
            events.emit(Event::Broke { unit });
        }
    }

    pub(super) fn put_by_rule(
        &self,
        state: &mut State,
        unit: UnitId,
        wish: Point,
        facing: Option<Facing>,
        events: &mut impl Sink<Event>,
    ) {
        let (from, is_waiting) = (state[unit].stand, self.is_waiting(state, unit));
        if !is_waiting && state[unit].men == 0 {
            return;
        }
        let facing =
            facing.unwrap_or(if is_waiting { Edge::of(self[unit].side).inward() } else { from.facing });
        let (layout, wish) = (self.lay_out(state, unit, from.formation), self.table.nearest(wish));
        let ring = |ring: u32| {
            (0..if ring == 0 { 1 } else { 12 })
                .map(move |hour| Facing::new(f64::from(hour * 30)).direction() * f64::from(2 * ring))
        };
        let mut stands = (0..30).flat_map(ring).map(|offset| Stand { at: wish + offset, facing, ..from });
        if let Some(stand) =
            stands.find(|&stand| self.check_ground(state, unit, &layout, stand, Spacing::KeepOff).is_ok())
        {
            let distance = from.at.distance(stand.at);
            events.emit(if is_waiting {
                Event::Deployed { unit, stand }
            } else {
                Event::Moved { unit, from, to: stand, path: vec![stand.at], distance }
            });
            self.stand_up(state, unit, stand, events);
        }
    }

    pub(super) fn push_by_rule(
        &self,
        state: &mut State,
        unit: UnitId,
        to: Point,
        events: &mut impl Sink<Event>,
    ) {
        let (from, to) = (state[unit].stand, self.table.nearest(to));
        let way = (to - from.at).unit().filter(|_| state[unit].men > 0);
        if let Some((stand, distance)) =
            way.and_then(|way| self.room_to_give(state, unit, way, from.at.distance(to)))
        {
            events.emit(Event::Moved { unit, from, to: stand, path: vec![stand.at], distance });
            self.stand_up(state, unit, stand, events);
        }
    }

    pub(super) fn fall_back_by_rule(
        &self,
        state: &mut State,
        unit: UnitId,
        enemy: UnitId,
        events: &mut impl Sink<Event>,
    ) {
        if let Some(away) =
            (state[unit].ground.at - state[enemy].ground.at).unit().filter(|_| state[unit].men > 0)
        {
            self.usual_fall_back(state, unit, away, events);
        }
    }

    /// The melee of a charge that was held up, or else one that interrupts whatever was due.
    pub(super) fn melee_by_rule(&self, state: &mut State, units: [UnitId; 2]) {
        if units[0] == units[1] || units.iter().any(|&unit| state[unit].men == 0) {
            return;
        }
        let flanked = match state.step {
            Step::Pending(Pending::Melee(charging, flanked)) if charging == units => flanked,
            ref due => {
                state.interrupted = Some(Box::new(due.clone()));
                self.is_flanked(state[units[1]].stand, state[units[0]].stand.at)
            }
        };
        let strikes = self.strikes(state, units, units.map(|unit| state[unit].stand.formation), flanked);
        state.step = Step::Melee(Melee { units, strikes, rolled: Vec::new() });
    }

    /// Takes a step that was held up for special rules, if it is the one that is wanted.
    pub(super) fn take_pending(
        &self,
        state: &mut State,
        is_wanted: impl Fn(Pending) -> bool,
        events: &mut impl Sink<Event>,
    ) {
        let Step::Pending(pending) = state.step else { return };
        if !is_wanted(pending) {
            return;
        }
        // The rules that came first may have made it impossible.
        let taken = match pending {
            _ if pending.unit().is_some_and(|unit| state[unit].men == 0) => None,
            Pending::March(unit, path, facing, formation) => self
                .check_move(state, unit, &path, facing, formation)
                .ok()
                .map(|march| self.usual_march(state, march, events)),
            Pending::Charge([unit, target], formation) => self
                .check_charge(state, unit, target, formation)
                .ok()
                .map(|charge| self.usual_charge(state, charge, events)),
            Pending::Toss(unit, aim) => {
                (self.balls(state, unit) > 0).then(|| self.let_fly(state, unit, aim, events))
            }
            _ => None,
        };
        if taken.is_none() {
            state.step = self.after_pending(state, pending, events);
        }
    }

    /// Goes on from a step that special rules have replaced.
    pub(super) fn after_pending(
        &self,
        state: &mut State,
        pending: Pending,
        events: &mut impl Sink<Event>,
    ) -> Step {
        match pending {
            Pending::March(unit, ..)
            | Pending::Charge([unit, _], _)
            | Pending::Toss(unit, _)
            | Pending::Melee([unit, _], _) => self.after_activation(state, unit),
            Pending::EndOfActivations => self.begin_rally(state, events),
            Pending::EndOfRally => self.end_turn(state, events),
            Pending::EndOfTurn => self.usual_end_of_turn(state, events),
            Pending::TimeUp => self.judge_on_time(state, events),
        }
    }
}
