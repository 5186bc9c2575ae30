//! W9: who may fire, where the ball leaves from, and the hand that throws it.

use engine::{Sink, Stream, require};
use geometry::{Facing, Inches, Point};
use smallvec::{SmallVec, smallvec};

use super::special;
use crate::state::{Pending, Step};
use crate::{Aim, Event, Formation, Hand, Refusal, Role, Stand, State, Troop, UnitId, Wooden};

/// A wedge of the floor.
#[derive(Clone, Copy)]
pub(crate) struct Arc {
    pub from: Point,
    pub facing: Facing,
    /// Degrees to either side.
    pub half: f64,
    ahead: Point,
    cosine: f64,
}

impl Arc {
    pub fn new(from: Point, facing: Facing, half: f64) -> Arc {
        let cosine = libm::cos((half + Facing::TOLERANCE).min(180.0).to_radians());
        Arc { from, facing, half, ahead: facing.direction(), cosine }
    }

    pub fn holds(&self, point: Point) -> bool {
        let step = point - self.from;
        self.half >= 180.0 || step.dot(self.ahead) >= step.length() * self.cosine
    }
}

/// One standard deviation of a hand's error: in degrees, and as a share of the speed.
#[derive(Clone, Copy)]
pub(crate) struct Shake {
    pub direction: f64,
    pub elevation: f64,
    pub speed: f64,
}

impl Wooden {
    /// Whether the middle of any of a unit's standing bases is in an arc.
    pub(crate) fn is_in_arc(&self, state: &State, unit: UnitId, arc: Arc) -> bool {
        self.standing(state, unit).any(|id| arc.holds(state[id].pose.at()))
    }

    pub(crate) fn fire_arc(&self, stand: Stand) -> Arc {
        Arc::new(stand.at, stand.facing, self.rules().fire_arc / 2.0)
    }

    /// W9: the standing enemies that a unit may fire at. They are in its arc, unless it is a square.
    pub(crate) fn targets<'a>(&'a self, state: &'a State, unit: UnitId) -> impl Iterator<Item = UnitId> + 'a {
        let (formation, arc) = (state[unit].stand.formation, self.fire_arc(state[unit].stand));
        self.enemies_of(unit).filter(move |&enemy| {
            formation.may_fire_at(self[enemy].troop)
                && state[enemy].stands()
                && (formation == Formation::Square || self.is_in_arc(state, enemy, arc))
        })
    }

    pub(crate) fn check_can_fire(&self, state: &State, unit: UnitId) -> Result<(), Refusal> {
        let usual = match (self[unit].troop, state[unit].stand.formation) {
            (Troop::Commander, _) => Err(Refusal::CommanderCannotFire),
            (_, Formation::Column) => Err(Refusal::InColumn),
            _ if self.balls(state, unit) == 0 => Err(Refusal::NoGun),
            _ if self.targets(state, unit).next().is_some() => Ok(()),
            (_, Formation::Square) => Err(Refusal::NoCavalry),
            _ => Err(Refusal::NoEnemyInArc),
        };
        special::may_fire(self, state, unit, usual)
            .and_then(|()| require(self.balls(state, unit) > 0, Refusal::NoGun))
    }

    pub(crate) fn check_toss(&self, state: &State, unit: UnitId, aim: Aim) -> Result<(), Refusal> {
        self.check_can_fire(state, unit)?;
        self.check_throw(aim)?;
        self.check_direction(state, unit, Facing::new(aim.direction))
    }

    /// W9: a toss is underhand, no faster than the top speed, and leaves the hand between two heights.
    fn check_throw(&self, aim: Aim) -> Result<(), Refusal> {
        let (rules, height) = (self.rules(), Inches(aim.height));
        require(aim.is_finite(), Refusal::NotANumber)?;
        require(aim.speed <= rules.top_speed, Refusal::TooFast { speed: aim.speed })?;
        require(aim.speed > 0.0, Refusal::NoSpeed)?;
        require(
            rules.lowest_release.within(height) && height.within(rules.highest_release),
            Refusal::BadHeight,
        )?;
        require((-rules.steepest_down..=rules.steepest_up).contains(&aim.elevation), Refusal::NotUnderhand)
    }

