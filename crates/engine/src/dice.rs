//! Dice as a step of the game, and dice as a rule writes them.

use std::{fmt, str::FromStr};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    RuleId, Side,
    typed::{MINUS_SIGNS, ParseError},
};

/// One die that the game is waiting for. 2D6 is two of these in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub faces: u8,
    /// Whose hand it is in. Nobody's, for a neutral creature or a random event.
    pub roller: Option<Side>,
    pub purpose: &'static Purpose,
}

/// Why a die is rolled.
#[derive(Debug, PartialEq, Eq)]
pub struct Purpose {
    /// Completes "Roll a D6 for …".
    pub name: &'static str,
    pub rule: RuleId,
    /// Whether only the roller sees the result.
    pub secret: bool,
}

impl Purpose {
    /// For a die that everyone sees.
    pub const fn open(name: &'static str, rule: RuleId) -> Purpose {
        Purpose { name, rule, secret: false }
    }
}

/// A dice expression, such as "D6+2" or "3D6".
///
/// ```
/// # use engine::Dice;
/// assert_eq!("d6 + 2".parse(), Ok(Dice::d(6).plus(2)));
/// assert_eq!(Dice::d(6).times(3).to_string(), "3D6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Dice {
    pub count: u8,
    pub faces: u8,
    pub bonus: i8,
}

impl Dice {
    pub const MOST: u8 = 6;
    pub const MOST_FACES: u8 = 20;
    pub const MOST_BONUS: i8 = 20;

    pub const fn d(faces: u8) -> Dice {
        Dice { count: 1, faces, bonus: 0 }
    }

    pub const fn times(self, count: u8) -> Dice {
        Dice { count, ..self }
    }

    pub const fn plus(self, bonus: i8) -> Dice {
        Dice { bonus, ..self }
    }

    pub const fn least(self) -> i32 {
        self.count as i32 + self.bonus as i32
    }

    pub const fn most(self) -> i32 {
        self.count as i32 * self.faces as i32 + self.bonus as i32
    }

    pub fn mean(self) -> f64 {
        f64::from(self.least() + self.most()) / 2.0
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count != 1 {
            write!(f, "{}", self.count)?;
        }
        write!(f, "D{}", self.faces)?;
        if self.bonus != 0 {
            write!(f, "{:+}", self.bonus)?;
        }
        Ok(())
    }
}

impl FromStr for Dice {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Dice, ParseError> {
        let tidy = typed.to_uppercase().replace(MINUS_SIGNS, "-").replace(char::is_whitespace, "");
        let parts = || -> Option<(u64, u64, i64)> {
            let (count, rest) = tidy.split_once('D')?;
            let (faces, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            let bonus = if bonus.is_empty() { 0 } else { bonus.parse().ok()? };
            Some((count, faces.parse().ok()?, bonus))
        };
        let (count, faces, bonus) = parts().ok_or_else(|| ParseError::Dice(typed.to_owned()))?;
        match (u8::try_from(count), u8::try_from(faces), i8::try_from(bonus)) {
            (Ok(count @ 1..=Dice::MOST), Ok(faces @ 2..=Dice::MOST_FACES), Ok(bonus))
                if (-Dice::MOST_BONUS..=Dice::MOST_BONUS).contains(&bonus) =>
            {
                Ok(Dice { count, faces, bonus })
            }
            _ => Err(ParseError::DiceOutOfRange(typed.to_owned())),
        }
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> String {
        dice.to_string()
    }
}

impl TryFrom<String> for Dice {
    type Error = ParseError;

    fn try_from(typed: String) -> Result<Dice, ParseError> {
        typed.parse()
    }
}

impl JsonSchema for Dice {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Dice".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "dice" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_read_as_people_type_them() {
        for typed in ["D6-2", "d6 - 2", "1d6−2", " D 6 –2 "] {
            assert_eq!(typed.parse(), Ok(Dice::d(6).plus(-2)), "{typed}");
        }
    }

    #[test]
    fn nonsense_and_absurd_dice_are_refused() {
        for typed in
            ["", "6", "D", "D6+", "D6+-2", "DD6", "0D6", "D1", "D600", "99D6", "D6+99999999999999999999"]
        {
            assert!(typed.parse::<Dice>().is_err(), "{typed}");
        }
    }
}
