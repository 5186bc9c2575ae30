//! What is said to people.

mod describe;
mod explain;
mod goal;
mod log;
mod prompt;
mod reason;
mod story;

use engine::{Side, Span, Text, named, text};

use crate::{FigureId, Role, UnitId, Wooden};

pub(crate) use explain::explain;

impl Wooden {
    pub(crate) fn name(&self, unit: UnitId) -> Span {
        self.unit_setups
            .get(usize::from(unit.0))
            .map_or(named("Nobody", None), |unit| named(&unit.name, unit.side))
    }

    fn side(&self, side: Side) -> Span {
        named(&self.side_names[side], side)
    }

    /// "the officer of Hussars".
    fn figure(&self, figure: FigureId) -> Text {
        let unit = self[figure].unit;
        match (self[figure].role, self[unit].veteran) {
            (Role::Commander, _) => text![self.name(unit)],
            (Role::Officer, _) => text!["the officer of ", self.name(unit)],
            (Role::Gun, _) => text!["a gun of ", self.name(unit)],
            (Role::Soldier, true) => text!["a veteran of ", self.name(unit)],
            (Role::Soldier, false) => text!["a soldier of ", self.name(unit)],
        }
    }
}