    /// W9: it is aimed within the arc of fire. A square aims near enemy cavalry, as seen from its middle.
    fn check_direction(&self, state: &State, unit: UnitId, direction: Facing) -> Result<(), Refusal> {
        let Stand { facing, formation, .. } = state[unit].stand;
        if formation == Formation::Square {
            let arc = Arc::new(self.middle_of_square(state, unit), direction, self.rules().square_aim);
            let at_cavalry = self.targets(state, unit).any(|horse| self.is_in_arc(state, horse, arc));
            return require(at_cavalry, Refusal::NotAtCavalry);
        }
        let degrees = facing.turn_to(direction).abs();
        require(facing.within(self.rules().fire_arc / 2.0, direction), Refusal::OutsideArc { degrees })
    }

    /// W9: a ball passes through its own unit, and through a Commander who shelters in it.
    pub(crate) fn is_thrown_through(&self, state: &State, thrower: UnitId, unit: UnitId) -> bool {
        let is_own_commander = self[unit].troop == Troop::Commander && self[unit].side == self[thrower].side;
        unit == thrower || (is_own_commander && self.is_inside_square(state, thrower, state[unit].stand.at))
    }

    /// W9: each ball leaves the hand a baton behind its gun, the far side of a square, or the middle of the rear rank.
    pub(crate) fn release_points(
        &self,
        state: &State,
        unit: UnitId,
        direction: Facing,
    ) -> SmallVec<[Point; 4]> {
        let (stand, back) = (state[unit].stand, self.batons(self.rules().thrower_batons).0);
        let ahead = stand.facing.direction();
        if self[unit].troop == Troop::Artillery {
            let guns = self.standing(state, unit).take(self.balls(state, unit).into());
            return guns.map(|gun| state[gun].pose.at() - ahead * back).collect();
        }
        if stand.formation == Formation::Square {
            let aim = direction.direction();
            let to_side =
                self.ranks(state, unit).square_radius() / aim.dot(ahead).abs().max(aim.cross(ahead).abs());
            return smallvec![self.middle_of_square(state, unit) - aim * (to_side + back)];
        }
        let in_ranks = self
            .standing(state, unit)
            .filter(|&id| !(self[unit].mounted_officer && self[id].role == Role::Officer));
        let rear = in_ranks.map(|id| (state[id].pose.at() - stand.at).dot(ahead)).fold(0.0, f64::min);
        smallvec![stand.at + ahead * (rear - back)]
    }

    pub(crate) fn shake(&self, hand: Hand) -> Shake {
        let rules = self.rules();
        let (direction, elevation, percent) = match hand {
            Hand::Shaky => (rules.shaky_direction, rules.shaky_elevation, rules.shaky_speed),
            Hand::Practised => (rules.practised_direction, rules.practised_elevation, rules.practised_speed),
            Hand::Marksman => (rules.marksman_direction, rules.marksman_elevation, rules.marksman_speed),
        };
        Shake { direction, elevation, speed: percent / 100.0 }
    }

    /// W9: each ball gets an error of its own, though never beyond the top speed.
    pub(crate) fn shake_each(
        &self,
        state: &State,
        unit: UnitId,
        aim: Aim,
        stream: &mut Stream,
    ) -> SmallVec<[Aim; 4]> {
        let shake = self.shake(state[unit].thrower.hand);
        let tidy = |number: f64| (number * 1000.0).round() / 1000.0 + 0.0;
        let shaken = |_| Aim {
            direction: tidy(Facing::new(aim.direction).turned(shake.direction * stream.normal()).degrees()),
            elevation: tidy(aim.elevation + shake.elevation * stream.normal()).clamp(-90.0, 90.0),
            speed: tidy(aim.speed * (1.0 + shake.speed * stream.normal())).clamp(0.0, self.rules().top_speed),
            height: aim.height,
        };
        (0..self.balls(state, unit)).map(shaken).collect()
    }

    pub(crate) fn toss(&self, state: &mut State, unit: UnitId, aim: Aim, events: &mut impl Sink<Event>) {
        match special::fire(self, state, unit) {
            true => state.step = Step::Pending(Pending::Toss(unit, aim)),
            false => self.let_fly(state, unit, aim, events),
        }
    }

    pub(super) fn let_fly(&self, state: &mut State, unit: UnitId, aim: Aim, events: &mut impl Sink<Event>) {
        events.emit(Event::Tossed { unit, aim, balls: self.balls(state, unit) as u8 });
        state.step = Step::Toss(unit, aim);
    }
}
