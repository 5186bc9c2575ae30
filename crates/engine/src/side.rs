//! The two sides, and who may look at the table.

use std::ops::{Index, IndexMut, Not};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::typed::ParseError;

/// One of the two sides, in file order: 0 or 1.
///
/// ```
/// # use engine::Side;
/// let rage = [2, 5];
/// assert_eq!(rage[!Side::First], 5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "u8", try_from = "u8")]
#[ts(type = "0 | 1")]
pub enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The side with the greater count, if there is one.
    #[inline]
    pub fn ahead<T: Ord>(counts: [T; 2]) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| counts[side] > counts[!side])
    }

    /// The first side's count less the second's.
    #[inline]
    pub fn margin(count: impl Fn(Side) -> f64) -> f64 {
        count(Side::First) - count(Side::Second)
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side.index()]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side.index()]
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> u8 {
        side as u8
    }
}

impl TryFrom<u8> for Side {
    type Error = ParseError;

    fn try_from(number: u8) -> Result<Side, ParseError> {
        Side::BOTH.get(usize::from(number)).copied().ok_or(ParseError::Side(number))
    }
}

impl JsonSchema for Side {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Side".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": 0, "maximum": 1 })
    }
}

/// Someone looking at the table. A spectator knows neither side's secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Player(Side),
    Spectator,
    /// Two people at one screen. It knows what a spectator knows, and is asked whatever either side is.
    Shared,
}

impl Viewer {
    /// Each who knows something different.
    pub const ALL: [Viewer; 3] =
        [Viewer::Player(Side::First), Viewer::Player(Side::Second), Viewer::Spectator];

    #[inline]
    pub const fn side(self) -> Option<Side> {
        match self {
            Viewer::Player(side) => Some(side),
            Viewer::Spectator | Viewer::Shared => None,
        }
    }

    #[inline]
    pub fn is(self, side: Side) -> bool {
        self == Viewer::Player(side)
    }

    /// Whether this viewer makes the decisions of `side`, with or without knowing its secrets.
    #[inline]
    pub fn plays(self, side: Side) -> bool {
        self.is(side) || self == Viewer::Shared
    }
}

impl From<Side> for Viewer {
    #[inline]
    fn from(side: Side) -> Viewer {
        Viewer::Player(side)
    }
}

impl From<Option<Side>> for Viewer {
    fn from(side: Option<Side>) -> Viewer {
        side.map_or(Viewer::Spectator, Viewer::Player)
    }
}
