//! W4: moving by batons.

use arrayvec::ArrayVec;
use engine::{Pick, Sink, require};
use geometry::{Facing, Inches, Point, Rect, Segment};

use language::Member;

use super::{Spacing, special};
use crate::state::{Pending, Step};
use crate::{Event, Formation, Refusal, Stand, State, Troop, UnitId, Wooden};

/// No house rule gives a unit more batons than this.
pub(crate) const MOST_LEGS: usize = 4;

/// A move that is allowed.
pub struct March {
    pub(crate) unit: UnitId,
    pub(crate) legs: ArrayVec<Segment, MOST_LEGS>,
    pub(crate) stand: Stand,
    pub(crate) ground: Rect,
    pub(crate) may_fire: bool,
}

impl Wooden {
    /// W4: the baton is laid at the front of the officer's base. The Commander is his own officer.
    pub(crate) fn officer_reach(&self, state: &State, unit: UnitId) -> Inches {
        let usual = match self[unit].troop {
            Troop::Commander => self.rules().mounted_officer_reach,
            _ if !state[unit].has_officer => Inches::ZERO,
            Troop::Infantry if !self[unit].mounted_officer => self.rules().foot_officer_reach,
            _ => self.rules().mounted_officer_reach,
        };
        special::officer_reach(self, state, unit, usual)
    }

    /// How many batons a unit may move if it ends in this formation. W5: a square is formed and left on the spot.
    pub(crate) fn batons_allowed(&self, state: &State, unit: UnitId, formation: Formation) -> u8 {
        let in_square = [state[unit].stand.formation, formation].contains(&Formation::Square);
        let usual = if in_square { 0 } else { self.most_batons(self[unit].troop, formation) };
        special::batons(self, state, unit, Member(formation as u8), usual).min(MOST_LEGS as u8)
    }

    /// How many batons an arm may move in line or column. W1: the Commander moves like cavalry.
    pub(crate) fn most_batons(&self, troop: Troop, formation: Formation) -> u8 {
        match troop {
            Troop::Infantry => self.infantry_batons(formation),
            Troop::Cavalry | Troop::Commander => self.cavalry_batons(),
            Troop::Artillery => self.rules().artillery_batons,
        }
    }

    /// The most batons after which a unit that ends in this formation may still fire. W5: one that forms square may.
    pub(crate) fn firing_batons(&self, unit: UnitId, formation: Formation) -> Option<u8> {
        match self[unit].troop {
            Troop::Cavalry => self.cavalry_firing_batons(formation),
            _ => (formation == Formation::Square).then_some(0),
        }
    }

    pub(super) fn fires_after(&self, state: &State, unit: UnitId, moved: u8, formation: Formation) -> bool {
        let usual = self.firing_batons(unit, formation).is_some_and(|most| moved <= most);
        special::fires_after(self, state, unit, moved, Member(formation as u8), usual)
    }

    pub(crate) fn reach(&self, state: &State, unit: UnitId, batons: u8) -> Inches {
        if batons == 0 { Inches::ZERO } else { self.batons(batons) + self.officer_reach(state, unit) }
    }

    /// W4: the fewest batons along each leg. Each is laid straight, and the officer's reach is shared out.
    pub(crate) fn batons_on_each(&self, legs: &[Segment], officer: Inches) -> ArrayVec<u32, MOST_LEGS> {
        let baton = self.rules().baton.0;
        // For each leg: its batons, and how much of the last of them it needs.
        let measure = |leg: &Segment| {
            let length = (leg.length() - Inches::TOLERANCE).0;
            let batons = (length / baton).ceil().max(1.0);
            (batons as u32, length - (batons - 1.0) * baton)
        };
        let (mut legs, mut spare): (ArrayVec<_, MOST_LEGS>, _) =
            (legs.iter().map(measure).collect(), officer.0);
        while let Some(leg) = legs.iter_mut().filter(|leg| leg.0 > 1).least_by(|leg| leg.1)
            && leg.1 <= spare
        {
            spare -= leg.1;
            *leg = (leg.0 - 1, baton);
        }
        legs.iter().map(|leg| leg.0).collect()
    }

