//! Many games, and what they show.
//!
//! Game number *i* of a run depends on the seed and *i* alone, and everything gathered is a whole number,
//! so a result is the same on any number of threads.

mod estimate;
mod playtest;
mod run;
mod tally;
mod trial;

pub use estimate::Estimate;
pub use playtest::{Playtest, Timing};
pub use run::{Plan, run};
pub use tally::Tally;
pub use trial::{Battle, Trial};
