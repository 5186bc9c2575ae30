//! Quicker ways to the answers that the rules give. `tests` holds each to the plain way.

mod bouts;
mod distance;
mod roster;
mod sight;
#[cfg(test)]
mod tests;

pub use roster::{Group, Roster, TribeSet};
