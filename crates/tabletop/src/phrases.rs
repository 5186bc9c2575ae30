//! Lengths and dice as every game's log gives them.

use engine::{Span, Text, joined, length, text};

/// To a tenth of an inch, which is as fine as anyone measures.
pub fn about(inches: impl Into<f64>) -> Span {
    length((inches.into() * 10.0).round() / 10.0)
}

/// "4 + 2 + 5", for dice with so many faces.
pub fn added(dice: &[u8], faces: u8) -> Text {
    joined(dice.iter().map(|&die| text![Span::die(die, faces)]), " + ")
}
