//! An option that takes a length.

use std::ops::RangeInclusive;

use engine::typed::{Length, Unit, number};

/// Reads a length within a range of inches. A number with no unit is in inches.
pub fn within(inches: RangeInclusive<f64>) -> impl Fn(&str) -> Result<Length, String> + Clone {
    move |typed| {
        let length = number(typed).map(|amount| Unit::Inches.of(amount)).or(typed.parse().ok());
        let unit = length.map_or(Unit::Inches, |length| length.unit);
        let [least, most] = [inches.start(), inches.end()].map(|&end| Unit::Inches.of(end).to(unit));
        let range = format!("it is a length from {least} to {most} {}", unit.word());
        match length {
            Some(length) if inches.contains(&length.to(Unit::Inches)) => Ok(length),
            Some(_) => Err(range),
            None => Err(format!("{range}, such as {}", Length::EXAMPLES)),
        }
    }
}
