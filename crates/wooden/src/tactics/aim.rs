//! Choosing the point of a target to throw at.

use engine::Pick;
use geometry::{Facing, Point};

use crate::{Aim, Formation, State, UnitId, Wooden};

impl Wooden {
    /// The middle of the places that a unit's balls leave from, when it throws toward `mark`.
    pub(crate) fn hand_toward(&self, state: &State, unit: UnitId, mark: Point) -> Point {
        let hands = self.release_points(state, unit, Facing::of(mark - self.pivot(state, unit)));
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
    fn aim_along(&self, state: &State, unit: UnitId, direction: Facing, distance: f64) -> Aim {
        let best = self.best_throw(state[unit].thrower.hand, distance);
        Aim { direction: self.within_arc(state, unit, direction).degrees(), ..best.aim }
    }

    /// The best throw at a unit: at whichever of its figures is nearest the middle of them all.
    pub fn aim_at(&self, state: &State, unit: UnitId, target: UnitId) -> Aim {
        let places = self.standing(state, target).map(|id| state[id].pose.at());
        let middle =
            places.clone().fold(Point::ZERO, |sum, at| sum + at) / places.clone().count().max(1) as f64;
        let hand = self.hand_toward(state, unit, middle);
        let heading = (middle - hand).unit().unwrap_or(state[unit].stand.facing.direction());
        let aside = |at: &Point| (*at - middle).cross(heading).abs();
        let nearest = places.least_by(aside).unwrap_or(middle);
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
