//! H17: tribes that stumble upon each other are placed at random.

use engine::{Sink, Stream, require};
use geometry::Point;

use super::hiding::anywhere_in;
use super::{Board, BoardMut, Refusal};
use crate::{Event, PieceId};

const TRIES: usize = 500;

impl Board<'_> {
    fn check_scatter(self, id: PieceId, at: Point) -> Result<(), Refusal> {
        let (piece, all, gap) = (self[id].moved_to(at), self.state.roster.all(), self.rules().scatter_gap);
        self.check_room(&piece)?;
        let too_near =
            all.iter().any(|&other| self[other].side != piece.side && piece.is_within(gap.0, &self[other]));
        require(!too_near, Refusal::TooNearAnEnemy(at))
    }

    pub fn random_place(self, id: PieceId, stream: &mut Stream) -> Option<Point> {
        let zone = self.game.zones[self.state.go];
        (0..TRIES).map(|_| anywhere_in(zone, stream)).find(|&at| self.check_scatter(id, at).is_ok())
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: on a table too crowded to keep the gap, a hominid stands wherever there is room.
    pub(super) fn scatter(&mut self, id: PieceId, at: Option<Point>) -> Result<(), Refusal> {
        at.map_or(Ok(()), |at| self.board().check_scatter(id, at))?;
        self.deploy(id, at.unwrap_or(self.game.table.centre()));
        self.carry_on();
        Ok(())
    }
}
