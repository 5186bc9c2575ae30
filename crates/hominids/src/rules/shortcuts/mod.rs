//! Quicker ways to the answers that the rules give.

mod roster;

pub use roster::{Group, Roster, TribeSet};
