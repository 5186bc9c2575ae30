use serde::Serialize;
use ts_rs::TS;

use crate::{Inches, Point};

/// A box square to the table: the table itself, or the least box round a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    #[inline]
    pub fn table(width: Inches, depth: Inches) -> Self {
        Self { min: Point::ZERO, max: Point::new(width.0, depth.0) }
    }

    /// The least box round two points.
    #[inline]
    pub fn between(a: Point, b: Point) -> Self {
        Self { min: Point::new(a.x.min(b.x), a.y.min(b.y)), max: Point::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The least box round any number of points, or the origin if there are none.
    pub fn around(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        points.iter().fold(Self::between(first, first), |bounds, &point| bounds.including(point))
    }

    #[inline]
    pub fn including(self, point: Point) -> Self {
        Self { min: Self::between(self.min, point).min, max: Self::between(self.max, point).max }
    }

    #[inline]
    pub fn grown(self, margin: Inches) -> Self {
        let margin = Point::new(margin.0, margin.0);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn corners(&self) -> [Point; 4] {
        let Bounds { min, max } = *self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }

    /// The corners of a grid with so many steps across and up, row by row.
    pub fn grid(self, files: u32, rows: u32) -> impl Iterator<Item = Point> {
        let line = |from: f64, to: f64, steps: u32| {
            (0..=steps).map(move |step| from + (to - from) * f64::from(step) / f64::from(steps))
        };
        let Bounds { min, max } = self;
        line(min.y, max.y, rows).flat_map(move |y| line(min.x, max.x, files).map(move |x| Point::new(x, y)))
    }

    #[inline]
    pub fn centre(&self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.x >= self.min.x && point.x <= self.max.x && point.y >= self.min.y && point.y <= self.max.y
    }

    /// Whether `inner` lies wholly inside, to within the tolerance.
    #[inline]
    pub fn holds(&self, inner: &Self) -> bool {
        let room = self.grown(Inches::TOLERANCE);
        room.contains(inner.min) && room.contains(inner.max)
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Whether the endless line from `from` along `step` passes through the box, or misses it by no more than
    /// `margin` divided by the length of `step`.
    #[inline]
    pub(crate) fn lies_across(&self, from: Point, step: Point, margin: f64) -> bool {
        let half = (self.max - self.min) * 0.5;
        step.cross(self.min + half - from).abs() <= step.x.abs() * half.y + step.y.abs() * half.x + margin
    }

    /// The place inside that is nearest to `point`.
    #[inline]
    pub fn nearest(&self, point: Point) -> Point {
        Point::new(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }

    /// The least step that brings `inner` wholly inside.
    #[inline]
    pub fn step_in(&self, inner: &Self) -> Point {
        let (low, high) = (self.min - inner.min, self.max - inner.max);
        Point::new(low.x.max(0.0) + high.x.min(0.0), low.y.max(0.0) + high.y.min(0.0))
    }

    /// How far a shape with the bounds `inner` can go in the unit `direction` before it meets an edge.
    ///
    /// ```
    /// use geometry::{Bounds, Disc, Facing, Inches, Point};
    ///
    /// let table = Bounds::table(Inches(36.0), Inches(36.0));
    /// let ape = Disc::across(Point::new(30.0, 6.0), Inches(1.0));
    /// assert_eq!(table.room_for(&ape.bounds(), Facing::RIGHT.direction()), Inches(5.5));
    /// ```
    #[inline]
    pub fn room_for(&self, inner: &Self, direction: Point) -> Inches {
        let (low, high) = (self.min - inner.min, self.max - inner.max);
        let along = |speed: f64, low: f64, high: f64| match speed {
            speed if speed > 1e-9 => high / speed,
            speed if speed < -1e-9 => low / speed,
            _ => f64::INFINITY,
        };
        Inches(along(direction.x, low.x, high.x).min(along(direction.y, low.y, high.y)).max(0.0))
    }
}
