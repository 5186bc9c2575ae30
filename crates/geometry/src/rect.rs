use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bounds, Facing, Inches, Point, Segment};

/// One of the four edges of a rectangular base, as its own figures see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Front,
    Right,
    Rear,
    Left,
}

impl Face {
    /// Clockwise from the front.
    pub const ALL: [Self; 4] = [Self::Front, Self::Right, Self::Rear, Self::Left];

    /// Degrees clockwise from straight ahead.
    #[inline]
    pub fn degrees(self) -> f64 {
        90.0 * f64::from(self as u8)
    }

    #[inline]
    pub fn is_flank(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}

/// A rectangular base with a facing. Its front edge is `width` long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(from = "WrittenRect", into = "WrittenRect")]
#[ts(type = "{ at: [number, number], facing: number, width: number, depth: number }")]
pub struct Rect {
    /// The centre.
    pub at: Point,
    facing: Facing,
    /// Always `facing.direction()`, kept so that no measurement needs trigonometry.
    ahead: Point,
    half_width: Inches,
    half_depth: Inches,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WrittenRect {
    at: Point,
    facing: Facing,
    width: Inches,
    depth: Inches,
}

impl From<WrittenRect> for Rect {
    fn from(WrittenRect { at, facing, width, depth }: WrittenRect) -> Self {
        Self::new(at, facing, width, depth)
    }
}

impl From<Rect> for WrittenRect {
    fn from(rect: Rect) -> Self {
        Self { at: rect.at, facing: rect.facing, width: rect.width(), depth: rect.depth() }
    }
}

impl Rect {
    /// ```
    /// use geometry::{Face, Facing, Inches, Point, Rect};
    ///
    /// let knights = Rect::new(Point::new(10.0, 10.0), Facing::RIGHT, Inches(4.0), Inches(2.0));
    /// assert_eq!(knights.middle_of(Face::Front), Point::new(11.0, 10.0));
    /// assert_eq!(knights.quarter_of(Point::new(10.0, 20.0)), Face::Left);
    /// ```
    #[inline]
    pub fn new(at: Point, facing: Facing, width: Inches, depth: Inches) -> Self {
        Self { at, facing, ahead: facing.direction(), half_width: width / 2.0, half_depth: depth / 2.0 }
    }

    #[inline]
    pub fn moved_to(self, at: Point) -> Self {
        Self { at, ..self }
    }

    /// With `margin` more on every side.
    #[inline]
    pub fn grown(self, margin: Inches) -> Self {
        Self { half_width: self.half_width + margin, half_depth: self.half_depth + margin, ..self }
    }

    /// The same base, pivoted on its centre.
    #[inline]
    pub fn turned_to(self, facing: Facing) -> Self {
        if facing == self.facing { self } else { Self { facing, ahead: facing.direction(), ..self } }
    }

    #[inline]
    pub fn facing(&self) -> Facing {
        self.facing
    }

    /// A step of length 1 straight ahead.
    #[inline]
    pub fn ahead(&self) -> Point {
        self.ahead
    }

    /// A step of length 1 to its own right.
    #[inline]
    pub fn right(&self) -> Point {
        self.ahead.right()
    }

    #[inline]
    pub fn width(&self) -> Inches {
        self.half_width * 2.0
    }

    #[inline]
    pub fn depth(&self) -> Inches {
        self.half_depth * 2.0
    }

    /// From the centre to a corner.
    #[inline]
    pub fn radius(&self) -> Inches {
        Inches(self.half().length())
    }

    #[inline]
    pub(crate) fn half(&self) -> Point {
        Point::new(self.half_width.0, self.half_depth.0)
    }

    /// A place as the base sees it: `x` to its right of the centre and `y` ahead.
    #[inline]
    pub fn to_local(&self, point: Point) -> Point {
        let step = point - self.at;
        Point::new(step.dot(self.right()), step.dot(self.ahead))
    }

    /// The inverse of [`Rect::to_local`].
    #[inline]
    pub fn to_table(&self, local: Point) -> Point {
        self.at + self.right() * local.x + self.ahead * local.y
    }

