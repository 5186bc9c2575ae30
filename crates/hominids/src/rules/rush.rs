//! H5: each hominid that is not crippled may move.

use std::iter::once;

use engine::{Sink, require};
use geometry::{Disc, Inches, Point, Segment};

use super::{Board, BoardMut, Obstacle, Refusal, special};
use crate::{Event, Goal, Piece, PieceId};

/// More than any real path needs, and few enough that checking one is quick.
pub const MOST_BENDS: usize = 64;

/// A path is judged for a base smaller by this, so that rounding in a move into contact is not an overlap.
const SLACK: Inches = Inches(0.0004);

impl Board<'_> {
    /// H5: a hominid has 6", with 1" more for each Rage token and 1" less for each wound. A cripple has nothing.
    /// Ruling: wounds can bring it down to nothing, but no lower.
    #[inline]
    pub fn allowance(self, piece: &Piece) -> Inches {
        if self.check_legs(piece).is_err() {
            return Inches::ZERO;
        }
        let for_rage = self.rules().rush_per_rage * f64::from(piece.rage);
        let for_wounds = self.rules().rush_per_wound * f64::from(piece.wounds);
        let usual = (self.game.profile(piece).rush + for_rage - for_wounds).max(Inches::ZERO);
        special::rush_distance(self.game, self.state, piece.id, usual)
    }

    #[inline]
    pub(super) fn check_legs(self, piece: &Piece) -> Result<(), Refusal> {
        special::may_rush(
            self.game,
            self.state,
            piece.id,
            require(!piece.crippled, Refusal::Crippled(piece.id)),
        )
    }

    /// H5: every hominid may move, unless it is crippled. Ruling: it makes its whole move at once.
    #[inline]
    pub fn check_may_rush(self, id: PieceId) -> Result<(), Refusal> {
        self.check_legs(self.own(id)?)?;
        require(!self.has_acted(id), Refusal::AlreadyRushed(id))
    }

    /// Ruling: the path can bend as you like, and every leg counts against the allowance.
    #[inline]
    pub(super) fn check_rush(self, id: PieceId, via: &[Point], to: Point) -> Result<(), Refusal> {
        self.check_may_rush(id)?;
        require(via.len() <= MOST_BENDS, Refusal::TooManyBends)?;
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

    /// Ruling: the base never passes over another that its side can see, nor into rocks (H11).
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

    fn rushed(self, piece: PieceId, via: &[Point], to: Point) -> Event {
        let path = self[piece].path(via, to);
        let cost = path.windows(2).map(|leg| self.cost(&self[piece], Segment::new(leg[0], leg[1]))).sum();
        Event::Rushed { piece, path, cost }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// H5: it follows its path. On the way it may find the hidden, and at the end the carcass or an exit (H17).
    #[inline]
    pub(super) fn rush(&mut self, id: PieceId, via: &[Point], to: Point) {
        self.spend(id);
        if self.state.special.is_none() || !self.rules_take_the_rush(id, via, to) {
            self.run(id, via, to);
        }
    }

    /// They are told where it is going, and so it cannot stay in hiding.
    #[cold]
    #[inline(never)]
    fn rules_take_the_rush(&mut self, id: PieceId, via: &[Point], to: Point) -> bool {
        if via.is_empty() && to == self.state[id].at() {
            return false;
        }
        self.reveal(id);
        special::rush(self.game, self.state, id, to)
    }

    #[cold]
    #[inline(never)]
    fn tell_rules_of_the_rush(&mut self, id: PieceId, via: &[Point], to: Point) {
        let distance: Inches =
            self.state[id].path(via, to).windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        if distance.0 > 0.0 {
            special::rushed(self.game, self.state, id, distance);
        }
    }

    #[inline]
    pub(super) fn run(&mut self, id: PieceId, via: &[Point], to: Point) {
        if self.board().anyone_hides() {
            self.rush_into_the_unknown(id, via, to)
        } else {
            self.follow(id, via, to)
        }
        if self.board().goal() != Goal::Clash {
            self.after_a_rush(id);
        }
    }

    #[inline]
    pub(super) fn follow(&mut self, id: PieceId, via: &[Point], to: Point) {
        // Standing fast in hiding is not told, since the path would give the place away.
        if !self.state[id].hidden {
            self.tell_of(|board| board.rushed(id, via, to));
        }
        if self.state.special.is_some() {
            self.tell_rules_of_the_rush(id, via, to);
        }
        self.state[id].base.at = to;
    }
}
