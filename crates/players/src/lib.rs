//! Computer players that work for any game, and the names by which all players are asked for.
//!
//! They know no rule. They look ahead by running the game itself, from candidates that the game proposes,
//! so they adapt to house rules and new scenarios with no new code.

pub mod coach;
mod fallible;
mod luck;
mod race;
mod review;
mod search;
mod simulate;
mod strategy;

pub use fallible::Lapses;
pub use review::{Blunder, Cause, Deed, Played, REVIEW_BUDGET, Review, ReviewPoint, TurningPoint, review};
pub use search::{Advice, Effort, Search, Temper};
pub use simulate::Limits;
pub use strategy::{PlayerError, Shared, Strategy};
