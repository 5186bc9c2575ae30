//! H7: after the scraps, each attacker that still touches an enemy backs off. Cripples do too.

use engine::Sink;
use geometry::{Inches, Point};
use smallvec::SmallVec;
use tabletop::Press;

use super::{Board, BoardMut, special};
use crate::{Event, PieceId};

impl Board<'_> {
    #[inline]
    pub(super) fn back_off_distance(self, id: PieceId) -> Inches {
        special::back_off_distance(self.game, self.state, id, self.rules().back_off)
    }

    /// Ruling: straight away from the enemies that it touches, or in the nearest free direction, or as far
    /// as there is room. It stays put if it touches none.
    fn backs_off_to(self, id: PieceId) -> Option<Point> {
        let (piece, pieces, distance) = (&self[id], self.state.pieces(), self.back_off_distance(id));
        let mut near = SmallVec::<[PieceId; 16]>::new();
        let mut press = Press::default();
        for &other in self.state.roster.all() {
            let neighbour = &pieces[other.index()];
            if other != id && piece.is_within(distance.0 + Inches::TOUCH.0, neighbour) {
                near.push(other);
                if neighbour.side != piece.side && piece.touches(neighbour) {
                    press.add((piece.at() - neighbour.at()) / (piece.base.radius + neighbour.base.radius).0);
                }
            }
        }
        let stopped_at = |direction| {
            let room = self.room(id, piece.base, direction, distance, &near);
            room.obstacle.map(|_| room.distance)
        };
        press.step_back(distance, stopped_at).map(|step| piece.at() + step)
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// H7: in file order, each attacker once.
    pub(super) fn attackers_back_off(&mut self) {
        let mut last = None;
        for at in 0..self.state.bouts.len() {
            let piece = self.state.bouts[at].piece;
            if last.replace(piece) != Some(piece) && self.state[piece].stands() {
                self.back_off(piece);
            }
        }
    }

    pub(super) fn back_off(&mut self, id: PieceId) {
        let is_engaged =
            self.state.special.is_some() && self.board().touching(&self.state[id]).next().is_some();
        if !(is_engaged && special::back_off(self.game, self.state, id)) {
            self.usual_back_off(id);
        }
    }

    pub(super) fn usual_back_off(&mut self, id: PieceId) {
        let from = self.state[id].at();
        if let Some(to) = self.board().backs_off_to(id).filter(|to| *to != from) {
            self.state[id].base.at = to;
            self.tell(|| Event::BackedOff { piece: id, from, to });
        }
    }
}
