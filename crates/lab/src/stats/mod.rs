//! From whole numbers to figures with honest intervals.

mod difference;
mod estimate;
mod rating;
mod regression;
mod sample;

pub use difference::{Difference, EVEN};
pub use estimate::Estimate;
pub use rating::{Pairing, ratings};
pub use regression::Regression;
pub use sample::Sample;
