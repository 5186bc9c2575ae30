//! H8, Knocked: the side that caused the damage may move the victim.

use engine::Sink;
use geometry::Point;

use super::{Battle, Board, Refusal};
use crate::{
    state::Due,
    wire::{Event, PieceId},
};

impl Board<'_> {
    pub(super) fn check_knock(self, victim: PieceId, row: u8, to: Point) -> Result<(), Refusal> {
        let (from, most) = (self[victim].at(), self.row(row).knock);
        if from.distance(to).within(most) {
            return Ok(());
        }
        let to = self.game.table.grown(most * 2.0).nearest(to);
        Err(Refusal::KnockedTooFar { distance: from.distance(to), most, at: from.toward(to, most) })
    }
}

impl<S: Sink<Event>> Battle<'_, S> {
    /// Ruling: a straight line, which stops at bases, rocks and the table's edge, and may end in contact.
    pub(super) fn knock(&mut self, toward: Option<Point>) {
        let Due::Knock { blow, .. } = self.state.due else { return };
        let (piece, from) = (blow.victim, self.state[blow.victim].at());
        let to = toward.map_or(from, |toward| self.board().slide(piece, toward, self.state.roster.all()).0);
        self.tell(|| Event::Knocked { piece, from, to });
        if to != from {
            self.state[piece].base.at = to;
            self.look_again();
        }
        self.carry_on();
    }
}
