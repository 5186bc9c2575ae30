//! C1: bases never overlap, and never leave the table.

use engine::{Pick, Sink};
use geometry::{Bounds, Disc, Gap, Inches, Point, Segment, Sweep};
use tabletop::may_meet;

use super::{Board, BoardMut};
use crate::rules::Group;
use crate::{Event, Piece, PieceId, Refusal, Status};

/// What a base can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Piece(PieceId),
    /// By its index among the table's rocks.
    Rocks(u8),
    Edge,
}

/// How far a base can slide, and what stops it short.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub distance: Inches,
    pub obstacle: Option<Obstacle>,
}

impl Board<'_> {
    /// What keeps a piece from standing at a place, of the table, the rocks and the bases of `others`.
    pub fn obstacle_at(self, id: PieceId, at: Point, others: &[PieceId]) -> Option<Obstacle> {
        self.obstacle_for(&self[id].moved_to(at), others)
    }

    /// Whether a piece, which may not yet be in the state, can stand where it is among all the others.
    pub(super) fn check_room(self, piece: &Piece) -> Result<(), Refusal> {
        let obstacle = self.obstacle_for(piece, self.state.roster.all());
        obstacle.map_or(Ok(()), |obstacle| {
            Err(Refusal::NoRoom { at: self.game.table.nearest(piece.at()), obstacle })
        })
    }

    fn obstacle_for(self, piece: &Piece, others: &[PieceId]) -> Option<Obstacle> {
        if !self.game.table.holds(&piece.base.bounds()) {
            return Some(Obstacle::Edge);
        }
        let overlaps =
            |other: &&PieceId| **other != piece.id && piece.is_within(-Inches::TOLERANCE.0, &self[**other]);
        others.iter().find(overlaps).map(|other| Obstacle::Piece(*other)).or_else(|| {
            let mut rocks = self.game.landscape.rocks.iter();
            let on = rocks
                .position(|rocks| rocks.bounds().meets(&piece.base.bounds()) && piece.base.overlaps(rocks));
            on.map(|index| Obstacle::Rocks(index as u8))
        })
    }

    /// How far, up to `most`, the base of piece `id` can slide in the unit `direction`.
    #[inline]
    pub fn room(self, id: PieceId, base: Disc, direction: Point, most: Inches, others: &[PieceId]) -> Room {
        let mut room = Room { distance: most, obstacle: None };
        let mut meet = |distance: Option<Inches>, obstacle| {
            if let Some(distance) = distance.filter(|distance| *distance < room.distance) {
                room = Room { distance, obstacle: Some(obstacle) };
            }
        };
        let end = base.moved_to(base.at + direction * most);
        if !(self.game.table.contains(end.bounds().min) && self.game.table.contains(end.bounds().max)) {
            meet(Some(self.game.table.room_for(&base.bounds(), direction)), Obstacle::Edge);
        }
        let pieces = self.state.pieces();
        for &other in others {
            let obstacle = &pieces[other.index()].base;
            if may_meet(base, direction, most, obstacle) && other != id {
                meet(base.sweep(direction, obstacle), Obstacle::Piece(other));
            }
        }
        let lane = Bounds::between(base.at, end.at).grown(base.radius);
        for (index, rocks) in self.game.landscape.rocks.iter().enumerate() {
            if lane.meets(&rocks.bounds())
                && let Some(distance) = base.sweep_up_to(room.distance, direction, rocks)
            {
                room = Room { distance, obstacle: Some(Obstacle::Rocks(index as u8)) };
            }
        }
        room
    }

    /// Where a piece stops when sent straight at `to`.
    #[inline]
    pub fn slide(self, id: PieceId, to: Point, others: &[PieceId]) -> (Point, Option<Obstacle>) {
        let base = self[id].base;
        let Some(direction) = (to - base.at).unit() else { return (base.at, None) };
        match self.room(id, base, direction, base.at.distance(to), others) {
            Room { obstacle: None, .. } => (to, None),
            Room { distance, obstacle } => (base.at + direction * distance, obstacle),
        }
    }

    /// Where a piece ends if it goes straight at another as far as it can, unless it cannot move at all.
    #[inline]
    pub fn straight_at(self, id: PieceId, target: PieceId, allowance: Inches) -> Option<Point> {
        let (piece, target) = (&self[id], &self[target]);
        if allowance.0 <= 0.0 || piece.touches(target) {
            return None;
        }
        let leg = Segment::new(piece.at(), target.at());
        let direction = leg.step() / leg.length().0;
        let most = (leg.length() - piece.base.radius - target.base.radius)
            .min(self.affordable(piece, leg, allowance));
        let room = self.room(id, piece.base, direction, most, self.state.roster.known_to(piece.side));
        (room.distance > Inches::TOLERANCE).then(|| piece.at() + direction * room.distance)
    }

    /// A free place for a piece within `area`, as near to `wish` as a search in widening squares finds.
    pub fn free_place(self, id: PieceId, wish: Point, area: Bounds, others: &[PieceId]) -> Option<Point> {
        let base = self[id].base;
        let wish = base.kept_in(area, wish);
        let span = (area.max.x - area.min.x).max(area.max.y - area.min.y);
        let step = base.radius.0.max(span / 150.0);
        let free = |at: &Point| {
            area.holds(&base.moved_to(*at).bounds()) && self.obstacle_at(id, *at, others).is_none()
        };
        (0..=(span / step) as i32).find_map(|ring| {
            let sides = (-ring..=ring)
                .flat_map(|along| [(along, ring), (along, -ring), (ring, along), (-ring, along)]);
            let places = sides.map(|(x, y)| wish + Point::new(x.into(), y.into()) * step).filter(free);
            places.least_by(|at| at.distance_squared(wish))
        })
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Brings a piece onto the table.
    pub fn put_down(&mut self, id: PieceId, at: Point) {
        let piece = &mut self.state[id];
        (piece.base.at, piece.status) = (at, Status::Standing);
        let (side, hidden) = (piece.side, piece.hidden);
        self.state.roster.insert(Group::of(side, hidden), id);
        if let Some(side) = side {
            self.state.standing[side].add(self.game.place(side, id));
        }
    }

    /// Moves a piece that has no say in it straight at `to`. Bumping into the hidden reveals them.
    pub(super) fn shove(&mut self, id: PieceId, to: Point) -> Point {
        let (to, obstacle) = self.board().slide(id, to, self.state.roster.all());
        self.state[id].base.at = to;
        if let Some(Obstacle::Piece(other)) = obstacle {
            self.reveal(other);
        }
        to
    }

    /// Takes a piece off the table, and out of all that it had yet to do.
    pub(super) fn take_off(&mut self, id: PieceId, status: Status) {
        self.state[id].status = status;
        self.state[id].extra_scraps = 0;
        self.state.roster.remove(id);
        if let Some(side) = self.state[id].side {
            self.state.standing[side].remove(self.game.place(side, id));
            self.state.ready.remove(self.game.place(self.state.go, id));
        }
        self.state.bouts.retain(|bout| bout.fought || (bout.piece != id && bout.target != id));
    }
}
