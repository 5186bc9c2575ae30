//! Where a wooden piece lies, in a form that is small, exact and safe to read from anywhere.

use engine::Pick;
use geometry::{Facing, Inches, Point, Rect};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use toss::Shape;
use ts_rs::TS;

/// Lengths and quaternions are kept to four decimal places.
const SCALE: f64 = 10_000.0;
/// Beyond the walls of the largest room.
const FURTHEST: f64 = 2_000.0;

/// `[x, y, z, qx, qy, qz, qw]`: the middle of a piece's underside in inches, with `z` up, then a unit
/// quaternion that turns it from standing upright and facing `+y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "[f64; 7]", into = "[f64; 7]")]
#[ts(type = "[number, number, number, number, number, number, number]")]
pub struct Pose {
    at: [i32; 3],
    rotation: [i16; 4],
}

impl Pose {
    /// Standing on the floor.
    pub fn upright(at: Point, facing: Facing) -> Pose {
        let (sin, cos) = libm::sincos(-facing.degrees().to_radians() / 2.0);
        Pose::rounded([at.x, at.y, 0.0, 0.0, 0.0, sin, cos])
    }

    fn rounded([x, y, z, rotation @ ..]: [f64; 7]) -> Pose {
        let whole = |number: f64| (number * SCALE).round();
        Pose { at: [x, y, z].map(|inches| whole(inches) as i32), rotation: rotation.map(|q| whole(q) as i16) }
    }

    pub fn at(self) -> Point {
        Point::new(f64::from(self.at[0]) / SCALE, f64::from(self.at[1]) / SCALE)
    }

    pub fn height(self) -> f64 {
        f64::from(self.at[2]) / SCALE
    }

    pub(crate) fn moved_to(self, at: Point, height: f64) -> Pose {
        Pose { rotation: self.rotation, ..Pose::rounded([at.x, at.y, height, 0.0, 0.0, 0.0, 1.0]) }
    }

    /// The piece's own right, front and top, as directions in the room.
    fn axes(self) -> [[f64; 3]; 3] {
        let [x, y, z, w] = self.rotation.map(f64::from);
        let s = 2.0 / (x * x + y * y + z * z + w * w);
        [
            [1.0 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y)],
            [s * (x * y - w * z), 1.0 - s * (x * x + z * z), s * (y * z + w * x)],
            [s * (x * z + w * y), s * (y * z - w * x), 1.0 - s * (x * x + y * y)],
        ]
    }

    /// A step along the floor toward its front. It is of length 1 if the piece is upright.
    pub(crate) fn ahead(self) -> Point {
        let [x, y, _] = self.axes()[1];
        Point::new(x, y)
    }

    pub fn facing(self) -> Facing {
        Facing::of(self.ahead())
    }

    /// How far it leans from upright, in degrees.
    pub fn lean(self) -> f64 {
        libm::acos(self.axes()[2][2].clamp(-1.0, 1.0)).to_degrees()
    }

    /// The base of a piece that is standing.
    pub(crate) fn base(self, shape: Shape) -> Rect {
        base_at(shape, self.at(), self.facing())
    }

    /// The floor that a piece covers, whichever way up it is, and the height of its top.
    pub(crate) fn cover(self, shape: Shape) -> (Rect, f64) {
        let (axes, half) = (self.axes(), shape.size().map(|length| f64::from(length) / 2.0));
        let flat = |axis: usize| Point::new(axes[axis][0], axes[axis][1]);
        let levellest = (0..3).least_by(|&axis| axes[axis][2].abs()).unwrap_or(0);
        let facing = Facing::of(flat(levellest));
        let span =
            |along: Point| Inches((0..3).map(|axis| 2.0 * half[axis] * flat(axis).dot(along).abs()).sum());
        let rise: f64 = (0..3).map(|axis| half[axis] * axes[axis][2].abs()).sum();
        let ahead = facing.direction();
        let ground = Rect::new(self.at() + flat(2) * half[2], facing, span(ahead.right()), span(ahead));
        (ground, self.height() + axes[2][2] * half[2] + rise)
    }
}

/// The width and depth of a shape's base.
pub(crate) fn base_size(shape: Shape) -> Point {
    let [width, depth, _] = shape.size();
    Point::new(width.into(), depth.into())
}

pub(crate) fn base_at(shape: Shape, at: Point, facing: Facing) -> Rect {
    let size = base_size(shape);
    Rect::new(at, facing, Inches(size.x), Inches(size.y))
}

impl From<Pose> for [f64; 7] {
    fn from(Pose { at: [x, y, z], rotation }: Pose) -> [f64; 7] {
        let [qx, qy, qz, qw] = rotation.map(i32::from);
        [x, y, z, qx, qy, qz, qw].map(|whole| f64::from(whole) / SCALE)
    }
}

impl TryFrom<[f64; 7]> for Pose {
    type Error = &'static str;

    fn try_from(numbers: [f64; 7]) -> Result<Pose, &'static str> {
        if !numbers[..3].iter().all(|inches| inches.abs() <= FURTHEST) {
            return Err("a pose must start with x, y and z, each within 2,000 inches of the table's corner");
        }
        if !(0.98..=1.02).contains(&numbers[3..].iter().map(|q| q * q).sum::<f64>()) {
            return Err("a pose must end with a quaternion of length 1");
        }
        Ok(Pose::rounded(numbers))
    }
}

impl From<toss::Pose> for Pose {
    fn from(toss::Pose { at: [x, y, z], rotation: [qx, qy, qz, qw] }: toss::Pose) -> Pose {
        Pose::rounded([x, y, z, qx, qy, qz, qw].map(f64::from))
    }
}

impl From<Pose> for toss::Pose {
    fn from(pose: Pose) -> toss::Pose {
        let [x, y, z, rotation @ ..] = <[f64; 7]>::from(pose).map(|number| number as f32);
        toss::Pose { at: [x, y, z], rotation }
    }
}
