//! The wooden things on the floor: their shapes, and where they lie.

use rapier3d::math::{Pose as Placement, Rotation, Vector};

use crate::{CM_PER_INCH, to_cm, to_inches};

/// Birch plywood, in g/cm³.
const PLYWOOD: f32 = 0.6;
/// Pine, in g/cm³.
const PINE: f32 = 0.45;

/// What a piece is. Its origin is the middle of its underside, and it faces `+y`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A flat soldier on a base, flat side to the enemy.
    Foot,
    /// A flat horse and rider on a base, flat side to the enemy.
    Horse,
    /// A gun glued to a base.
    Gun,
    /// A toy block of this width, depth and height.
    Block([f32; 3]),
}

/// One of the boxes that a piece is made of, in inches from the piece's origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub centre: [f32; 3],
    pub size: [f32; 3],
}

/// A part from a joiner's measurements in millimetres: its size, how far right it is, and how high it starts.
const fn cut(size: [f32; 3], right: f32, bottom: f32) -> Part {
    const MM: f32 = 0.1 / CM_PER_INCH;
    Part {
        centre: [right * MM, 0.0, (bottom + size[2] / 2.0) * MM],
        size: [size[0] * MM, size[1] * MM, size[2] * MM],
    }
}

const FOOT: [Part; 2] = [cut([30.0, 25.0, 3.0], 0.0, 0.0), cut([28.0, 3.0, 80.0], 0.0, 3.0)];
const HORSE: [Part; 3] =
    [cut([61.0, 30.0, 3.0], 0.0, 0.0), cut([58.0, 3.0, 56.0], 0.0, 3.0), cut([24.0, 3.0, 40.0], 0.0, 59.0)];
const GUN: [Part; 4] = [
    cut([44.0, 40.0, 3.0], 0.0, 0.0),
    cut([3.0, 38.0, 40.0], -19.0, 3.0),
    cut([3.0, 38.0, 40.0], 19.0, 3.0),
    cut([16.0, 40.0, 16.0], 0.0, 32.0),
];

impl Shape {
    /// The boxes that it is made of, base first.
    pub fn parts(self) -> impl Iterator<Item = Part> {
        let (cuts, block): (&[Part], _) = match self {
            Self::Foot => (&FOOT, None),
            Self::Horse => (&HORSE, None),
            Self::Gun => (&GUN, None),
            Self::Block(size) => (&[], Some(Part { centre: [0.0, 0.0, size[2] / 2.0], size })),
        };
        cuts.iter().copied().chain(block)
    }

    /// The width and depth of its base, and its height.
    pub const fn size(self) -> [f32; 3] {
        let (base, top) = match self {
            Self::Foot => (FOOT[0], FOOT[1]),
            Self::Horse => (HORSE[0], HORSE[2]),
            Self::Gun => (GUN[0], GUN[3]),
            Self::Block(size) => return size,
        };
        [base.size[0], base.size[1], top.centre[2] + top.size[2] / 2.0]
    }

    pub(crate) fn is_block(self) -> bool {
        matches!(self, Self::Block(_))
    }

    pub(crate) fn density(self) -> f32 {
        if self.is_block() { PINE } else { PLYWOOD }
    }
}

/// Where a piece is, and which way up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: [f32; 3],
    /// A unit quaternion: x, y, z, w.
    pub rotation: [f32; 4],
}

impl Pose {
    /// Standing on the floor.
    pub fn upright(x: f32, y: f32, facing: f32) -> Self {
        let (sin, cos) = libm::sincosf(-facing.to_radians() / 2.0);
        Self { at: [x, y, 0.0], rotation: [0.0, 0.0, sin, cos] }
    }

    /// Tipped on its back where it stood, resting on the edge of its base and on its head.
    pub fn laid_down(self, shape: Shape) -> Self {
        let [_, depth, height] = shape.size();
        let thickness = shape.parts().last().map_or(depth, |top| top.size[1]);
        let droop = libm::atan2f((depth - thickness) / 2.0, height);
        let (sin, cos) = libm::sincosf((std::f32::consts::FRAC_PI_2 + droop) / 2.0);
        let upright = Self::upright(self.at[0], self.at[1], self.facing());
        let rotation = Rotation::from_array(upright.rotation) * Rotation::from_xyzw(sin, 0.0, 0.0, cos);
        Self { at: [self.at[0], self.at[1], depth / 2.0], rotation: rotation.to_array() }
    }

    /// How far it leans from upright, in degrees.
    pub fn lean(self) -> f32 {
        let [x, y, ..] = self.rotation;
        libm::acosf((1.0 - 2.0 * (x * x + y * y)).clamp(-1.0, 1.0)).to_degrees()
    }

    /// The way that it would face if it were stood straight.
    pub fn facing(self) -> f32 {
        let [.., z, w] = self.rotation;
        (-2.0 * libm::atan2f(z, w)).to_degrees().rem_euclid(360.0)
    }

    /// Where a point of the piece is in the room.
    pub fn carry(self, point: [f32; 3]) -> [f32; 3] {
        (Rotation::from_array(self.rotation) * Vector::from_array(point) + Vector::from_array(self.at))
            .to_array()
    }

    pub(crate) fn placement(self) -> Placement {
        Placement::from_parts(to_cm(self.at), Rotation::from_array(self.rotation).normalize())
    }

    pub(crate) fn of(placement: &Placement) -> Self {
        Self { at: to_inches(placement.translation), rotation: placement.rotation.to_array() }
    }
}

/// A figure, gun or block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub shape: Shape,
    pub pose: Pose,
    /// It belongs to the throwing unit, which a ball passes through on its way out.
    pub own: bool,
}

/// How far a point is from the wood of a piece, in centimetres.
pub(crate) fn distance_to_wood(shape: Shape, placement: &Placement, point: Vector) -> f32 {
    let local = placement.inverse_transform_point(point);
    let outside =
        |part: Part| ((local - to_cm(part.centre)).abs() - to_cm(part.size) / 2.0).max(Vector::ZERO);
    shape.parts().map(|part| outside(part).length()).fold(f32::INFINITY, f32::min)
}

/// A box along the room's axes, in centimetres.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub centre: Vector,
    pub half: Vector,
}

impl Bounds {
    pub fn of(shape: Shape, placement: &Placement) -> Self {
        let half = to_cm(shape.size()) / 2.0;
        let turned = |axis: Vector| (placement.rotation * (axis * half)).abs();
        Self {
            centre: placement.transform_point(Vector::Z * half.z),
            half: turned(Vector::X) + turned(Vector::Y) + turned(Vector::Z),
        }
    }

    pub fn ball(centre: Vector, radius: f32) -> Self {
        Self { centre, half: Vector::splat(radius) }
    }

    /// The widest gap between the two along any axis, which is negative if they overlap.
    pub fn gap(&self, other: &Self) -> f32 {
        ((self.centre - other.centre).abs() - self.half - other.half).max_element()
    }

    /// The furthest that any face of this box has moved outward since it was `before`.
    pub fn growth_since(&self, before: &Self) -> f32 {
        ((self.centre - before.centre).abs() + self.half - before.half).max_element()
    }
}
