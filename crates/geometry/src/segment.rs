use crate::{Bounds, Inches, Point};

/// A straight line between two places: a leg of a path, a line of sight, or the edge of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    #[inline]
    pub fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    #[inline]
    pub fn step(&self) -> Point {
        self.to - self.from
    }

    #[inline]
    pub fn length(&self) -> Inches {
        self.from.distance(self.to)
    }

    /// The place `share` of the way along.
    #[inline]
    pub fn at(&self, share: f64) -> Point {
        self.from.lerp(self.to, share)
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds::between(self.from, self.to)
    }

    /// The place on this line that is nearest to `point`.
    #[inline]
    pub fn nearest(&self, point: Point) -> Point {
        let step = self.step();
        let whole = step.length_squared();
        if whole > 0.0 { self.at(((point - self.from).dot(step) / whole).clamp(0.0, 1.0)) } else { self.from }
    }

    #[inline]
    pub fn distance(&self, point: Point) -> Inches {
        self.nearest(point).distance(point)
    }

    /// The share of the way along at which `other` crosses or touches this line. Parallel lines never cross.
    ///
    /// ```
    /// use geometry::{Point, Segment};
    ///
    /// let path = Segment::new(Point::new(0.0, 0.0), Point::new(8.0, 0.0));
    /// let wall = Segment::new(Point::new(2.0, -1.0), Point::new(2.0, 1.0));
    /// assert_eq!(path.crossing(&wall), Some(0.25));
    /// ```
    #[inline]
    pub fn crossing(&self, other: &Self) -> Option<f64> {
        // Without a little slack, a line through a corner could slip between the two edges that meet there.
        const ENDS: std::ops::RangeInclusive<f64> = -1e-12..=1.0 + 1e-12;
        let (mine, theirs, apart) = (self.step(), other.step(), other.from - self.from);
        let turn = mine.cross(theirs);
        if turn.abs() < 1e-12 {
            return None;
        }
        let share = apart.cross(theirs) / turn;
        (ENDS.contains(&share) && ENDS.contains(&(apart.cross(mine) / turn))).then(|| share.clamp(0.0, 1.0))
    }
}

/// The length of a path that bends at each of `points`.
#[inline]
pub fn path_length(points: &[Point]) -> Inches {
    points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}