    /// The straight legs of a path, which must stay on the table.
    fn legs(&self, mut at: Point, path: &[Point]) -> Result<ArrayVec<Segment, MOST_LEGS>, Refusal> {
        require(path.len() <= MOST_LEGS, Refusal::TooManyLegs)?;
        let mut legs = ArrayVec::new();
        for &next in path {
            let nearest = if next.is_finite() { self.table.nearest(next) } else { at };
            require(self.table.contains(next), Refusal::OffTable { at: nearest })?;
            if !at.distance(next).within(Inches::ZERO) {
                legs.push(Segment::new(std::mem::replace(&mut at, next), next));
            }
        }
        Ok(legs)
    }

    pub(crate) fn check_move(
        &self,
        state: &State,
        unit: UnitId,
        path: &[Point],
        facing: Facing,
        formation: Formation,
    ) -> Result<March, Refusal> {
        special::may_move(self, state, unit, Ok(()))?;
        self.check_formation(state, unit, formation)?;
        let legs = self.legs(state[unit].stand.at, path)?;
        let at = legs.last().map_or(state[unit].stand.at, |leg| leg.to);
        let (troop, allowed) = (self[unit].troop, self.batons_allowed(state, unit, formation));
        let used: u32 = self.batons_on_each(&legs, self.officer_reach(state, unit)).iter().sum();
        if used > allowed.into() {
            let reach = self.reach(state, unit, allowed);
            return Err(match legs.len() {
                _ if allowed == 0 => Refusal::SquareStays,
                bends if bends > allowed.into() => Refusal::TooManyLegs,
                _ => Refusal::TooFar { troop, formation, reach, at: along(&legs, reach) },
            });
        }
        legs.iter().try_for_each(|&leg| self.check_leg(state, unit, leg, None))?;
        let (stand, layout) = (Stand { at, facing, formation }, self.lay_out(state, unit, formation));
        self.check_ground(state, unit, &layout, stand, Spacing::KeepOff)?;
        let may_fire = self.fires_after(state, unit, used as u8, formation);
        Ok(March { unit, legs, stand, ground: layout.ground(stand), may_fire })
    }

    pub(crate) fn march(&self, state: &mut State, march: March, events: &mut impl Sink<Event>) {
        let March { unit, stand: Stand { at, facing, formation }, .. } = march;
        if special::march(self, state, unit, at) {
            let path = std::array::from_fn(|leg| march.legs.get(leg).map_or(at, |leg| leg.to));
            state.step = Step::Pending(Pending::March(unit, path, facing, formation));
        } else {
            self.usual_march(state, march, events);
        }
    }

    pub(super) fn usual_march<S: Sink<Event>>(&self, state: &mut State, march: March, events: &mut S) {
        let March { unit, legs, stand, may_fire, .. } = march;
        if S::LISTENING {
            let (path, distance) =
                (legs.iter().map(|leg| leg.to).collect(), legs.iter().map(Segment::length).sum());
            events.emit(Event::Moved { unit, from: state[unit].stand, to: stand, path, distance });
        }
        self.stand_up(state, unit, stand, events);
        special::moved(self, state, unit, legs.iter().map(Segment::length).sum());
        state.step = match self.reach_goals(state, unit, events) {
            Some(over) => over,
            None if may_fire => Step::MayFire(unit),
            None => self.after_activation(state, unit),
        };
    }
}

/// The point this far along some legs, or their end.
fn along(legs: &[Segment], mut distance: Inches) -> Point {
    let mut point = Point::ZERO;
    for leg in legs {
        point = leg.from.toward(leg.to, distance);
        distance -= leg.length();
        if distance <= Inches::ZERO {
            break;
        }
    }
    point
}
