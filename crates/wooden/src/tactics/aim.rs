//! Aiming: solving for a bounce short of the target.

use std::sync::OnceLock;

use geometry::{Facing, Point};
use toss::{Course, Shape, Throw};

use crate::{Aim, Formation, Hand, State, UnitId, Wooden};

/// Distances are rounded to this many inches, and to the last page beyond the end of the book.
const PAGE_INCHES: f64 = 2.0;
const PAGES: usize = 200;
/// The speed, in metres a second, at which a ball fells half as many as it could at any speed.
const HALF_FORCE: f64 = 1.3;

/// The best way to throw at something a certain distance from the hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throwing {
    pub elevation: f64,
    pub speed: f64,
    pub height: f64,
    /// From 0 to 1: the chance of arriving bounced and low enough, weighted by the force left.
    pub quality: f64,
}

/// Each hand's throw for each distance, worked out when it is first wanted.
#[derive(Debug)]
pub(crate) struct AimBook(Vec<OnceLock<Throwing>>);

impl Default for AimBook {
    fn default() -> AimBook {
        AimBook(vec![OnceLock::new(); 3 * PAGES])
    }
}

impl Wooden {
    pub(crate) fn throwing(&self, hand: Hand, distance: f64) -> Throwing {
        let page = ((distance / PAGE_INCHES).round() as usize).clamp(1, PAGES - 1);
        *self.aims.0[hand as usize * PAGES + page].get_or_init(|| self.solve(hand, page as f64 * PAGE_INCHES))
    }

    /// Tries bounces from near the hand to just short of the target, and keeps the most forgiving.
    fn solve(&self, hand: Hand, distance: f64) -> Throwing {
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
                let quality = self.quality(hand, Aim { direction: 0.0, elevation, speed, height }, distance);
                Throwing { elevation, speed, height, quality }
            })
        });
        let feeble = Throwing { elevation: 0.0, speed: rules.top_speed / 2.0, height, quality: 0.0 };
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

    /// The middle of the places that a unit's balls leave from, when it throws toward `mark`.
    pub(crate) fn hand_toward(&self, state: &State, unit: UnitId, mark: Point) -> Point {
        let hands = self.hands(state, unit, Facing::of(mark - self.pivot(state, unit)));
        hands.iter().fold(Point::ZERO, |sum, &hand| sum + hand) / hands.len().max(1) as f64
    }

    /// The point that a unit's arc of fire runs from.
    pub(crate) fn pivot(&self, state: &State, unit: UnitId) -> Point {
        let stand = state[unit].stand;
        if stand.formation == Formation::Square { self.middle_of_square(state, unit) } else { stand.at }
    }

    /// The nearest direction to this one in which a unit in line may throw.
    pub(crate) fn within_arc(&self, state: &State, unit: UnitId, direction: Facing) -> Facing {
        let (stand, half) = (state[unit].stand, self.rules().fire_arc / 2.0);
        match stand.formation {
            Formation::Square => direction,
            _ => stand.facing.turned(stand.facing.turn_to(direction).clamp(-half, half)),
        }
    }

    /// The best throw in this direction at something this far from the hand.
    pub(crate) fn aim_along(&self, state: &State, unit: UnitId, direction: Facing, distance: f64) -> Aim {
        let Throwing { elevation, speed, height, .. } =
            self.throwing(state.armies[self[unit].side].hand, distance);
        Aim { direction: self.within_arc(state, unit, direction).degrees(), elevation, speed, height }
    }

    /// The best throw at a unit: at whichever of its figures is nearest the middle of them all.
    pub(crate) fn aim_at(&self, state: &State, unit: UnitId, target: UnitId) -> Aim {
        let places = self.standing(state, target).map(|id| state[id].pose.at());
        let middle =
            places.clone().fold(Point::ZERO, |sum, at| sum + at) / places.clone().count().max(1) as f64;
        let hand = self.hand_toward(state, unit, middle);
        let heading = (middle - hand).unit().unwrap_or(state[unit].stand.facing.direction());
        let aside = |at: &Point| (*at - middle).cross(heading).abs();
        let nearest = places.min_by(|a, b| aside(a).total_cmp(&aside(b))).unwrap_or(middle);
        let mark = if aside(&nearest) < 1.0 && state[unit].stand.formation != Formation::Square {
            middle
        } else {
            nearest
        };
        let hand = self.hand_toward(state, unit, mark);
        let to_front = (state[target].ground.at - hand).dot(heading) - state[target].ground.extent(heading);
        self.aim_along(state, unit, Facing::of(mark - hand), to_front)
    }
}
