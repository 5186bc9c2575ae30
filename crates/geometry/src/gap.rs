use crate::{Disc, Inches, Outline, Point, Rect, Segment};

/// The distance between the nearest points of two shapes.
pub trait Gap<Other> {
    /// The gap, or less than 0 if the shapes are pressed into each other.
    fn clearance(&self, other: &Other) -> Inches;

    /// The gap, or 0 if there is none.
    #[inline]
    fn gap(&self, other: &Other) -> Inches {
        self.clearance(other).max(Inches::ZERO)
    }

    #[inline]
    fn touches(&self, other: &Other) -> bool {
        self.clearance(other).is_touching()
    }

    /// Whether the shapes are pressed into each other by more than the tolerance.
    #[inline]
    fn overlaps(&self, other: &Other) -> bool {
        self.clearance(other) < -Inches::TOLERANCE
    }
}

impl Gap<Point> for Disc {
    #[inline]
    fn clearance(&self, point: &Point) -> Inches {
        self.at.distance(*point) - self.radius
    }
}

impl Gap<Point> for Segment {
    #[inline]
    fn clearance(&self, point: &Point) -> Inches {
        self.distance(*point)
    }
}

impl Gap<Point> for Rect {
    #[inline]
    fn clearance(&self, point: &Point) -> Inches {
        let local = self.to_local(*point);
        let out = Point::new(local.x.abs(), local.y.abs()) - self.half();
        Inches(Point::new(out.x.max(0.0), out.y.max(0.0)).length() + out.x.max(out.y).min(0.0))
    }
}

impl Gap<Point> for Outline {
    #[inline]
    fn clearance(&self, point: &Point) -> Inches {
        let to_edge = self.nearest_on_edge(*point).distance(*point);
        if self.contains(*point) { -to_edge } else { to_edge }
    }
}

impl<Shape: Gap<Point>> Gap<Shape> for Disc {
    #[inline]
    fn clearance(&self, shape: &Shape) -> Inches {
        shape.clearance(&self.at) - self.radius
    }
}

impl Gap<Disc> for Rect {
    #[inline]
    fn clearance(&self, disc: &Disc) -> Inches {
        disc.clearance(self)
    }
}

/// The widest gap between two bases along any of their four axes. It is never more than the true gap,
/// and is below 0 just when they intersect.
#[inline]
fn separation(a: &Rect, b: &Rect) -> f64 {
    let (cos, sin) = (a.ahead().dot(b.ahead()).abs(), a.ahead().cross(b.ahead()).abs());
    let along = |own: &Rect, other: &Rect| {
        let (apart, mine, theirs) = (own.to_local(other.at), own.half(), other.half());
        let beside = apart.x.abs() - mine.x - theirs.x * cos - theirs.y * sin;
        beside.max(apart.y.abs() - mine.y - theirs.x * sin - theirs.y * cos)
    };
    along(a, b).max(along(b, a))
}

impl Gap<Rect> for Rect {
    fn clearance(&self, other: &Rect) -> Inches {
        let apart = separation(self, other);
        if apart <= 0.0 {
            return Inches(apart);
        }
        let nearest = |base: &Rect, corners: [Point; 4]| {
            corners.into_iter().fold(f64::INFINITY, |least, corner| least.min(base.distance_squared(corner)))
        };
        Inches(nearest(self, other.corners()).min(nearest(other, self.corners())).sqrt())
    }

    #[inline]
    fn touches(&self, other: &Rect) -> bool {
        Inches(separation(self, other)).is_touching() && self.clearance(other).is_touching()
    }

    #[inline]
    fn overlaps(&self, other: &Rect) -> bool {
        separation(self, other) < -Inches::TOLERANCE.0
    }
}

impl Gap<Segment> for Rect {
    fn clearance(&self, line: &Segment) -> Inches {
        let (apart, half) = (line.at(0.5) - self.at, line.step() / 2.0);
        let across = half.unit().map_or(self.ahead(), Point::right);
        let separation = [self.ahead(), self.right(), across]
            .map(|axis| apart.dot(axis).abs() - self.extent(axis) - half.dot(axis).abs())
            .into_iter()
            .fold(f64::NEG_INFINITY, f64::max);
        if separation <= 0.0 {
            return Inches(separation);
        }
        let ends = self.distance(line.from).min(self.distance(line.to));
        self.corners().into_iter().fold(ends, |least, corner| least.min(line.distance(corner)))
    }
}

impl Gap<Outline> for Rect {
    fn clearance(&self, outline: &Outline) -> Inches {
        if outline.contains(self.at) {
            return outline.clearance(&self.at) - self.width().min(self.depth()) / 2.0;
        }
        outline.edges().fold(Inches(f64::INFINITY), |least, edge| least.min(self.clearance(&edge)))
    }

    #[inline]
    fn overlaps(&self, outline: &Outline) -> bool {
        self.bounds().meets(&outline.bounds()) && self.clearance(outline) < -Inches::TOLERANCE
    }
}
