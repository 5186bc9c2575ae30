//! What a volley is likely to do, judged unit by unit without imagining any ball.

use engine::Side;
use geometry::{Point, Rect, Segment};
use toss::Ball;

use crate::state::Block;
use crate::{Formation, State, Troop, UnitId, Wooden};

/// A ball's line from the hand to what it is aimed at.
#[derive(Clone, Copy)]
pub(super) struct Sightline {
    pub hand: Point,
    pub heading: Point,
    pub distance: f64,
    /// The hand's error in direction, in radians.
    spread: f64,
    /// The ball's, in inches.
    radius: f64,
    /// How well a ball arrives at that distance, from 0 to 1.
    pub quality: f64,
}

/// The normal distribution's, to within 0.02.
fn cumulative(deviations: f64) -> f64 {
    let x = deviations.clamp(-2.6, 2.6) / 2.6;
    0.5 + x * (15.0 - x * x * (10.0 - 3.0 * x * x)) / 16.0
}

impl Sightline {
    /// Half the width that some ground shows to the ball, the ball's own included.
    fn half_width(&self, ground: &Rect) -> f64 {
        ground.extent(self.heading.right()) + self.radius
    }

    /// The chance that the ball passes over this ground.
    #[inline]
    pub fn chance_over(&self, ground: &Rect) -> f64 {
        let step = ground.at - self.hand;
        let (along, aside) = (step.dot(self.heading), step.cross(self.heading).abs());
        let (half, sigma) = (self.half_width(ground), self.spread * along.max(1.0));
        // One branch, since which of the two it is cannot be predicted.
        if (along <= 0.0) | (aside - half > 2.6 * sigma) {
            return 0.0;
        }
        cumulative((aside + half) / sigma) - cumulative((aside - half) / sigma)
    }
}

impl Wooden {
    pub(super) fn sightline(&self, state: &State, side: Side, hand: Point, mark: Point) -> Sightline {
        let (thrower, distance) = (state.armies[side].thrower.hand, hand.distance(mark).0.max(1.0));
        let spread = self.shake(thrower).direction.to_radians().max(0.003);
        let quality = self.best_throw(thrower, distance).quality;
        // The usual ball is reckoned as an inch across, and any other in proportion.
        let radius = 0.5 * f64::from(self.ball().diameter / Ball::default().diameter);
        Sightline { hand, heading: (mark - hand) / distance, distance, spread, radius, quality }
    }

    /// How many of a unit, drawn up on this ground, fall to a ball that comes through it at full force.
    pub(super) fn felled_by_a_hit(
        &self,
        state: &State,
        unit: UnitId,
        formation: Formation,
        ground: &Rect,
        line: &Sightline,
    ) -> f64 {
        // The width of floor across which one figure can be struck, less for those that are hard to fell.
        let each = match (self[unit].troop, formation) {
            (Troop::Cavalry | Troop::Commander, _) => 3.0,
            (_, Formation::Square) => 2.1,
            _ => 2.6,
        };
        let pieces = f64::from(state[unit].men + state[unit].guns);
        // Flat figures are hard to fell edge on, so fire from a flank does little.
        let face_on =
            if formation == Formation::Square { 1.0 } else { ground.ahead().dot(line.heading).abs() };
        (pieces * each / (2.0 * line.half_width(ground))).min(pieces).min(1.1 + 8.0 * face_on * face_on)
    }

    /// For each block that balls may meet, even beyond their mark: the line on which they come back off it, and the share that do.
    pub(super) fn rebounds(&self, state: &State, line: &Sightline) -> impl Iterator<Item = (Sightline, f64)> {
        const ROLLS_ON: f64 = 45.0;
        const SCATTER: f64 = 0.3;
        let rebound = move |block: &Block| {
            let (ground, step) = (&block.ground, block.ground.at - line.hand);
            // A ball hops a low wall, and strays enough to meet one that its line only just misses.
            let (stops, along) = (((block.top.0 - 1.1) / 1.2).min(1.0), step.dot(line.heading));
            let is_met = step.cross(line.heading).abs() < line.half_width(ground) + 1.5 * line.spread * along;
            let force = 1.0 - (along - line.distance).max(0.0) / ROLLS_ON;
            (is_met && stops > 0.0 && along > -1.0 && force > 0.0).then(|| {
                let wall = if ground.width() > ground.depth() { ground.ahead() } else { ground.right() };
                let heading = line.heading - wall * (2.0 * line.heading.dot(wall));
                (Sightline { hand: ground.at, heading, spread: SCATTER, ..*line }, stops * force)
            })
        };
        state.blocks.iter().filter_map(rebound)
    }

    /// The share of balls that get over the blocks on a line.
    pub(super) fn past_blocks(&self, state: &State, line: &Sightline) -> f64 {
        let path = Segment::new(line.hand, line.hand + line.heading * line.distance);
        let near = |ground: &Rect| {
            (ground.at - line.hand).cross(line.heading).abs() < (ground.width() + ground.depth()).0
        };
        let crossed = state.blocks.iter().filter(|block| near(&block.ground) && block.barrier.crosses(&path));
        (1.0 - crossed.fold(0.0, |top, block| block.top.0.max(top)) / 2.6).max(0.05)
    }
}

#[cfg(test)]
mod tests {
    use engine::Game;
    use geometry::{Facing, Inches};

    use super::*;

    #[test]
    fn a_bigger_ball_is_reckoned_likelier_to_clip_a_unit() {
        let chance = |ball_mm: u8| {
            let sides = "sides = [{ pieces = [{}] }, { pieces = [{}] }]";
            let file = format!("game = 'wooden'\nrules.ball_mm = {ball_mm}\n{sides}");
            let game: Wooden = files::game(&file).unwrap();
            let line = game.sightline(&game.start(&mut ()), Side::First, Point::ZERO, Point::new(0.0, 30.0));
            line.chance_over(&Rect::new(Point::new(2.0, 30.0), Facing::DOWN, Inches(2.0), Inches(1.0)))
        };
        assert!(chance(23) < chance(27) && chance(27) < chance(30));
    }
}
