//! The game as special rules run in it.

use std::ops::Range;

use engine::{Side, require};
use geometry::Bounds;
use language::{
    Dialect, Figure, Flow, Footprint, Happening, Host, List, Memory, Order, Program, Toll, Type, Typed,
    Value, Word, hooks::DieDue,
};
use tabletop::Status;

use crate::rules::special;
use crate::state::Step;
use crate::{Action, Event, Refusal, State, UnitId, Wooden};

impl Typed for UnitId {
    const TYPE: Type = Type::Piece;

    fn value(self) -> Value {
        Value::Piece(self.0)
    }

    fn of(value: Value) -> Option<UnitId> {
        value.piece().map(UnitId)
    }
}

pub struct Floor<'a> {
    pub(crate) game: &'a Wooden,
    pub(crate) state: &'a State,
}

pub struct FloorMut<'a> {
    pub(crate) game: &'a Wooden,
    pub(crate) state: &'a mut State,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Host for Wooden {
    type Public = State;
    type Board<'a> = Floor<'a>;
    type BoardMut<'a> = FloorMut<'a>;

    const DIALECT: Dialect = Dialect {
        noun: "unit",
        lists: &[
            List::Fixed { noun: "phase", words: &["deployment", "activation", "rally"] },
            List::Fixed { noun: "troop", words: &["infantry", "cavalry", "artillery", "commander"] },
            List::Fixed { noun: "formation", words: &["line", "column", "square"] },
        ],
        openings: &[(
            "activation",
            "A unit's activation. An action `during` it is taken before the unit does anything else.",
        )],
        shares_phases: true,
    };

    fn words() -> &'static [Word<Wooden>] {
        special::WORDS
    }

    #[inline(always)]
    fn program(&self) -> &Program {
        &self.program
    }

    fn public(state: &State) -> &State {
        state
    }

    fn public_mut(state: &mut State) -> &mut State {
        state
    }

    #[inline(always)]
    fn memory(state: &State) -> Option<&Memory> {
        state.special.as_deref()
    }

    fn memory_mut(state: &mut State) -> Option<&mut Memory> {
        state.special.as_deref_mut()
    }

    fn board<'a>(&'a self, state: &'a State) -> Floor<'a> {
        Floor { game: self, state }
    }

    fn board_mut<'a>(&'a self, state: &'a mut State, events: &'a mut Vec<Event>) -> FloorMut<'a> {
        FloorMut { game: self, state, events }
    }

    fn bounds(&self) -> Bounds {
        self.table
    }

    fn ids(&self, state: &State) -> [Range<u16>; 2] {
        [0..state.units.len() as u16, 0..0]
    }

    fn figure(&self, state: &State, id: u16) -> Figure {
        let unit = UnitId(id);
        let status = match state[unit].men {
            1.. => Status::Standing,
            0 if self.is_waiting(state, unit) => Status::Waiting,
            0 => Status::Fallen,
        };
        Figure {
            side: Some(self[unit].side),
            status,
            hidden: false,
            footprint: Footprint::Oblong(state[unit].ground),
        }
    }

    fn piece_name(&self, _: &State, id: u16) -> engine::Span {
        engine::named(&self[UnitId(id)].name, self[UnitId(id)].side)
    }

    fn now(&self, state: &State) -> (u32, Side) {
        (state.turn, self.acting_side(state).unwrap_or_else(|| Wooden::first_to_act(state.turn)))
    }

    fn flow(&self, state: &State) -> Flow {
        match state.step {
            Step::Over(..) => Flow::Over,
            Step::Toss(..) | Step::Melee(_) | Step::Save(_) => Flow::Busy,
            _ => Flow::AtRest,
        }
    }

    fn carry_on(&self, state: &mut State, events: &mut Vec<Event>) {
        self.carry_on(state, events);
    }

    /// A melee's dice are settled when it begins, and a save is asked for afresh, so nothing is left to do.
    fn take_stock(&self, _: &mut State, _: &mut Vec<Event>) {}

    fn die(&self, state: &State) -> Option<DieDue> {
        match &state.step {
            Step::Melee(melee) => {
                Some(special::melee_die(melee.units[melee.progress().0], melee.units[1 - melee.progress().0]))
            }
            &Step::Save(figure) => state
                .figures
                .get(usize::from(figure.0))?
                .status
                .is_down()
                .then(|| special::save_die(self[figure].unit)),
            _ => None,
        }
    }

    fn land(&self, state: &mut State, face: u8, events: &mut Vec<Event>) {
        self.land_die(state, face, events);
    }

    fn check_opening(&self, state: &State, _: u8, id: u16, _: bool) -> Result<(), Refusal> {
        require(matches!(state.step, Step::Activate(_)), Refusal::NotNow)?;
        self.check_may_act(state, UnitId(id))
    }

    fn use_opening(&self, state: &mut State, _: u8, id: u16, uses_it_up: bool, _: &mut Vec<Event>) {
        if uses_it_up {
            state.step = self.after_activation(state, UnitId(id));
        }
    }

    fn passing() -> Action {
        Action::Finish
    }

    fn order_in(action: &Action) -> Option<&Order> {
        if let Action::Special(order) = action { Some(order) } else { None }
    }

    fn happening_in(event: &Event) -> Option<&Happening> {
        if let Event::Special(happening) = event { Some(happening) } else { None }
    }

    fn toll(event: &Event) -> Option<(u16, Toll)> {
        match event {
            Event::Broke { unit } => Some((unit.0, Toll::Falls)),
            Event::Lost { unit, felled } | Event::Fought { enemy: unit, felled, .. } => {
                Some((unit.0, Toll::Hits(felled.len() as u16)))
            }
            _ => None,
        }
    }
}
