use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bounds, Inches, Point};

/// A round base.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
pub struct Disc {
    pub at: Point,
    pub radius: Inches,
}

impl Disc {
    #[inline]
    pub fn new(at: Point, radius: Inches) -> Self {
        Self { at, radius }
    }

    /// A base as its makers measure it, by its diameter.
    ///
    /// ```
    /// use geometry::{Disc, Gap, Inches, Point};
    ///
    /// let ugg = Disc::across(Point::new(3.0, 3.0), Inches(1.0));
    /// assert!(ugg.touches(&ugg.moved_to(Point::new(4.005, 3.0))));
    /// ```
    #[inline]
    pub fn across(at: Point, diameter: Inches) -> Self {
        Self::new(at, diameter / 2.0)
    }

    #[inline]
    pub fn moved_to(self, at: Point) -> Self {
        Self { at, ..self }
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds { min: self.at, max: self.at }.grown(self.radius)
    }

    /// The nearest place to `at` at which this base is wholly inside `area`.
    #[inline]
    pub fn kept_in(self, area: Bounds, at: Point) -> Point {
        at + area.step_in(&self.moved_to(at).bounds())
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.at.distance_squared(point) <= self.radius.0 * self.radius.0
    }
}
