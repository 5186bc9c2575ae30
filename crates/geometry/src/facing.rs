use std::fmt;
use std::hash::{Hash, Hasher};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::inches::bits;
use crate::{NotFinite, Point};

/// A compass bearing: 0 is north, away from the first side, and 90 is east.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "f64", into = "f64")]
pub struct Facing(f64);

impl Facing {
    /// Toward the second side's edge.
    pub const UP: Self = Self(0.0);
    pub const RIGHT: Self = Self(90.0);
    /// Toward the first side's edge.
    pub const DOWN: Self = Self(180.0);
    pub const LEFT: Self = Self(270.0);
    /// An angle this close to a limit, in degrees, is within it.
    pub const TOLERANCE: f64 = 0.001;

    /// Any angle, brought into `0..360`. One that is not finite becomes 0.
    ///
    /// ```
    /// use geometry::{Facing, Point};
    ///
    /// assert_eq!(Facing::new(-90.0), Facing::LEFT);
    /// assert_eq!(Facing::LEFT.direction(), Point::new(-1.0, 0.0));
    /// assert_eq!(Facing::new(350.0).turn_to(Facing::new(20.0)), 30.0);
    /// ```
    #[inline]
    pub fn new(degrees: f64) -> Self {
        let wrapped = match degrees {
            0.0..360.0 => degrees,
            -360.0..0.0 => degrees + 360.0,
            360.0..720.0 => degrees - 360.0,
            _ => degrees.rem_euclid(360.0),
        };
        Self(if wrapped < 360.0 { wrapped + 0.0 } else { 0.0 })
    }

    /// The direction of a step.
    #[inline]
    pub fn of(step: Point) -> Self {
        Self::new(libm::atan2(step.x, step.y).to_degrees())
    }

    #[inline]
    pub fn degrees(self) -> f64 {
        self.0
    }

    /// A step of length 1 this way. It is exact at the four right angles.
    #[inline]
    pub fn direction(self) -> Point {
        let quarters = (self.0 / 90.0 + 0.5) as u32;
        let (sin, cos) = libm::sincos((self.0 - 90.0 * f64::from(quarters)).to_radians());
        match quarters % 4 {
            0 => Point::new(sin, cos),
            1 => Point::new(cos, -sin),
            2 => Point::new(-sin, -cos),
            _ => Point::new(-cos, sin),
        }
    }

    /// This facing turned clockwise.
    #[inline]
    pub fn turned(self, degrees: f64) -> Self {
        Self::new(self.0 + degrees)
    }

    #[inline]
    pub fn reversed(self) -> Self {
        self.turned(180.0)
    }

    /// The shorter turn to `other`, in degrees: clockwise is positive.
    #[inline]
    pub fn turn_to(self, other: Self) -> f64 {
        match other.0 - self.0 {
            turn if turn > 180.0 => turn - 360.0,
            turn if turn <= -180.0 => turn + 360.0,
            turn => turn,
        }
    }

    /// Whether `other` is at most `degrees` to either side.
    #[inline]
    pub fn within(self, degrees: f64, other: Self) -> bool {
        self.turn_to(other).abs() <= degrees + Self::TOLERANCE
    }
}

impl TryFrom<f64> for Facing {
    type Error = NotFinite;
    fn try_from(degrees: f64) -> Result<Self, NotFinite> {
        if degrees.is_finite() { Ok(Self::new(degrees)) } else { Err(NotFinite) }
    }
}

impl From<Facing> for f64 {
    #[inline]
    fn from(facing: Facing) -> f64 {
        facing.0
    }
}

impl PartialEq for Facing {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        bits(self.0) == bits(other.0)
    }
}

impl Eq for Facing {}

impl Hash for Facing {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        bits(self.0).hash(state);
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}°", self.0.round() % 360.0)
    }
}
