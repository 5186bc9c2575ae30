//! What a rule computes with.

use std::hash::{Hash, Hasher};

use engine::{Dice, Side};
use geometry::{Inches, Point};

use crate::limits::GREATEST;

/// Checked before play, and seldom written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Truth,
    Number,
    Length,
    Dice,
    Piece,
    Side,
    Place,
    /// A word of the list with this index.
    Word(u8),
    /// As a parameter: a piece or a place.
    Somewhere,
    /// As parameters and a result: all numbers, or all lengths.
    Amount,
}

// With a tag of one byte, copying a value that has just been made stalls the processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u64)]
pub enum Value {
    /// Nobody, nowhere, or no word.
    #[default]
    Nothing,
    Truth(bool),
    /// A length too, in inches.
    Number(Real),
    Dice(Dice),
    Piece(u16),
    Side(Side),
    Place(Point),
    /// By its index in its list.
    Word(u8),
}

/// A finite number within [`GREATEST`], and never −0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Real(f64);

impl Eq for Real {}

impl Hash for Real {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

impl Value {
    pub fn real(number: f64) -> Value {
        Value::Number(Real(if number.is_nan() { 0.0 } else { number.clamp(-GREATEST, GREATEST) + 0.0 }))
    }

    pub fn number(self) -> f64 {
        if let Value::Number(Real(number)) = self { number } else { 0.0 }
    }

    pub fn is_yes(self) -> bool {
        matches!(self, Value::Truth(true))
    }

    pub fn piece(self) -> Option<u16> {
        if let Value::Piece(id) = self { Some(id) } else { None }
    }

    /// What is said of nobody is 0, or no.
    pub(crate) fn or_zero(self, of: Type) -> Value {
        match (self, of) {
            (Value::Nothing, Type::Truth) => Value::Truth(false),
            (Value::Nothing, Type::Number | Type::Length) => Value::real(0.0),
            _ => self,
        }
    }
}

/// A Rust type that rules can be given, and give back.
pub trait Typed: Sized {
    const TYPE: Type;
    /// Whether it may be left out, as the last thing that a word is given.
    const IS_OPTIONAL: bool = false;

    fn value(self) -> Value;

    /// `None` for nobody. A number is rounded, and kept within the type's range.
    fn of(value: Value) -> Option<Self>;
}

/// A word of the [`List`](crate::List) with index `LIST` in a game's dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member<const LIST: u8>(pub u8);

impl<const LIST: u8> Typed for Member<LIST> {
    const TYPE: Type = Type::Word(LIST);

    fn value(self) -> Value {
        Value::Word(self.0)
    }

    fn of(value: Value) -> Option<Self> {
        if let Value::Word(index) = value { Some(Member(index)) } else { None }
    }
}

impl<T: Typed> Typed for Option<T> {
    const TYPE: Type = T::TYPE;
    const IS_OPTIONAL: bool = true;

    fn value(self) -> Value {
        self.map_or(Value::Nothing, T::value)
    }

    fn of(value: Value) -> Option<Self> {
        Some(T::of(value).filter(|_| value != Value::Nothing))
    }
}

impl Typed for Inches {
    const TYPE: Type = Type::Length;

    fn value(self) -> Value {
        Value::real(self.0)
    }

    /// Every length that a game takes is a move or a range.
    fn of(value: Value) -> Option<Self> {
        Some(Inches(value.number().clamp(0.0, 2.0 * engine::limits::TABLE_INCHES)))
    }
}

macro_rules! typed_as_is {
    ($($type:ty: $variant:ident),*) => {$(
        impl Typed for $type {
            const TYPE: Type = Type::$variant;

            fn value(self) -> Value {
                Value::$variant(self)
            }

            fn of(value: Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(inner) } else { None }
            }
        }
    )*};
}

typed_as_is!(bool: Truth, Dice: Dice, Side: Side, Point: Place);

macro_rules! typed_as_numbers {
    ($($type:ty),*) => {$(
        impl Typed for $type {
            const TYPE: Type = Type::Number;

            fn value(self) -> Value {
                Value::real(self.into())
            }

            fn of(value: Value) -> Option<Self> {
                Some(value.number().round() as $type)
            }
        }
    )*};
}

typed_as_numbers!(u8, i8, u16, i32, u32);

impl Typed for f64 {
    const TYPE: Type = Type::Number;

    fn value(self) -> Value {
        Value::real(self)
    }

    fn of(value: Value) -> Option<f64> {
        (value != Value::Nothing).then(|| value.number())
    }
}
