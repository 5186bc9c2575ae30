//! Lengths and places as a person with a tape measure needs them, at a real table.

use crate::{Side, Span, Text, length, text};

/// To the half inch, and never nothing.
pub fn tape(inches: f64) -> Span {
    length((inches * 2.0).round().max(1.0) / 2.0)
}

/// A place, from the two edges that are nearest to it, for a reader who stands at the edge of `reader`.
///
/// ```
/// # use engine::{Side, by_tape};
/// let place = |reader| by_tape([30.0, 4.2], [36.0, 36.0], reader).to_string();
/// assert_eq!(place(Side::First), "4\" from your edge and 6\" from the right");
/// assert_eq!(place(Side::Second), "4\" from the far edge and 6\" from the left");
/// ```
pub fn by_tape<P: Into<[f64; 2]>>(at: P, table: P, reader: Side) -> Text {
    let ([x, y], [width, depth]) = (at.into(), table.into());
    let [across, away] = [[x, y], [width - x, depth - y]][reader];
    let nearer = |inches: f64, whole: f64, [near, other]: [&str; 2]| match inches <= whole / 2.0 {
        true => text![tape(inches), " from ", near],
        false => text![tape(whole - inches), " from ", other],
    };
    text![
        nearer(away, depth, ["your edge", "the far edge"]),
        " and ",
        nearer(across, width, ["the left", "the right"])
    ]
}
