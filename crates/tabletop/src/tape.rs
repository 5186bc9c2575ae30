//! Lengths, places and turns as a person with a tape measure needs them, at a real table.

use engine::{Side, Span, Text, length, text};
use geometry::{Facing, Inches, Point};

use crate::{Edge, Pose};

/// A person can judge a turn to so many degrees.
const NOTCH: f64 = 5.0;

/// To the half inch, and never nothing.
pub fn tape(Inches(inches): Inches) -> Span {
    length((inches * 2.0).round().max(1.0) / 2.0)
}

/// Degrees clockwise, as a person can judge them.
pub fn notched(from: Facing, to: Facing) -> f64 {
    (from.turn_to(to) / NOTCH).round() * NOTCH
}

/// "30° left", for a turn of whole degrees clockwise.
pub fn turn(degrees: f64) -> Option<Text> {
    let degrees = degrees.round() as i32;
    (degrees != 0).then(|| text![degrees.abs(), if degrees > 0 { "° right" } else { "° left" }])
}

pub fn wheel(degrees: f64) -> Option<Text> {
    match degrees.abs() == 180.0 {
        true => Some(text!["turn about"]),
        false => turn(degrees).map(|turn| text!["wheel ", turn]),
    }
}

/// Which of eight directions a step goes in, clockwise from straight ahead, as it looks from the edge of `side`.
pub fn eighth(step: Point, side: Side) -> usize {
    (Facing::of([step, -step][side]).degrees().rem_euclid(360.0) / 45.0).round() as usize % 8
}

/// A table of this `size`, as it is measured by someone who stands at the edge of `reader`.
#[derive(Clone, Copy)]
pub struct Tape {
    pub size: Point,
    pub reader: Side,
}

impl Tape {
    /// A place, from the two edges that are nearest to it.
    ///
    /// ```
    /// # use {engine::Side, geometry::Point, tabletop::Tape};
    /// let place = |reader| Tape { size: Point::new(36.0, 36.0), reader }.place(Point::new(30.0, 4.2));
    /// assert_eq!(place(Side::First).to_string(), "4\" from your edge and 6\" from the right");
    /// assert_eq!(place(Side::Second).to_string(), "4\" from the far edge and 6\" from the left");
    /// ```
    pub fn place(self, at: Point) -> Text {
        let seen = [at, self.size - at][self.reader];
        let nearer = |inches: f64, whole: f64, [near, other]: [&str; 2]| match inches <= whole / 2.0 {
            true => text![tape(Inches(inches)), " from ", near],
            false => text![tape(Inches(whole - inches)), " from ", other],
        };
        text![
            nearer(seen.y, self.size.y, ["your edge", "the far edge"]),
            " and ",
            nearer(seen.x, self.size.x, ["the left", "the right"])
        ]
    }

    pub fn direction(self, step: Point) -> &'static str {
        const WAYS: [&str; 8] = [
            "away from you",
            "away and to the right",
            "to the right",
            "toward you and to the right",
            "toward you",
            "toward you and to the left",
            "to the left",
            "away and to the left",
        ];
        WAYS[eighth(step, self.reader)]
    }

    /// Where a unit stands, and which way it faces: by the table's edges, so that it depends on no earlier order.
    pub fn pose(self, Pose { at, facing }: Pose) -> Text {
        const WAYS: [&str; 4] = ["away from you", "to the right", "you", "to the left"];
        let degrees = notched(Edge::of(self.reader).inward(), facing);
        let quarters = (degrees / 90.0).round();
        let wheeled = turn(degrees - 90.0 * quarters).map(|turn| text![", then wheeled ", turn]);
        text![self.place(at), ", facing ", WAYS[quarters.rem_euclid(4.0) as usize], wheeled]
    }
}
