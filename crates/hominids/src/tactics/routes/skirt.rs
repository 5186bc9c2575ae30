//! The quick way: head for the goal, and step round whatever is met.

use geometry::{Disc, Inches, Point, Segment};

use super::Path;
use crate::rules::Board;
use crate::{Obstacle, PieceId};

const MOST_LEGS: usize = 4;
/// Obstacles looked past, one behind another, in choosing one leg.
const MOST_GLANCES: usize = 3;
/// A step shorter than this is not worth taking.
const SHUFFLE: f64 = 0.002;
const BERTH: f64 = 0.02;

impl Board<'_> {
    /// A legal path that ends at `goal`, or as far along the way as `allowance` goes.
    pub fn skirt(self, id: PieceId, goal: Point, allowance: Inches) -> Path {
        let goal = self[id].base.kept_in(self.game.table, goal);
        let (left, still_left, bent) = self.keeping_to(1.0, id, goal, allowance);
        if !bent {
            return left;
        }
        let (right, still_right, _) = self.keeping_to(-1.0, id, goal, allowance);
        if still_left + left.cost.0 / 2.0 <= still_right + right.cost.0 / 2.0 { left } else { right }
    }

    /// Passes each obstacle on one `hand`. Also gives how far there is still to go, and whether it had to bend.
    fn keeping_to(self, hand: f64, id: PieceId, goal: Point, allowance: Inches) -> (Path, f64, bool) {
        let (piece, others) = (&self[id], self.state.roster.known_to(self[id].side));
        let (mut path, mut aim, mut bent) = (Path::staying(piece.at()), goal, false);
        for _ in 0..MOST_LEGS {
            let (base, left) = (piece.base.moved_to(path.to), allowance - path.cost);
            let mut step = None;
            aim = goal;
            for glance in 0..=MOST_GLANCES {
                let Some(direction) = (aim - base.at).unit() else { break };
                let length = base.at.distance(aim);
                let room = self.room(id, base, direction, length, others);
                step = Some((direction, room.distance));
                // Bases will have moved by the time that it gets to them, but rocks will not.
                let corner = match room.obstacle {
                    _ if glance == MOST_GLANCES || (length - room.distance).0 < SHUFFLE => None,
                    Some(Obstacle::Piece(other)) if room.distance < left => {
                        round(base, self[other].base, hand)
                    }
                    Some(Obstacle::Rocks(rocks)) => self.round_rocks(base, direction, rocks, hand),
                    _ => None,
                };
                let Some(corner) = corner else { break };
                (aim, bent) = (corner, true);
            }
            let Some((direction, room)) = step else { break };
            let distance =
                room.min(self.affordable(piece, Segment::new(base.at, base.at + direction * room), left));
            if distance.0 < SHUFFLE {
                break;
            }
            let to = base.at + direction * distance;
            path.go_on(to, self.cost(piece, Segment::new(base.at, to)));
            if aim == goal || distance < room {
                break;
            }
        }
        let still = path.to.distance(aim) + aim.distance(goal);
        (path, still.0, bent)
    }

    /// The way past the corner of some rocks that lies farthest to one hand.
    fn round_rocks(self, base: Disc, ahead: Point, rocks: u8, hand: f64) -> Option<Point> {
        // It grows with the angle from straight ahead, from −2 to 2, without the cost of finding the angle.
        let bearing = |to: &Point| {
            let (along, aside) = ((*to - base.at).dot(ahead), ahead.cross(*to - base.at) * hand);
            (1.0 - along / (along.abs() + aside.abs())).copysign(aside)
        };
        let corners = self.game.landscape.rocks[usize::from(rocks)].corners().iter();
        let ways = corners.filter_map(|&corner| round(base, Disc::new(corner, Inches::ZERO), hand));
        ways.max_by(|a, b| bearing(a).total_cmp(&bearing(b)))
    }
}

/// A place a little beyond where a base would graze past an obstacle.
fn round(base: Disc, obstacle: Disc, hand: f64) -> Option<Point> {
    let (apart, clear) = (obstacle.at - base.at, (base.radius + obstacle.radius).0 + BERTH);
    let sin = (clear / apart.length()).min(1.0);
    let cos = (1.0 - sin * sin).sqrt();
    let tangent = apart.unit()?.turned(Point::new(cos, sin * hand));
    Some(base.at + tangent * (apart.length() * cos + clear * 0.6))
}
