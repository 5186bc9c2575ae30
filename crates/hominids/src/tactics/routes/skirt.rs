//! The quick way: follow the route, and step round whoever is met.

use geometry::{Disc, Going, Inches, Point, Segment};

use super::Path;
use crate::rules::Board;
use crate::{Obstacle, PieceId};

const MOST_LEGS: usize = 6;
/// Obstacles looked past, one behind another, in choosing one leg.
const MOST_GLANCES: usize = 3;
/// A step shorter than this is not worth taking.
const SHUFFLE: f64 = 0.002;
const BERTH: f64 = 0.02;

impl Board<'_> {
    /// A legal path that ends at `goal`, or as far along the way as `allowance` goes.
    pub fn skirt(self, id: PieceId, goal: Point, allowance: Inches) -> Path {
        let goal = self[id].base.kept_in(self.game.table, goal);
        let route =
            if self.game.landscape.rocks.is_empty() { None } else { self.route(id, goal, Inches::ZERO) };
        let (mut ahead, mut allowance) = (std::slice::from_ref(&goal), allowance);
        if let Some(route) = &route {
            let tribe = self.state.roster.tribe(self.state.go).iter().map(|&friend| self.piece(friend));
            let on_the_move = tribe.filter(|friend| friend.id != id && !friend.crippled);
            let room = route.room_in_file(
                &self.going(&self[id]),
                on_the_move.map(|friend| (friend.at(), self.has_acted(friend.id))),
                self[id].base.radius * 2.2,
            );
            (ahead, allowance) = (route.ahead(), allowance.min(Inches(room)));
        }
        let (left, still_left, bent) = self.keeping_to(1.0, id, ahead, allowance);
        if !bent {
            return left;
        }
        let (right, still_right, _) = self.keeping_to(-1.0, id, ahead, allowance);
        if still_left + left.cost.0 / 2.0 <= still_right + right.cost.0 / 2.0 { left } else { right }
    }

    /// Passes each base on one `hand`. Also gives how far there is still to go, and whether it had to bend for one.
    fn keeping_to(self, hand: f64, id: PieceId, mut ahead: &[Point], allowance: Inches) -> (Path, f64, bool) {
        let (piece, others) = (&self[id], self.state.roster.known_to(self[id].side));
        let (mut path, mut aim, mut bent) = (Path::staying(piece.at()), ahead[0], false);
        for _ in 0..MOST_LEGS {
            while ahead.len() > 1 && self.going(piece).is_open(Segment::new(path.to, ahead[1])) {
                ahead = &ahead[1..];
            }
            let (base, left) = (piece.base.moved_to(path.to), allowance - path.cost);
            let mut step = None;
            aim = ahead[0];
            for glance in 0..=MOST_GLANCES {
                let Some(direction) = (aim - base.at).unit() else { break };
                let length = base.at.distance(aim);
                let room = self.room(id, base, direction, length, others);
                step = Some((direction, room.distance));
                // Those further off will have moved by the time that it gets to them.
                let corner = match room.obstacle {
                    _ if glance == MOST_GLANCES || (length - room.distance).0 < SHUFFLE => None,
                    Some(Obstacle::Piece(other)) if room.distance < left => {
                        round(base, self[other].base, hand)
                    }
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
            if ahead == [aim] || distance < room {
                break;
            }
        }
        let still = path.to.distance(aim) + aim.distance(ahead[0]) + geometry::path_length(ahead);
        (path, still.0, bent)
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
