use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Mul;

use derive_more::{Add, AddAssign, Div, Neg, Sub};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::inches::bits;
use crate::{Inches, NotFinite};

/// A place on the table: inches from the first side's left, then inches from its edge.
// It also serves as the step from one place to another.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "[f64; 2]", into = "[f64; 2]")]
#[schemars(with = "[Inches; 2]")]
#[ts(type = "[number, number]")]
#[derive(Add, AddAssign, Sub, Neg, Div)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` points to the left of this step.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn length_squared(self) -> f64 {
        self.dot(self)
    }

    #[inline]
    pub fn length(self) -> f64 {
        self.length_squared().sqrt()
    }

    /// ```
    /// use geometry::{Inches, Point};
    ///
    /// assert_eq!(Point::new(1.0, 1.0).distance(Point::new(4.0, 5.0)), Inches(5.0));
    /// ```
    #[inline]
    pub fn distance(self, other: Self) -> Inches {
        Inches((other - self).length())
    }

    #[inline]
    pub fn distance_squared(self, other: Self) -> f64 {
        (other - self).length_squared()
    }

    /// The same direction at length 1, unless the step is too short to have a direction.
    #[inline]
    pub fn unit(self) -> Option<Self> {
        let length = self.length();
        (length > 1e-9 && length.is_finite()).then(|| self / length)
    }

    /// This step turned a quarter turn clockwise.
    #[inline]
    pub fn right(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// This step turned anticlockwise by the angle whose cosine and sine are `by`.
    #[inline]
    pub fn turned(self, by: Self) -> Self {
        Self::new(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    /// The place `share` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The place `distance` along the way to `other`, or `other` itself if that is nearer.
    #[inline]
    pub fn toward(self, other: Self, distance: Inches) -> Self {
        let whole = self.distance(other);
        if whole.0 <= distance.0.max(0.0) { other } else { self.lerp(other, distance.0 / whole.0) }
    }
}

impl TryFrom<[f64; 2]> for Point {
    type Error = NotFinite;
    fn try_from([x, y]: [f64; 2]) -> Result<Self, NotFinite> {
        Some(Self::new(x, y)).filter(|point| point.is_finite()).ok_or(NotFinite)
    }
}

impl From<Point> for [f64; 2] {
    #[inline]
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl PartialEq for Point {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        bits(self.x) == bits(other.x) && bits(self.y) == bits(other.y)
    }
}

impl Eq for Point {}

impl Hash for Point {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (bits(self.x), bits(self.y)).hash(state);
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hundredths = |length: f64| (length * 100.0).round() / 100.0 + 0.0;
        write!(f, "[{}, {}]", hundredths(self.x), hundredths(self.y))
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, times: f64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl Mul<Inches> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, length: Inches) -> Self {
        self * length.0
    }
}
