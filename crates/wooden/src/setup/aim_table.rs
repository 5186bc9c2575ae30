//! The most forgiving throw at each distance under the house rules, for the aim help and the computer alike.

use std::sync::OnceLock;

use geometry::Point;
use toss::{Course, Shape, Throw};

use crate::{Aim, Hand, Wooden};

/// Distances are rounded to this many inches, and to the last row beyond the end of the table.
const ROW_INCHES: f64 = 2.0;
const ROWS: usize = 200;
/// The speed, in metres a second, at which a ball fells half as many as it could at any speed.
const HALF_FORCE: f64 = 1.3;

/// The best way to throw at something a certain distance from the hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BestThrow {
    /// Straight up the table.
    pub aim: Aim,
    /// From 0 to 1: the chance of arriving bounced and low enough, weighted by the force left.
    pub quality: f64,
}

/// Each hand's throw for each distance, worked out when it is first wanted.
#[derive(Debug)]
pub(crate) struct AimTable(Vec<OnceLock<BestThrow>>);

impl Default for AimTable {
    fn default() -> AimTable {
        AimTable(vec![OnceLock::new(); 3 * ROWS])
    }
}

impl Wooden {
    pub(crate) fn best_throw(&self, hand: Hand, distance: f64) -> BestThrow {
        let row = ((distance / ROW_INCHES).round() as usize).clamp(1, ROWS - 1);
        *self.aims.0[hand as usize * ROWS + row].get_or_init(|| self.solve(hand, row as f64 * ROW_INCHES))
    }

    /// Tries bounces from near the hand to just short of the target, and keeps the most forgiving.
    fn solve(&self, hand: Hand, distance: f64) -> BestThrow {
        let rules = self.rules();
        let (height, ball) = (rules.lowest_release.0, self.ball());
        let elevations = [-20.0, -15.0, -11.0, -8.0, -6.0, -4.0, -2.0, 0.0, 2.0, 5.0, 10.0, 20.0, 35.0];
        let tries = elevations.into_iter().flat_map(|elevation: f64| {
            let elevation = elevation.clamp(-rules.steepest_down, rules.steepest_up);
            (1..=18).map(move |twentieths| {
                let bounce = (distance * f64::from(twentieths) / 20.0) as f32;
                let solved = Course::speed_to_land(ball, height as f32, elevation as f32, bounce)
                    .map_or(f64::MAX, f64::from);
                // Short of the limit, so that a person can be shown the same throw with room either way.
                let speed = (solved.min(0.9 * rules.top_speed) * 100.0).ceil() / 100.0;
                let aim = Aim { direction: 0.0, elevation, speed, height };
                BestThrow { aim, quality: self.quality(hand, aim, distance) }
            })
        });
        let aim = Aim { direction: 0.0, elevation: 0.0, speed: rules.top_speed / 2.0, height };
        let feeble = BestThrow { aim, quality: 0.0 };
        tries.fold(feeble, |best, next| if next.quality > best.quality { next } else { best })
    }

    fn quality(&self, hand: Hand, aim: Aim, distance: f64) -> f64 {
        // The middles of nine and of three equally likely slices of a normal error.
        const ELEVATIONS: [f64; 9] = [-1.7, -0.97, -0.59, -0.28, 0.0, 0.28, 0.59, 0.97, 1.7];
        const SPEEDS: [f64; 3] = [-1.1, 0.0, 1.1];
        let (shake, head_high) = (self.shake(hand), Shape::Foot.size()[2]);
        let force = |up: f64, fast: f64| {
            let throw = Throw {
                elevation: (aim.elevation + up * shake.elevation) as f32,
                speed: (aim.speed * (1.0 + fast * shake.speed)).min(self.rules().top_speed) as f32,
                ..aim.thrown_from(Point::ZERO)
            };
            let passing = Course::of(&throw, self.ball()).passing(distance as f32)?;
            let squared = f64::from(passing.speed).powi(2);
            (passing.bounced && passing.height < head_high)
                .then(|| squared / (squared + HALF_FORCE * HALF_FORCE))
        };
        ELEVATIONS.iter().flat_map(|&up| SPEEDS.iter().filter_map(move |&fast| force(up, fast))).sum::<f64>()
            / 27.0
    }
}
