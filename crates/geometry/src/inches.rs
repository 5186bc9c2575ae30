use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::Sum;

use derive_more::{Add, AddAssign, Div, From, Mul, Neg, Sub, SubAssign};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

/// A length on the table.
///
/// ```
/// use geometry::Inches;
///
/// assert!(Inches(12.0005).within(Inches(12.0)));
/// assert!(Inches(0.009).is_touching());
/// assert_eq!(Inches(4.5).to_string(), "4.5\"");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialOrd, Serialize, Deserialize, JsonSchema, TS)]
#[serde(transparent)]
#[schemars(inline, description = "", extend("x-unit" = "inches"))]
#[derive(Add, AddAssign, Sub, SubAssign, Neg, Mul, Div, From)]
pub struct Inches(
    #[serde(deserialize_with = "finite")]
    #[schemars(with = "f64")]
    pub f64,
);

impl Inches {
    pub const ZERO: Self = Self(0.0);
    /// A distance this close to a limit is within it, and bases pressed together by less do not overlap.
    pub const TOLERANCE: Self = Self(0.001);
    /// Bases this close touch.
    pub const TOUCH: Self = Self(0.01);

    #[inline]
    pub fn within(self, limit: Self) -> bool {
        self.0 <= limit.0 + Self::TOLERANCE.0
    }

    /// Whether two bases with this gap between them touch.
    #[inline]
    pub fn is_touching(self) -> bool {
        self.0 <= Self::TOUCH.0
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline]
    pub fn total_cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.total_cmp(&other.0)
    }
}

/// A number that was infinite or not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the number must be finite")]
pub struct NotFinite;

pub(crate) fn finite<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    let number = f64::deserialize(from)?;
    if number.is_finite() { Ok(number) } else { Err(de::Error::custom(NotFinite)) }
}

/// Adding zero turns −0 into 0, so that numbers that are equal have equal bits.
#[inline]
pub(crate) fn bits(number: f64) -> u64 {
    (number + 0.0).to_bits()
}

impl PartialEq for Inches {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        bits(self.0) == bits(other.0)
    }
}

impl Eq for Inches {}

impl Hash for Inches {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        bits(self.0).hash(state);
    }
}

/// To a hundredth of an inch, without trailing zeros.
impl fmt::Display for Inches {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\"", (self.0 * 100.0).round() / 100.0 + 0.0)
    }
}

impl From<Inches> for f64 {
    #[inline]
    fn from(length: Inches) -> f64 {
        length.0
    }
}

impl Sum for Inches {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, |sum, length| sum + length)
    }
}
