//! H7: after the scraps, each attacker that still touches an enemy backs off. Cripples do too.

use engine::Sink;
use geometry::{Inches, Point};
use smallvec::SmallVec;

use super::{Board, BoardMut, special};
use crate::{Event, PieceId};

/// Directions are tried five degrees apart. These are that angle's cosine and sine.
const TURN: Point = Point::new(0.996_194_698_091_745_5, 0.087_155_742_747_658_17);
const TURNS_TO_FACE_ABOUT: usize = 36;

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
        let (mut away, mut last) = (Point::ZERO, None);
        for &other in self.state.roster.all() {
            let neighbour = &pieces[other.index()];
            if other != id && piece.is_within(distance.0 + Inches::TOUCH.0, neighbour) {
                near.push(other);
                if neighbour.side != piece.side && piece.touches(neighbour) {
                    let from = (piece.at() - neighbour.at()) / (piece.base.radius + neighbour.base.radius).0;
                    (away, last) = (away + from, Some(from));
                }
            }
        }
        // Between enemies on opposite sides, away is sideways.
        let away = if away.length_squared() > 1e-3 { away } else { last?.right() }.unit()?;
        let (mut angle, mut best) = (Point::new(1.0, 0.0), (Inches::ZERO, away));
        for turns in 0..=TURNS_TO_FACE_ABOUT {
            for hand in [1.0, -1.0].into_iter().take(if turns == 0 { 1 } else { 2 }) {
                let direction = away * angle.x + away.right() * (angle.y * hand);
                let room = self.room(id, piece.base, direction, distance, &near);
                if room.obstacle.is_none() {
                    return Some(piece.at() + direction * distance);
                }
                if room.distance > best.0 + Inches::TOLERANCE {
                    best = (room.distance, direction);
                }
            }
            angle = angle.turned(TURN);
        }
        Some(piece.at() + best.1 * best.0)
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
