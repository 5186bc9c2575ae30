use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bounds, Gap, Inches, Point, Segment, Spans, Trace};

/// The corners of a shape, in order round it. Its sides may not cross.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "Vec<Point>", into = "Vec<Point>")]
#[ts(type = "Array<[number, number]>")]
pub struct Outline {
    corners: Vec<Point>,
    bounds: Bounds,
    /// The edges again, a few in a row to each box, so that a measurement skips those that are far away.
    chains: Vec<(Bounds, Vec<Point>)>,
    is_convex: bool,
}

const EDGES_IN_A_CHAIN: usize = 12;

/// Why some corners do not make an [`Outline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOutline {
    #[error("an outline needs at least 3 different corners, and this has {0}")]
    TooFewCorners(usize),
    #[error("an outline may have at most {most} corners, and this has {0}", most = Outline::MOST_CORNERS)]
    TooManyCorners(usize),
    #[error("an outline's corners must be within {farthest}\" of the table", farthest = Outline::FARTHEST)]
    TooFar,
    #[error("the outline crosses itself at {0}: list its corners in order round the shape")]
    CrossesItself(Point),
    #[error("the outline encloses nothing: its corners lie on one line")]
    NoArea,
}

impl Outline {
    pub const MOST_CORNERS: usize = 200;
    const FARTHEST: f64 = 10_000.0;

