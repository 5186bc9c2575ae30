//! The table's edges, and the terrain on it.

use std::fmt::Debug;

use engine::{Side, kit::Look};
use geometry::{Bounds, Facing, Inches, Outline, Point, Region};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::is_default;

/// A piece of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "FeatureOf")]
pub struct Feature<K> {
    pub kind: K,
    /// A name to write on the map.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional)]
    pub name: Option<String>,
    /// Its corners, in order round the shape.
    pub outline: Outline,
}

/// All the ground of one kind. Features that touch or overlap are one, with no way between them.
pub fn region<K: PartialEq>(features: &[Feature<K>], kind: K) -> Region {
    features.iter().filter(|feature| feature.kind == kind).map(|feature| feature.outline.clone()).collect()
}

/// A game's kinds of terrain.
pub trait Kind: Copy + Debug {
    /// How it is printed.
    fn look(self) -> Look;
}

/// An edge of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    /// The first side's edge.
    South,
    /// On the first side's left.
    West,
    /// The second side's edge.
    North,
    /// On the first side's right.
    East,
}

impl Edge {
    #[inline]
    pub fn of(side: Side) -> Edge {
        [Edge::South, Edge::North][side]
    }

    /// The facing of a piece with its back to this edge.
    #[inline]
    pub fn inward(self) -> Facing {
        [Facing::UP, Facing::RIGHT, Facing::DOWN, Facing::LEFT][self as usize]
    }

    #[inline]
    pub fn outward(self) -> Facing {
        self.inward().reversed()
    }

    pub fn name(self) -> &'static str {
        ["south", "west", "north", "east"][self as usize]
    }

    /// Places all along this edge of `room`, an inch or so apart, and the nearest to `from` first.
    pub fn places(self, room: Bounds, from: Point) -> impl Iterator<Item = Point> {
        const EACH_WAY: u8 = 24;
        let (edge, along) = (self.outward().direction(), self.outward().direction().right());
        let (first, span) =
            (room.nearest(from + edge * room.max.length()), (room.max - room.min).dot(along).abs());
        let steps = (1..=EACH_WAY).map(move |step| span * f64::from(step) / f64::from(EACH_WAY));
        let others = steps.flat_map(move |step| [first + along * step, first - along * step]);
        [first].into_iter().chain(others.filter(move |&at| room.grown(Inches::TOLERANCE).contains(at)))
    }

    /// All of the table that is within `depth` of this edge.
    pub fn strip(self, table: Bounds, Inches(depth): Inches) -> Bounds {
        let Bounds { min, max } = table;
        let (corner, across) = match self {
            Edge::South => (min, Point::new(max.x, depth)),
            Edge::West => (min, Point::new(depth, max.y)),
            Edge::North => (max, Point::new(0.0, max.y - depth)),
            Edge::East => (max, Point::new(max.x - depth, 0.0)),
        };
        Bounds::between(corner, table.nearest(across))
    }
}
