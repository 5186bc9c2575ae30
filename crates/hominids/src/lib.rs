//! War of the Hominids, by Deathzap.

pub mod wire;