    /// A corner that repeats the one before it is dropped, and so is a last corner that repeats the first.
    ///
    /// ```
    /// use geometry::{Outline, Point, Segment};
    ///
    /// let swamp = Outline::new([[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]].map(|[x, y]| Point::new(x, y)))?;
    /// assert!(swamp.contains(Point::new(1.0, 1.0)));
    /// let wade = Segment::new(Point::new(-4.0, 2.0), Point::new(4.0, 2.0));
    /// assert_eq!(swamp.spans_inside(&wade)[..], [(0.5, 0.75)]);
    /// # Ok::<(), geometry::BadOutline>(())
    /// ```
    pub fn new(corners: impl Into<Vec<Point>>) -> Result<Self, BadOutline> {
        let mut corners: Vec<Point> = corners.into();
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        match corners.len() {
            n if n < 3 => return Err(BadOutline::TooFewCorners(n)),
            n if n > Self::MOST_CORNERS => return Err(BadOutline::TooManyCorners(n)),
            _ => {}
        }
        if !corners.iter().all(|corner| corner.x.abs() <= Self::FARTHEST && corner.y.abs() <= Self::FARTHEST)
        {
            return Err(BadOutline::TooFar);
        }
        let ring = [&corners[corners.len() - 1..], &corners, &corners[..1]].concat();
        let turns = || ring.windows(3).map(|bend| (bend[1] - bend[0]).cross(bend[2] - bend[1]));
        let is_convex = turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0);
        let chains = (0..corners.len()).step_by(EDGES_IN_A_CHAIN).map(|first| {
            let chain = &ring[first..=corners.len().min(first + EDGES_IN_A_CHAIN)];
            (Bounds::around(chain), chain.to_vec())
        });
        let outline = Self { bounds: Bounds::around(&corners), chains: chains.collect(), is_convex, corners };
        match outline.self_crossing() {
            Some(at) => Err(BadOutline::CrossesItself(at)),
            None if outline.area() < 1e-6 => Err(BadOutline::NoArea),
            None => Ok(outline),
        }
    }

    /// The four corners of a box.
    pub fn of_box(bounds: Bounds) -> Result<Self, BadOutline> {
        Self::new(bounds.corners())
    }

    fn self_crossing(&self) -> Option<Point> {
        let last = self.corners.len() - 1;
        self.edges().enumerate().find_map(|(i, edge)| {
            let mut apart = self.edges().take(if i == 0 { last } else { last + 1 }).skip(i + 2);
            apart.find_map(|other| edge.crossing(&other)).map(|share| edge.at(share))
        })
    }

    #[inline]
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = Segment> + '_ {
        let mut from = self.corners[self.corners.len() - 1];
        self.corners.iter().map(move |&to| Segment::new(std::mem::replace(&mut from, to), to))
    }

    /// Rows of corners whose edges are among the outline's, leaving out those whose box is not `wanted`.
    #[inline]
    pub(crate) fn chains(&self, wanted: impl Fn(&Bounds) -> bool) -> impl Iterator<Item = &[Point]> {
        self.chains.iter().filter(move |(bounds, _)| wanted(bounds)).map(|(_, chain)| chain.as_slice())
    }

    /// The edges whose boxes meet `near`.
    #[inline]
    pub fn edges_near(&self, near: Bounds) -> impl Iterator<Item = Segment> {
        let edges = self.chains(move |bounds| bounds.meets(&near)).flat_map(|chain| chain.windows(2));
        edges.map(|ends| Segment::new(ends[0], ends[1])).filter(move |edge| edge.bounds().meets(&near))
    }

    #[inline]
    pub fn is_convex(&self) -> bool {
        self.is_convex
    }

    /// Whether two shapes touch or overlap.
    pub(crate) fn adjoins(&self, other: &Self) -> bool {
        let meet = |a: Segment, b: Segment| {
            a.crossing(&b).is_some() || a.distance(b.to).min(b.distance(a.to)).is_touching()
        };
        let meets_other = |a: Segment| other.edges_near(a.bounds().grown(Inches::TOUCH)).any(|b| meet(a, b));
        let near = other.bounds.grown(Inches::TOUCH);
        self.bounds.meets(&near)
            && (self.contains(other.corners[0])
                || other.contains(self.corners[0])
                || self.edges_near(near).any(meets_other))
    }

    fn signed_area(&self) -> f64 {
        self.edges().map(|edge| edge.from.cross(edge.to)).sum::<f64>() / 2.0
    }

    /// In square inches.
    fn area(&self) -> f64 {
        self.signed_area().abs()
    }

    /// The centre of area, which for a concave shape may lie outside it.
    pub fn centroid(&self) -> Point {
        let moment = |edge: Segment| (edge.from + edge.to) * edge.from.cross(edge.to);
        self.edges().fold(Point::ZERO, |sum, edge| sum + moment(edge)) / (6.0 * self.signed_area())
    }

    /// A place that is well inside: the centroid if that is, or else the middle of the widest part level with it.
    pub fn middle(&self) -> Point {
        let centroid = self.centroid();
        if self.contains(centroid) {
            return centroid;
        }
        let Bounds { min, max } = self.bounds;
        let level = Segment::new(Point::new(min.x, centroid.y), Point::new(max.x, centroid.y));
        let widest = self.spans_inside(&level).into_iter().max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)));
        widest.map_or(centroid, |(from, to)| level.at((from + to) / 2.0))
    }

    /// Whether `point` is inside. Of two shapes that share an edge, just one contains a point on it.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point) && self.encloses(point)
    }

    /// The same, for a place that is known to be near.
    #[inline]
    pub(crate) fn encloses(&self, point: Point) -> bool {
        let mut is_inside = false;
        for (bounds, chain) in &self.chains {
            if point.y < bounds.min.y || point.y >= bounds.max.y {
                continue;
            }
            let mut from = chain[0];
            for &to in &chain[1..] {
                let rising = to.y > point.y;
                if (from.y > point.y) != rising {
                    let (low, high) = if rising { (from, to) } else { (to, from) };
                    is_inside ^= (high - low).cross(point - low) > 0.0;
                }
                from = to;
            }
        }
        is_inside
    }

    /// Whether `point` is inside or on the edge, to within the tolerance.
    #[inline]
    pub fn covers(&self, point: Point) -> bool {
        self.bounds.grown(Inches::TOLERANCE).contains(point) && self.distance(point).within(Inches::ZERO)
    }

    /// The place on the edge that is nearest to `point`.
    pub fn nearest_on_edge(&self, point: Point) -> Point {
        let mut best = (self.corners[0], f64::INFINITY);
        for (bounds, chain) in &self.chains {
            if bounds.nearest(point).distance_squared(point) > best.1 {
                continue;
            }
            for near in chain.windows(2).map(|edge| Segment::new(edge[0], edge[1]).nearest(point)) {
                let apart = near.distance_squared(point);
                if apart < best.1 {
                    best = (near, apart);
                }
            }
        }
        best.0
    }

    /// From the shape to `point`: 0 if it is inside.
    #[inline]
    pub fn distance(&self, point: Point) -> Inches {
        self.gap(&point)
    }

    /// The stretches of `line` that lie inside. Running along an edge is not being inside.
    pub fn spans_inside(&self, line: &Segment) -> Spans {
        Trace::along(*line).over_all([self]).spans()
    }

    /// Whether `line` passes through the inside for more than the tolerance.
    #[inline]
    pub fn crosses(&self, line: &Segment) -> bool {
        Trace::along(*line).over_all([self]).entry().is_some()
    }
}

impl TryFrom<Vec<Point>> for Outline {
    type Error = BadOutline;
    fn try_from(corners: Vec<Point>) -> Result<Self, BadOutline> {
        Self::new(corners)
    }
}

impl From<Outline> for Vec<Point> {
    fn from(outline: Outline) -> Self {
        outline.corners
    }
}
