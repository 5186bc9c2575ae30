//! W3: the order of a turn.

use engine::{Side, Sink, require};

use language::{Flow, Host, Period};

use super::special;
use crate::state::{Pending, Step};
use crate::{Activation, Event, FigureId, Refusal, State, UnitId, Wooden};

impl Wooden {
    /// Moves on through every step in which there is nothing to decide or roll.
    pub(crate) fn carry_on(&self, state: &mut State, events: &mut impl Sink<Event>) {
        loop {
            if state.special.as_deref().is_some_and(|memory| {
                memory.has_a_die() || memory.holds_play() && self.flow(state) == Flow::AtRest
            }) {
                return;
            }
            let can_act = |side| self.ready(state, side).next().is_some();
            state.step = match state.step {
                Step::Deploy(side) if self.units_of(side).any(|unit| self.is_waiting(state, unit)) => return,
                Step::Deploy(Side::First) => self.begin_deployment(state, Side::Second),
                Step::Deploy(Side::Second) => {
                    special::battle_begins(self, state);
                    self.begin_turn(state, events)
                }
                Step::Activate(side) if can_act(side) => return,
                Step::Activate(side) if can_act(!side) => Step::Activate(!side),
                Step::Activate(_) => {
                    match special::end_phase(self, state, Some(language::Member(state.phase()))) {
                        true => Step::Pending(Pending::EndOfActivations),
                        false => self.begin_rally(state, events),
                    }
                }
                Step::Pending(pending) => self.after_pending(state, pending, events),
                Step::MayFire(unit) if self.check_can_fire(state, unit).is_ok() => return,
                Step::MayFire(unit) => self.after_activation(state, unit),
                Step::Save(figure) => match self.next_to_save(state, figure) {
                    Some(next) if next == figure => return,
                    Some(next) => Step::Save(next),
                    None => self.after_saves(state, events),
                },
                Step::Coins(side) if self.rules().auto_rally => {
                    self.spend_coins_for(state, side, events);
                    self.after_coins(state, side, events)
                }
                Step::Coins(side) if self.can_reinforce(state, side).next().is_some() => return,
                Step::Coins(side) => self.after_coins(state, side, events),
                Step::Toss(..) | Step::Melee(_) | Step::Over(..) => return,
            };
        }
    }

    /// Tells special rules of where the scenario starts.
    pub(crate) fn begin(&self, state: &mut State) {
        if let Step::Deploy(side) = state.step {
            self.begin_deployment(state, side);
        } else {
            special::battle_begins(self, state);
            special::turn_begins(self, state);
        }
    }

    fn begin_deployment(&self, state: &mut State, side: Side) -> Step {
        if state.special.is_some() && self.units_of(side).any(|unit| self.is_waiting(state, unit)) {
            let _ = special::deployment(self, state, side);
        }
        Step::Deploy(side)
    }

    fn begin_period(&self, state: &mut State, period: Period) {
        state.special.iter_mut().for_each(|memory| memory.begin(&self.program, period));
    }

    pub(super) fn begin_rally(&self, state: &mut State, events: &mut impl Sink<Event>) -> Step {
        events.emit(Event::RallyBegan);
        self.begin_period(state, Period::Go);
        special::phase_begins(self, state);
        Step::Save(FigureId(0))
    }

    /// W3: the side that starts changes each turn.
    pub(crate) fn first_to_act(turn: u32) -> Side {
        if turn % 2 == 1 { Side::First } else { Side::Second }
    }

    pub(crate) fn begin_turn(&self, state: &mut State, events: &mut impl Sink<Event>) -> Step {
        state.turn += 1;
        for unit in self.units() {
            state[unit].activated = false;
            state[unit].faced = self.faced_now(state, unit);
        }
        let first = Self::first_to_act(state.turn);
        events.emit(Event::TurnBegan { turn: state.turn, first });
        self.begin_period(state, Period::Turn);
        special::turn_begins(self, state);
        special::phase_begins(self, state);
        Step::Activate(first)
    }

    /// A side's units that have yet to be activated.
    pub(crate) fn ready<'a>(
        &'a self,
        state: &'a State,
        side: Side,
    ) -> impl Iterator<Item = UnitId> + use<'a> {
        let passive = self.is_passive(side);
        self.units_of(side).filter(move |&unit| {
            !passive
                && !state[unit].activated
                && state[unit].men > 0
                && special::may_act(self, state, unit, Ok(())).is_ok()
        })
    }

    /// The side whose action, toss or die the game is waiting for.
    pub(crate) fn acting_side(&self, state: &State) -> Option<Side> {
        match &state.step {
            Step::Deploy(side) | Step::Activate(side) | Step::Coins(side) => Some(*side),
            Step::MayFire(unit) | Step::Toss(unit, _) => Some(self[*unit].side),
            Step::Melee(melee) => Some(self[melee.units[0]].side),
            // Just after the last figure's save, this is one past it.
            Step::Save(figure) => {
                (usize::from(figure.0) < state.figures.len()).then(|| self[self[*figure].unit].side)
            }
            Step::Pending(pending) => pending.unit().map(|unit| self[unit].side),
            Step::Over(..) => None,
        }
    }

    /// Whether the side that is to decide can do anything at all with this unit.
    pub(crate) fn check_may_act(&self, state: &State, unit: UnitId) -> Result<(), Refusal> {
        require(self.knows(unit), Refusal::NoSuchUnit)?;
        match state.step {
            Step::Toss(..) | Step::Melee(_) | Step::Save(_) | Step::Pending(_) | Step::Over(..) => {
                Err(Refusal::NotNow)
            }
            _ if self.acting_side(state) != Some(self[unit].side) => Err(Refusal::NotYours(unit)),
            Step::Deploy(_) => require(self.is_waiting(state, unit), Refusal::AlreadyDeployed(unit)),
            _ if state[unit].men == 0 => Err(Refusal::NobodyStanding(unit)),
            Step::MayFire(busy) if busy != unit => Err(Refusal::Busy(busy)),
            Step::Activate(_) if state[unit].activated => Err(Refusal::HasActed(unit)),
            Step::Activate(_) => special::may_act(self, state, unit, Ok(())),
            _ => Ok(()),
        }
    }

    /// W3: the sides take it in turns, or by house rule each activates its whole army.
    pub(crate) fn after_activation(&self, state: &mut State, unit: UnitId) -> Step {
        state[unit].activated = true;
        special::has_acted(self, state, unit);
        Step::Activate(match self.rules().activation {
            Activation::Alternate => !self[unit].side,
            Activation::WholeArmy => self[unit].side,
        })
    }

    pub(crate) fn pass(&self, state: &mut State, unit: UnitId, events: &mut impl Sink<Event>) {
        events.emit(Event::Passed {
            unit,
            held_fire: matches!(state.step, Step::MayFire(mover) if mover == unit),
        });
        state.step = self.after_activation(state, unit);
    }

    pub(crate) fn pass_all(&self, state: &mut State, side: Side, events: &mut impl Sink<Event>) {
        for unit in self.ready(state, side).collect::<Vec<_>>() {
            self.pass(state, unit, events);
        }
    }
}
