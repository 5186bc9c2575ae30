//! W8: charging.

use super::special;
use engine::{Sink, require};
use geometry::{Facing, Gap, Inches, Rect, Segment};

use super::shortcuts::{is_out_of_reach, travel_to_contact};
use super::{Arc, Layout, Spacing};
use crate::state::{Pending, Step};
use crate::{ChargeArc, Event, Formation, Refusal, Stand, State, Troop, UnitId, Wooden};

/// A charge that is allowed.
#[derive(Clone, Copy)]
pub struct Charge {
    pub(crate) unit: UnitId,
    pub(crate) target: UnitId,
    pub(crate) stand: Stand,
    pub(crate) distance: Inches,
    /// W14: it comes from outside the front arc of a target that is not a square.
    pub(crate) flanked: bool,
}

impl Wooden {
    pub(crate) fn front_arc(&self, stand: Stand) -> Arc {
        Arc::new(stand.at, stand.facing, self.rules().front_arc / 2.0)
    }

    /// The enemy units with a standing figure in this unit's front arc, one bit each.
    pub(crate) fn faced_now(&self, state: &State, unit: UnitId) -> u128 {
        if !self[unit].troop.takes_ground() || state[unit].men == 0 {
            return 0;
        }
        let arc = self.front_arc(state[unit].stand);
        self.enemies_of(unit)
            .filter(|&enemy| self.is_in_arc(state, enemy, arc))
            .fold(0, |bits, enemy| bits | self.bit(enemy))
    }

    /// W8: in the advanced game cavalry, and infantry who end in column, charge further than the rest.
    pub(crate) fn charge_batons(&self, unit: UnitId, formation: Formation) -> u8 {
        let rules = self.rules();
        let long = rules.advanced && (self[unit].troop == Troop::Cavalry || formation == Formation::Column);
        if long { rules.charge_batons } else { rules.short_charge_batons }
    }

    /// W8: the officer's reach is added as usual.
    pub(crate) fn charge_reach(&self, state: &State, unit: UnitId, formation: Formation) -> Inches {
        let usual = self.reach(state, unit, self.charge_batons(unit, formation));
        special::charge_reach(self, state, unit, language::Member(formation as u8), usual)
    }

    /// W8: the target was in the front arc when the turn began, or by house rule is in it now.
    fn faces(&self, state: &State, unit: UnitId, target: UnitId) -> bool {
        match self.rules().charge_arc {
            ChargeArc::TurnStart => state[unit].faced & self.bit(target) != 0,
            ChargeArc::Activation => self.is_in_arc(state, target, self.front_arc(state[unit].stand)),
        }
    }

    pub(super) fn check_may_charge(
        &self,
        state: &State,
        unit: UnitId,
        target: UnitId,
    ) -> Result<(), Refusal> {
        let troop = self[unit].troop;
        let usual = require(troop.takes_ground(), Refusal::CannotCharge(troop)).and_then(|()| {
            require(
                self[target].side != self[unit].side && self.faces(state, unit, target),
                Refusal::OutsideChargeArc { target },
            )
        });
        special::may_charge(self, state, unit, target, usual)
    }

    pub(crate) fn check_charge(
        &self,
        state: &State,
        unit: UnitId,
        target: UnitId,
        formation: Formation,
    ) -> Result<Charge, Refusal> {
        let (troop, from) = (self[unit].troop, state[unit].stand);
        require(troop.takes_ground() || state.special.is_some(), Refusal::CannotCharge(troop))?;
        require(![from.formation, formation].contains(&Formation::Square), Refusal::SquareStays)?;
        self.check_formation(state, unit, formation)?;
        let is_enemy = self.knows(target) && self[target].side != self[unit].side;
        require(is_enemy && state[target].men > 0, Refusal::NoSuchTarget)?;
        self.check_may_charge(state, unit, target)?;

        // W8: it turns toward the nearest figure. If that way is barred it tries up to eight others, near and far.
        let (layout, mut marks) = (self.lay_out(state, unit, formation), self.bases(state, target));
        marks.sort_by(|a, b| a.at.distance_squared(from.at).total_cmp(&b.at.distance_squared(from.at)));
        let attempt = |mark: &Rect| {
            let facing = (mark.at - from.at).unit().map_or(from.facing, Facing::of);
            self.charge_along(state, unit, target, &layout, Stand { facing, formation, ..from }, &marks)
        };
        let hopeless = is_out_of_reach(&layout, from, self.charge_reach(state, unit, formation), marks[0].at);
        let others = marks.iter().skip(1).step_by(marks.len().div_ceil(8)).filter(|_| !hopeless);
        attempt(&marks[0]).or_else(|refusal| others.map(attempt).find_map(Result::ok).ok_or(refusal))
    }

    /// W8: it moves straight into contact.
    fn charge_along(
        &self,
        state: &State,
        unit: UnitId,
        target: UnitId,
        layout: &Layout,
        start: Stand,
        marks: &[Rect],
    ) -> Result<Charge, Refusal> {
        // Wheeled to face the target it may already overlap it, so it is slid in from well behind.
        let (ahead, ground) = (start.facing.direction(), layout.ground(start));
        let run_up = ground.radius() + state[target].ground.radius() * 2.0;
        let behind = Stand { at: start.at - ahead * run_up, ..start };
        let travel =
            travel_to_contact(layout.bases(behind), ahead, marks).ok_or(Refusal::NoSuchTarget)? - run_up;
        let (stand, distance) = (Stand { at: start.at + ahead * travel, ..start }, Inches(travel.0.abs()));
        let reach = self.charge_reach(state, unit, start.formation);
        let at = start.at + ahead * reach;
        require(distance.within(reach), Refusal::ChargeTooFar { target, distance, reach, at })?;
        self.check_leg(state, unit, Segment::new(start.at, stand.at), Some(target))?;
        self.check_ground(state, unit, layout, stand, Spacing::Any)?;
        debug_assert!(layout.bases(stand).any(|base| marks.iter().any(|mark| base.touches(mark))));
        Ok(Charge { unit, target, stand, distance, flanked: self.is_flanked(state[target].stand, start.at) })
    }

    pub(crate) fn charge(&self, state: &mut State, charge: Charge, events: &mut impl Sink<Event>) {
        match special::charge(self, state, charge.unit, charge.target) {
            true => {
                state.step =
                    Step::Pending(Pending::Charge([charge.unit, charge.target], charge.stand.formation))
            }
            false => self.usual_charge(state, charge, events),
        }
    }

    pub(super) fn usual_charge(&self, state: &mut State, charge: Charge, events: &mut impl Sink<Event>) {
        let Charge { unit, target, stand, distance, flanked } = charge;
        events.emit(Event::Charged { unit, target, from: state[unit].stand, to: stand, distance, flanked });
        self.stand_up(state, unit, stand, events);
        state.step = self.reach_goals(state, unit, events).unwrap_or_else(|| {
            match special::melee(self, state, unit, target) {
                true => Step::Pending(Pending::Melee([unit, target], flanked)),
                false => Step::Melee(self.melee(state, &charge)),
            }
        });
    }
}
