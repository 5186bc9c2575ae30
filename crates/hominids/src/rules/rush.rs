//! H5: each hominid that is not crippled may move.

use std::iter::once;

use engine::Sink;
use geometry::{Disc, Inches, Point, Segment};

use super::{Board, BoardMut, Obstacle, Refusal};
use crate::{Event, Piece, PieceId};

/// More than any real path needs, and few enough that checking one is quick.
pub const MOST_BENDS: usize = 64;

/// A path is judged for a base smaller by this, so that rounding in a move into contact is not an overlap.
const SLACK: Inches = Inches(0.0004);

impl Board<'_> {
    /// 6", plus 1" for each Rage token, less 1" for each wound. Ruling: never less than 0.
    #[inline]
    pub fn allowance(self, piece: &Piece) -> Inches {
        let rules = self.rules();
        let full = self.game.profile(piece).rush + rules.rush_per_rage * f64::from(piece.rage)
            - rules.rush_per_wound * f64::from(piece.wounds);
        if piece.crippled { Inches::ZERO } else { full.max(Inches::ZERO) }
    }

    #[inline]
    pub fn check_may_rush(self, id: PieceId) -> Result<(), Refusal> {
        if self.own(id)?.crippled {
            Err(Refusal::Crippled(id))
        } else if self.has_acted(id) {
            Err(Refusal::AlreadyRushed(id))
        } else {
            Ok(())
        }
    }

    /// Ruling: the path may bend, and may not cross another base.
    #[inline]
    pub(super) fn check_rush(self, id: PieceId, via: &[Point], to: Point) -> Result<(), Refusal> {
        self.check_may_rush(id)?;
        if via.len() > MOST_BENDS {
            return Err(Refusal::TooManyBends);
        }
        let piece = &self[id];
        let (allowance, mut cost, mut from) = (self.allowance(piece), Inches::ZERO, piece.at());
        for &to in via.iter().chain(once(&to)) {
            let leg = Segment::new(from, to);
            if !self.game.table.contains(to) {
                return Err(Refusal::Blocked { at: self.game.table.nearest(to), obstacle: Obstacle::Edge });
            }
            self.check_leg(id, leg)?;
            let before = cost;
            cost += self.cost(piece, leg);
            if !cost.within(allowance) {
                let at = from.toward(to, self.affordable(piece, leg, allowance - before));
                return Err(Refusal::TooFar { cost, allowance, at });
            }
            from = to;
        }
        Ok(())
    }

    /// Whether a piece can move in a straight line, as far as its own side can tell.
    #[inline]
    pub fn check_leg(self, id: PieceId, leg: Segment) -> Result<(), Refusal> {
        let (piece, length) = (&self[id], leg.length());
        let Some(direction) = leg.step().unit() else { return Ok(()) };
        let base = Disc::new(leg.from, piece.base.radius - SLACK);
        let room = self.room(id, base, direction, length, self.state.roster.known_to(piece.side));
        match room.obstacle {
            Some(obstacle) => Err(Refusal::Blocked { at: leg.from + direction * room.distance, obstacle }),
            None => Ok(()),
        }
    }

    pub fn path_cost(self, piece: &Piece, path: &[Point]) -> Inches {
        path.windows(2).map(|leg| self.cost(piece, Segment::new(leg[0], leg[1]))).sum()
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    #[inline]
    pub(super) fn rush(&mut self, id: PieceId, via: &[Point], to: Point) {
        self.spend(id);
        if !self.game.eventful {
            return self.follow(id, via, to);
        }
        if self.board().anyone_hides() {
            self.rush_into_the_unknown(id, via, to)
        } else {
            self.follow(id, via, to)
        }
        self.after_a_rush(id);
    }

    #[inline]
    pub(super) fn follow(&mut self, id: PieceId, via: &[Point], to: Point) {
        // Standing fast in hiding is not told, since the path would give the place away.
        if S::LISTENING && !self.state[id].hidden {
            let path: Vec<Point> =
                once(self.state[id].at()).chain(via.iter().copied()).chain(once(to)).collect();
            let cost = self.board().path_cost(&self.state[id], &path);
            self.events.emit(Event::Rushed { piece: id, path, cost });
        }
        self.state[id].base.at = to;
    }
}
