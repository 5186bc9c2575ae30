//! H8, Knocked: the side that caused the damage may move the victim.

use engine::Sink;
use geometry::{Inches, Point};

use language::Member;

use super::{Board, BoardMut, Refusal, special};
use crate::state::{Blow, Due};
use crate::{Event, PieceId};

impl Board<'_> {
    #[inline]
    pub fn knock_distance(self, victim: PieceId, row: u8) -> Inches {
        special::knock_distance(self.game, self.state, victim, Member(row), self.row(row).knock)
    }

    pub(super) fn check_knock(self, victim: PieceId, row: u8, to: Point) -> Result<(), Refusal> {
        let (from, most) = (self[victim].at(), self.knock_distance(victim, row));
        if from.distance(to).within(most) {
            return Ok(());
        }
        let to = self.game.table.grown(most * 2.0).nearest(to);
        Err(Refusal::KnockedTooFar { distance: from.distance(to), most, at: from.toward(to, most) })
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ruling: whoever won the scrap or threw the rock caused the damage, and so chooses the knock.
    /// A creature has no choice: its victim goes the whole way, straight from it (H16).
    pub(super) fn offer_a_knock(&mut self, blow: Blow, row: u8) {
        self.state.due = Due::Knock { blow, row };
        let (cause, from) = (&self.state[blow.by], self.state[blow.victim].at());
        if cause.side.is_none() {
            let away = (from - cause.at()).unit().unwrap_or_default();
            self.knock(Some(from + away * self.board().knock_distance(blow.victim, row)));
        }
    }

    /// Ruling: a straight line, which stops at bases, rocks and the table's edge, and may end in contact.
    pub(super) fn knock(&mut self, toward: Option<Point>) {
        let Due::Knock { blow, .. } = self.state.due else { return };
        let (piece, from) = (blow.victim, self.state[blow.victim].at());
        let to = toward.map_or(from, |toward| self.shove(piece, toward));
        self.tell(|| Event::Knocked { piece, by: blow.by, from, to });
        if to != from {
            self.look_again();
        }
        self.carry_on();
    }
}
