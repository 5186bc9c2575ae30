//! Finds paths round bases and rocks. The rules never do: they only judge a path that is given.
//!
//! [`Board::skirt`] follows the shortest way round rocks and steps past whoever is in it, for computer players. A [`RouteMap`] finds the
//! cheapest way, through swamps too, for a person who drags a piece.

mod rocks;
mod route_map;
mod skirt;

use geometry::{Inches, Point};
use smallvec::SmallVec;

pub use route_map::RouteMap;

use crate::rules::Board;
use crate::{Action, PieceId};

/// A legal rush.
#[derive(Clone, Debug)]
pub struct Path {
    pub via: SmallVec<[Point; 4]>,
    pub to: Point,
    pub cost: Inches,
}

impl Path {
    #[inline]
    pub fn staying(at: Point) -> Path {
        Path { via: SmallVec::new(), to: at, cost: Inches::ZERO }
    }

    #[inline]
    fn go_on(&mut self, to: Point, cost: Inches) {
        if self.cost.0 > 0.0 {
            self.via.push(self.to);
        }
        (self.to, self.cost) = (to, self.cost + cost);
    }

    #[inline]
    pub fn rush(&self, piece: PieceId) -> Action {
        Action::Rush { piece, to: self.to, via: self.via.to_vec() }
    }

    pub fn points(&self, from: Point) -> Vec<Point> {
        [from].into_iter().chain(self.via.iter().copied()).chain([self.to]).collect()
    }
}

/// `count` directions, evenly spaced.
pub fn compass(count: usize) -> impl Iterator<Item = Point> + Clone {
    (0..count).map(move |point| geometry::Facing::new(360.0 * point as f64 / count as f64).direction())
}

impl Board<'_> {
    /// Whether a piece could stand at a place, as far as its own side can tell.
    #[inline]
    pub fn has_room(self, id: PieceId, at: Point) -> bool {
        self.obstacle_at(id, at, self.state.roster.known_to(self[id].side)).is_none()
    }

    /// The free place in contact with `target` that lies most nearly in the direction of `toward`.
    pub fn contact_point(self, id: PieceId, target: PieceId, toward: Point) -> Option<Point> {
        const COS: f64 = 0.866_025_403_784_438_6;
        let (centre, apart) = (self[target].at(), self[id].base.radius + self[target].base.radius);
        let ahead = (toward - centre).unit().unwrap_or(Point::new(0.0, 1.0));
        let mut hands = [ahead; 2];
        for _ in 0..7 {
            if let Some(free) =
                hands.iter().map(|&way| centre + way * apart).find(|&at| self.has_room(id, at))
            {
                return Some(free);
            }
            hands = [hands[0].turned(Point::new(COS, 0.5)), hands[1].turned(Point::new(COS, -0.5))];
        }
        None
    }
}
