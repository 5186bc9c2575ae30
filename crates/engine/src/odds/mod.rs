//! Exact odds, found by walking every outcome through the rules code.

mod question;
mod rolls;
mod walk;

pub use question::{Answers, Given, Input, InputKind, Odds, Question, ask};
pub use rolls::Rolls;
pub use walk::{Inquiry, WalkError, walk};

/// An exact chance or mean. It prints in lowest terms: `7/36`, `0`, `2`.
pub type Fraction = num_rational::BigRational;

pub fn fraction(numerator: i64, denominator: i64) -> Fraction {
    Fraction::new(numerator.into(), denominator.into())
}

pub fn approximate(fraction: &Fraction) -> f64 {
    num_traits::ToPrimitive::to_f64(fraction).unwrap_or(f64::NAN)
}

/// An exact chance or mean, as a page shows it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, ts_rs::TS)]
pub struct Exact {
    /// In lowest terms, such as "7/36".
    pub fraction: String,
    pub value: f64,
}

impl From<&Fraction> for Exact {
    fn from(fraction: &Fraction) -> Exact {
        Exact { fraction: fraction.to_string(), value: approximate(fraction) }
    }
}
