//! Stepping past other bases, and back out of contact.

use geometry::{Disc, Inches, Point};

/// Directions are tried five degrees apart. These are that angle's cosine and sine.
const TURN: Point = Point::new(0.996_194_698_091_745_5, 0.087_155_742_747_658_17);
const TURNS_TO_FACE_ABOUT: usize = 36;

/// The enemies that a piece touches, as the way away from them.
#[derive(Clone, Copy, Default)]
pub struct Press {
    away: Point,
    last: Option<Point>,
}

impl Press {
    /// `from` is the unit direction from one of them to the piece.
    #[inline]
    pub fn add(&mut self, from: Point) {
        (self.away, self.last) = (self.away + from, Some(from));
    }

    /// The step straight away, or in the nearest free direction, clockwise first, or as far as there is room. There is none if
    /// nobody presses. `stopped_at` gives how far it gets in a direction, unless it gets all the way.
    #[inline]
    pub fn step_back(self, distance: Inches, stopped_at: impl Fn(Point) -> Option<Inches>) -> Option<Point> {
        // Between enemies on opposite sides, away is sideways.
        let away = if self.away.length_squared() > 1e-3 { self.away } else { self.last?.right() }.unit()?;
        let (mut angle, mut best) = (Point::new(1.0, 0.0), (Inches::ZERO, away));
        for turns in 0..=TURNS_TO_FACE_ABOUT {
            for hand in [1.0, -1.0].into_iter().take(if turns == 0 { 1 } else { 2 }) {
                let direction = away * angle.x + away.right() * (angle.y * hand);
                let Some(room) = stopped_at(direction) else { return Some(direction * distance) };
                if room > best.0 + Inches::TOLERANCE {
                    best = (room, direction);
                }
            }
            angle = angle.turned(TURN);
        }
        Some(best.1 * best.0)
    }
}

/// Whether a base that slides `most` in a unit `direction` could be stopped by another. One branch that is seldom
/// taken costs far less than the sweep's own, which are a toss-up.
#[inline(always)]
pub fn may_meet(base: Disc, direction: Point, most: Inches, obstacle: &Disc) -> bool {
    let (apart, reach) = (obstacle.at - base.at, (base.radius + obstacle.radius).0);
    let along = apart.dot(direction).max(0.0).min(most.0);
    (apart.distance_squared(direction * along) < reach * reach) & (along > 0.0)
}
