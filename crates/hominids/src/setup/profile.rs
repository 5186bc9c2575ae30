//! What one sort of piece is like, worked out once from the rules in force.

use geometry::Inches;

use crate::{Rules, wire::Drawing};

/// The numbers that the rules look up for a piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub radius: Inches,
    /// Before Rage and wounds.
    pub rush: Inches,
    pub lob_bonus: i32,
    pub scrap_bonus: i32,
    pub fatal_wounds: u8,
    pub drawing: Drawing,
}

impl Profile {
    /// No base is wider than this.
    pub const WIDEST: f64 = 8.0;

    pub fn hominid(rules: &Rules) -> Profile {
        Profile {
            radius: rules.base / 2.0,
            rush: rules.rush,
            lob_bonus: 0,
            scrap_bonus: 0,
            fatal_wounds: rules.fatal_wounds,
            drawing: Drawing::Hominid,
        }
    }
}