    /// Clockwise from the front left.
    #[inline]
    pub fn corners(&self) -> [Point; 4] {
        let (across, along) = (self.right() * self.half_width, self.ahead * self.half_depth);
        let (front, rear) = (self.at + along, self.at - along);
        [front - across, front + across, rear + across, rear - across]
    }

    /// A step of length 1 straight out of a face.
    #[inline]
    pub fn outward(&self, face: Face) -> Point {
        match face {
            Face::Front => self.ahead,
            Face::Right => self.right(),
            Face::Rear => -self.ahead,
            Face::Left => -self.right(),
        }
    }

    #[inline]
    pub fn length_of(&self, face: Face) -> Inches {
        if face.is_flank() { self.depth() } else { self.width() }
    }

    #[inline]
    pub fn middle_of(&self, face: Face) -> Point {
        self.at + self.outward(face) * if face.is_flank() { self.half_width } else { self.half_depth }
    }

    /// A face, running clockwise.
    #[inline]
    pub fn edge(&self, face: Face) -> Segment {
        let corners = self.corners();
        Segment::new(corners[face as usize], corners[(face as usize + 1) % 4])
    }

    /// The face in whose quarter `point` lies, the quarters being divided by lines at 45° from the
    /// corners. A point on a dividing line belongs to the front or the rear.
    #[inline]
    pub fn quarter_of(&self, point: Point) -> Face {
        let local = self.to_local(point);
        let (beside, before) = (local.x.abs() - self.half_width.0, local.y.abs() - self.half_depth.0);
        match (beside > before + 1e-9, local.x > 0.0, local.y >= 0.0) {
            (true, true, _) => Face::Right,
            (true, false, _) => Face::Left,
            (false, _, true) => Face::Front,
            (false, _, false) => Face::Rear,
        }
    }

    /// How far the base extends from its centre along the unit `axis`.
    #[inline]
    pub fn extent(&self, axis: Point) -> f64 {
        self.half_width.0 * self.right().dot(axis).abs() + self.half_depth.0 * self.ahead.dot(axis).abs()
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        let (sin, cos, half) = (self.ahead.x.abs(), self.ahead.y.abs(), self.half());
        let reach = Point::new(half.x * cos + half.y * sin, half.x * sin + half.y * cos);
        Bounds { min: self.at - reach, max: self.at + reach }
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let local = self.to_local(point);
        local.x.abs() <= self.half_width.0 && local.y.abs() <= self.half_depth.0
    }

    /// The place on or in the base that is nearest to `point`.
    #[inline]
    pub fn nearest(&self, point: Point) -> Point {
        self.to_table(Bounds { min: -self.half(), max: self.half() }.nearest(self.to_local(point)))
    }

    /// From the base to `point`: 0 if it is inside.
    #[inline]
    pub fn distance(&self, point: Point) -> Inches {
        Inches(self.distance_squared(point).sqrt())
    }

    #[inline]
    pub fn distance_squared(&self, point: Point) -> f64 {
        let local = self.to_local(point);
        let (beside, before) = (local.x.abs() - self.half_width.0, local.y.abs() - self.half_depth.0);
        Point::new(beside.max(0.0), before.max(0.0)).length_squared()
    }

    /// The share of the way along `line` at which it passes into the base. Grazing an edge does not count.
    #[inline]
    pub fn entry(&self, line: &Segment) -> Option<f64> {
        let (from, to) = (self.to_local(line.from), self.to_local(line.to));
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (from, to, half) in [(from.x, to.x, self.half_width), (from.y, to.y, self.half_depth)] {
            let half = (half - Inches::TOLERANCE).0;
            if from.min(to) >= half || from.max(to) <= -half {
                return None;
            }
            if from != to {
                let (a, b) = ((-half - from) / (to - from), (half - from) / (to - from));
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            }
        }
        (enter < leave).then_some(enter)
    }

    #[inline]
    pub fn crosses(&self, line: &Segment) -> bool {
        self.entry(line).is_some()
    }
}
