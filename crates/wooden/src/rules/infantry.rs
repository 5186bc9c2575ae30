//! W5: infantry, and their squares.

use engine::Sink;
use geometry::Segment;

use super::Spacing;
use crate::{Event, Formation, Refusal, Role, Stand, State, Troop, UnitId, Wooden};

impl Wooden {
    /// W5: a Commander within a baton may move inside a square.
    pub(crate) fn check_shelter(
        &self,
        state: &State,
        unit: UnitId,
        square: UnitId,
    ) -> Result<Stand, Refusal> {
        let is_own_square = self.knows(square)
            && self[square].side == self[unit].side
            && state[square].stand.formation == Formation::Square
            && state[square].men > 0;
        if self[unit].troop != Troop::Commander || !is_own_square {
            return Err(Refusal::NoShelter);
        }
        if !self.are_within(state, unit, square, self.batons(self.rules().shelter_batons)) {
            return Err(Refusal::ShelterTooFar { square });
        }
        let base = self
            .ranks(state, square)
            .inside_square(Role::Commander)
            .base(toss::Shape::Horse, state[square].stand);
        let stand = Stand { at: base.at, facing: base.facing(), formation: Formation::Line };
        self.check_leg(state, unit, Segment::new(state[unit].stand.at, stand.at), None)?;
        self.check_ground(state, unit, &self.lay_out(state, unit, Formation::Line), stand, Spacing::Any)?;
        Ok(stand)
    }

    pub(crate) fn shelter(
        &self,
        state: &mut State,
        unit: UnitId,
        square: UnitId,
        stand: Stand,
        events: &mut impl Sink<Event>,
    ) {
        events.emit(Event::Sheltered { unit, square });
        self.stand_up(state, unit, stand, events);
        state.step = self.after_activation(state, unit);
    }
}
