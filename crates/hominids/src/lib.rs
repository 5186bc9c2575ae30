//! War of the Hominids, by Deathzap.
