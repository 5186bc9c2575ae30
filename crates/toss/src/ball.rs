//! The ball, how it is thrown, and what becomes of it.

use rapier3d::math::Vector;

/// Solid rubber, in g/cm³: a 27 mm ball weighs 10 g.
pub(crate) const RUBBER: f32 = 0.97;
pub(crate) const FRICTION: f32 = 0.9;
pub(crate) const RESTITUTION: f32 = 0.8;
/// How fast a rolling ball slows, in cm/s².
pub(crate) const ROLLING_DRAG: f32 = 30.0;

/// A solid rubber ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    /// Across, in millimetres.
    pub diameter: f32,
}

impl Default for Ball {
    fn default() -> Self {
        Self { diameter: 27.0 }
    }
}

impl Ball {
    /// In inches.
    pub fn radius(self) -> f32 {
        self.radius_cm() / crate::CM_PER_INCH
    }

    pub(crate) fn radius_cm(self) -> f32 {
        self.diameter / 20.0
    }
}

/// A ball as it leaves the hand, without spin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub from: [f32; 3],
    pub direction: f32,
    /// Degrees above the level.
    pub elevation: f32,
    /// Metres a second.
    pub speed: f32,
}

impl Throw {
    pub(crate) fn heading(&self) -> Vector {
        let (sin, cos) = libm::sincosf(self.direction.to_radians());
        Vector::new(sin, cos, 0.0)
    }

    /// Its speeds forward and upward, in cm/s.
    pub(crate) fn speeds(&self) -> (f32, f32) {
        let (sin, cos) = libm::sincosf(self.elevation.to_radians());
        (100.0 * self.speed * cos, 100.0 * self.speed * sin)
    }
}

/// What became of a ball. Pieces are given by their place in the toss's list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It stayed in play until it stopped here.
    Valid { at: [f32; 3] },
    /// It reached a figure or gun before it had bounced, and passed through everything from then on.
    Foul { at: [f32; 3], piece: usize },
    /// It reached a wall, and passed through everything from then on. `came_back_to` is the first upright
    /// figure or gun that it would have struck on its way back.
    OffField { at: [f32; 3], came_back_to: Option<usize> },
}
