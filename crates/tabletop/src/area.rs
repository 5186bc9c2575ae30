//! The shapes that show how far something reaches.

use geometry::{Facing, Inches, Point, Rect};
use serde::Serialize;
use ts_rs::TS;

/// Degrees between the points of a curve.
const PITCH: f64 = 2.5;

/// A closed shape to shade on the table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Area {
    pub kind: AreaKind,
    /// The move or the range that it shows.
    pub reach: Inches,
    pub outline: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AreaKind {
    /// Where the piece's centre can get to.
    Move,
    /// What its front could reach in a charge, if nothing were in the way.
    Charge,
    /// Its range and arc, before anything blocks sight.
    Shot,
    /// Its commander's points reach any base that this touches.
    Command,
    Spell,
}

/// Directions from `half` degrees left of `middle` to as many right, close enough together to draw a curve by.
pub fn fan(middle: Facing, half: f64) -> impl Iterator<Item = Facing> {
    let steps = (half * 2.0 / PITCH).ceil().max(1.0);
    (0..=steps as u32).map(move |step| middle.turned(half * (2.0 * f64::from(step) / steps - 1.0)))
}

impl Area {
    /// Everywhere within `reach` of a base.
    pub fn around(kind: AreaKind, base: &Rect, reach: Inches) -> Area {
        let corners = base.corners().into_iter().zip([-45.0, 45.0, 135.0, 225.0]);
        let curve = |(corner, turn): (Point, f64)| {
            fan(base.facing().turned(turn), 45.0).map(move |way| corner + way.direction() * reach)
        };
        Area { kind, reach, outline: corners.flat_map(curve).collect() }
    }

    /// Everywhere within `reach` of a point, and within `half` degrees of `facing`.
    pub fn wedge(kind: AreaKind, from: Point, facing: Facing, half: f64, reach: Inches) -> Area {
        let rim = fan(facing, half).map(|way| from + way.direction() * reach);
        Area { kind, reach, outline: rim.chain((half < 180.0).then_some(from)).collect() }
    }
}
