//! F19: reinforcements.

use engine::Sink;
use geometry::Point;

use super::{Board, BoardMut};
use crate::state::Status;
use crate::{Edge, Event, UnitId};

impl Board<'_> {
    /// A unit that found no room to deploy is due at once.
    pub fn due_turn(self, id: UnitId) -> u32 {
        self.piece(id).arrives.unwrap_or(1)
    }

    pub fn entry_edge(self, id: UnitId) -> Edge {
        self.piece(id).edge.unwrap_or(Edge::of(id.side()))
    }

    /// Where the unit comes on if it has room: just far enough in from its edge to be able to pivot.
    pub fn expected_at(self, id: UnitId) -> Point {
        let (table, inward) = (self.game.table, self.entry_edge(id).inward().direction());
        let written = table.nearest(self.piece(id).at.unwrap_or(table.centre()));
        table.grown(-self[id].base.radius()).nearest(written - inward * (table.max.x + table.max.y))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// A unit that finds no room waits for the next turn.
    pub(super) fn bring_on_reinforcements(&mut self) {
        let side = self.state.go;
        for unit in (0..self.state.units[side].len()).map(|index| UnitId::new(side, index)) {
            let board = self.board();
            let is_due = board[unit].status == Status::Coming && board.due_turn(unit) <= board.state.turn;
            if let Some(base) = is_due.then(|| board.entry(unit)).flatten() {
                let arriving = &mut self.state[unit];
                (arriving.base, arriving.status, arriving.this_go.arrived) = (base, Status::Standing, true);
                self.emit(Event::Arrived { unit, to: base.into() });
                super::special::arrives(self.game, self.state, unit);
            }
        }
    }
}
