//! How long an inch of the rules is on the player's own table.

use std::str::FromStr;

use engine::{Span, Text, typed::Length};

use crate::bidi::isolated;

/// What one inch of the rules becomes, such as `1cm`.
///
/// ```
/// let half: print::Scale = "0.5 in".parse().unwrap();
/// assert_eq!(half.shown(9.0), "4.5″");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    per_inch: f64,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unit {
    pub name: &'static str,
    suffix: &'static str,
    pub points: f64,
    /// How many of it lie between a ruler's numbers, and how many ticks.
    pub numbered_every: u32,
    pub ticks: u32,
}

const UNITS: [Unit; 3] = [
    Unit { name: "in", suffix: "″", points: 72.0, numbered_every: 1, ticks: 8 },
    Unit { name: "cm", suffix: "\u{a0}cm", points: 72.0 / 2.54, numbered_every: 1, ticks: 10 },
    Unit { name: "mm", suffix: "\u{a0}mm", points: 7.2 / 2.54, numbered_every: 10, ticks: 10 },
];

impl Default for Scale {
    fn default() -> Scale {
        Scale { per_inch: 1.0, unit: UNITS[0] }
    }
}

impl FromStr for Scale {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Scale, Self::Err> {
        let read = |length: Length| {
            let unit = UNITS.into_iter().find(|unit| unit.name == length.unit.symbol())?;
            Some(Scale { per_inch: length.amount, unit })
        };
        let scale = (typed.parse().ok().and_then(read))
            .ok_or("give the length of one inch of the rules, such as 1in, 2cm or 15mm")?;
        if (3.0..=720.0).contains(&scale.points(1.0)) {
            Ok(scale)
        } else {
            Err("an inch of the rules can be from 1.1mm to 10in")
        }
    }
}

impl Scale {
    pub fn shown(self, inches: f64) -> String {
        let steps = if self.unit.name == "in" { 100.0 } else { 10.0 };
        format!("{}{}", (inches * self.per_inch * steps).round() / steps + 0.0, self.unit.suffix)
    }

    pub(crate) fn words(self, text: &Text) -> String {
        text.0.iter().map(|span| self.span(span)).collect()
    }

    pub(crate) fn span(self, span: &Span) -> String {
        match span {
            Span::Words(words) => words.clone(),
            Span::Name { name, .. } => isolated(name),
            Span::Length { inches } => self.shown(*inches),
            Span::Die { die, .. } => die.to_string(),
        }
    }

    /// The true size on paper.
    pub(crate) fn points(self, inches: f64) -> f64 {
        inches * self.per_inch * self.unit.points
    }

    pub(crate) fn unit(self) -> Unit {
        self.unit
    }
}
