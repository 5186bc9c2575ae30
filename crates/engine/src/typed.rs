//! Numbers and lengths as people type them.

use std::{fmt, str::FromStr};

use crate::Dice;

/// Why something that was typed cannot be read. Each variant holds what was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("`{0}` is not a length such as {examples}", examples = Length::EXAMPLES)]
    Length(String),
    #[error("`{0}` is not dice such as D6+2")]
    Dice(String),
    #[error(
        "`{0}` is out of range: 1 to {most} dice of 2 to {faces} faces, plus or minus up to {bonus}",
        most = Dice::MOST, faces = Dice::MOST_FACES, bonus = Dice::MOST_BONUS
    )]
    DiceOutOfRange(String),
    #[error("`{0}` is not a rule id such as H4")]
    RuleId(String),
    #[error("a side is 0 or 1, not {0}")]
    Side(u8),
}

/// What word processors and web pages put in place of a minus sign.
pub const MINUS_SIGNS: [char; 3] = ['−', '–', '—'];

/// A finite number. A comma is no part of one, since "6,8" may be a list and "1,000" a thousand.
///
/// ```
/// use engine::typed::number;
/// assert_eq!(["−2", " .5", "1,000", "inf"].map(number), [Some(-2.0), Some(0.5), None, None]);
/// ```
pub fn number(typed: &str) -> Option<f64> {
    typed.trim().replace(MINUS_SIGNS, "-").parse().ok().filter(|number: &f64| number.is_finite())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Inches,
    Centimetres,
    Millimetres,
}

impl Unit {
    const ALL: [Unit; 3] = [Unit::Inches, Unit::Centimetres, Unit::Millimetres];

    pub fn named(name: &str) -> Option<Unit> {
        Unit::ALL.into_iter().find(|unit| unit.spellings().contains(&name))
    }

    pub fn symbol(self) -> &'static str {
        self.spellings()[0]
    }

    /// As it ends a range: "from 1 to 600 inches".
    pub fn word(self) -> &'static str {
        if self == Unit::Inches { "inches" } else { self.symbol() }
    }

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Unit::Inches => &["in", "inch", "inches", "\"", "″", "”", "“", "''"],
            Unit::Centimetres => &["cm", "centimetre", "centimetres", "centimeter", "centimeters"],
            Unit::Millimetres => &["mm", "millimetre", "millimetres", "millimeter", "millimeters"],
        }
    }

    fn millimetres(self) -> f64 {
        match self {
            Unit::Inches => 25.4,
            Unit::Centimetres => 10.0,
            Unit::Millimetres => 1.0,
        }
    }

    pub fn of(self, amount: f64) -> Length {
        Length { amount, unit: self }
    }
}

/// A length that was typed with its unit.
///
/// ```
/// use engine::typed::{Length, Unit};
/// let inches = |typed: &str| typed.parse().map(|length: Length| length.to(Unit::Inches)).ok();
/// assert_eq!(["6\"", "15.24 cm", "6", "6 ft"].map(inches), [Some(6.0), Some(6.0), None, None]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub amount: f64,
    pub unit: Unit,
}

impl Length {
    pub const EXAMPLES: &str = "6in, 15cm or 150mm";

    /// How many of another unit it is, to a millionth, so that 15.24 cm is exactly 6 inches.
    pub fn to(self, unit: Unit) -> f64 {
        if unit == self.unit {
            return self.amount;
        }
        let exact = self.amount * (self.unit.millimetres() / unit.millimetres());
        if exact.abs() < 1e9 { (exact * 1e6).round() / 1e6 } else { exact.clamp(f64::MIN, f64::MAX) }
    }
}

impl FromStr for Length {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Length, ParseError> {
        let plain = typed.to_lowercase();
        let read = || {
            let (amount, unit) = plain.split_at(plain.rfind(|letter: char| letter.is_ascii_digit())? + 1);
            Some(Unit::named(unit.trim())?.of(number(amount)?))
        };
        read().ok_or_else(|| ParseError::Length(typed.to_owned()))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.amount, self.unit.symbol())
    }
}
