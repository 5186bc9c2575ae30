//! W5: infantry, and their squares.

use engine::{Sink, require};
use geometry::Segment;
use toss::Shape;

use super::Spacing;
use crate::{Event, Formation, Refusal, Role, Rules, Stand, State, Troop, UnitId, Wooden};

impl Formation {
    /// W5: no unit fires in column, and a square only at cavalry.
    pub(crate) fn may_fire_at(self, target: Troop) -> bool {
        match self {
            Formation::Line => true,
            Formation::Column => false,
            Formation::Square => target == Troop::Cavalry,
        }
    }
}

impl Wooden {
    /// W5: infantry move a baton, or march further and end in column.
    pub(super) fn infantry_batons(&self, formation: Formation) -> u8 {
        let Rules { infantry_batons, column_batons, .. } = *self.rules();
        if formation == Formation::Column { column_batons.max(infantry_batons) } else { infantry_batons }
    }

    /// W5, W6: in the advanced game infantry form column and square, and cavalry column.
    pub(crate) fn check_knows_formation(&self, unit: UnitId, formation: Formation) -> Result<(), Refusal> {
        match (self[unit].troop, formation) {
            (_, Formation::Line) => Ok(()),
            (Troop::Infantry, _) | (Troop::Cavalry, Formation::Column) if self.rules().advanced => Ok(()),
            (Troop::Infantry, _) | (Troop::Cavalry, Formation::Column) => Err(Refusal::BasicGame),
            (troop, _) => Err(Refusal::NoSuchFormation { troop, formation }),
        }
    }

    /// W5: infantry march in column, if the game has columns. The other arms go as far in line.
    pub(crate) fn marching_formation(&self, unit: UnitId) -> Formation {
        let has_column = self[unit].troop == Troop::Infantry
            && self.check_knows_formation(unit, Formation::Column).is_ok();
        if has_column { Formation::Column } else { Formation::Line }
    }

    /// W5: it takes so many standing figures to form square.
    pub(crate) fn check_formation(
        &self,
        state: &State,
        unit: UnitId,
        formation: Formation,
    ) -> Result<(), Refusal> {
        self.check_knows_formation(unit, formation)?;
        super::special::may_form(self, state, unit, language::Member(formation as u8), Ok(())).or_else(
            |why| {
                // It may always stay as it is.
                require(formation == state[unit].stand.formation, why)
            },
        )?;
        let has_enough = || self.members(state, unit).count() >= self.rules().square_figures.into();
        require(formation != Formation::Square || has_enough(), Refusal::TooFewForSquare)
    }

    /// W5: a square with too few figures after a Rally phase falls into line, as soon as it has room.
    pub(super) fn fail_square(&self, state: &mut State, unit: UnitId, events: &mut impl Sink<Event>) {
        let line = Stand { formation: Formation::Line, ..state[unit].stand };
        if state[unit].stand.formation == Formation::Square
            && (1..self.rules().square_figures).contains(&state[unit].men)
            && self
                .check_ground(state, unit, &self.lay_out(state, unit, line.formation), line, Spacing::Any)
                .is_ok()
        {
            events.emit(Event::SquareFailed { unit });
            self.stand_up(state, unit, line, events);
        }
    }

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
        require(self[unit].troop == Troop::Commander && is_own_square, Refusal::NoShelter)?;
        let reach = self.batons(self.rules().shelter_batons);
        require(self.are_within(state, unit, square, reach), Refusal::ShelterTooFar { square })?;
        let base =
            self.ranks(state, square).inside_square(Role::Commander).base(Shape::Horse, state[square].stand);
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
