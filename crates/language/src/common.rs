//! The words that every game has.

use std::cell::Cell;

use engine::Side;
use geometry::{Disc, Face, Facing, Inches, Point, Rect};
use tabletop::{Edge, Status};

use crate::{Figure, Footprint, Role, Sign, Type, Typed, Value, host::Table, limits::GREATEST};

/// The table as a rule may look at it. A piece in hiding is nowhere.
pub struct Onlooker<'a> {
    pub table: &'a dyn Table,
    /// A piece that may know its own place.
    pub subject: Option<u16>,
    /// A piece whose place was asked for, and is a secret.
    pub pried: Cell<Option<u16>>,
}

impl<'a> Onlooker<'a> {
    pub fn new(table: &'a dyn Table, subject: Option<u16>) -> Onlooker<'a> {
        Onlooker { table, subject, pried: Cell::new(None) }
    }

    fn figure(&self, piece: Value) -> Option<Figure> {
        piece.piece().map(|id| self.table.figure(id))
    }

    pub fn is_secret(&self, value: Value) -> bool {
        let is_secret =
            value.piece() != self.subject && self.figure(value).is_some_and(|figure| figure.hidden);
        if is_secret {
            self.pried.set(value.piece());
        }
        is_secret
    }

    /// Of a place, or of a piece that stands or has fallen.
    pub fn footprint(&self, somewhere: Value) -> Option<Footprint> {
        if let Value::Place(at) = somewhere {
            return Some(Footprint::Round(Disc::new(at, Inches::ZERO)));
        }
        let figure = self
            .figure(somewhere)
            .filter(|figure| matches!(figure.status, Status::Standing | Status::Fallen));
        figure.filter(|_| !self.is_secret(somewhere)).map(|figure| figure.footprint)
    }

    pub fn at(&self, somewhere: Value) -> Option<Point> {
        self.footprint(somewhere).map(|footprint| footprint.at())
    }

    /// What is nowhere is very far from everything.
    pub fn gap(&self, one: Value, other: Value) -> Inches {
        self.footprint(one)
            .zip(self.footprint(other))
            .map_or(Inches(GREATEST), |(one, other)| one.gap(&other))
    }

    fn has(&self, piece: Value, status: &[Status]) -> Value {
        self.figure(piece).is_some_and(|figure| status.contains(&figure.status)).value()
    }

    fn rect(&self, piece: Value) -> Option<Rect> {
        if let Footprint::Oblong(rect) = self.footprint(piece)? { Some(rect) } else { None }
    }

    fn faces(&self, given: &[Value], wanted: fn(Face) -> bool) -> Value {
        self.at(given[0]).zip(self.rect(given[1])).map(|(at, rect)| wanted(rect.quarter_of(at))).value()
    }

    fn along(&self, given: &[Value], sense: f64) -> Option<Point> {
        let (from, other) = (self.at(given[0])?, self.at(given[1])?);
        Some(from + (other - from).unit().unwrap_or_default() * (given[2].number() * sense))
    }

    fn edge_gap(&self, somewhere: Value, side: Value) -> Option<f64> {
        let (at, edge) =
            (self.at(somewhere)?, Edge::of(Side::of(side)?).strip(self.table.bounds(), Inches::ZERO));
        Some(self.gap(somewhere, Value::Place(edge.nearest(at))).0)
    }
}

pub struct Common {
    pub sign: Sign,
    pub read: fn(&Onlooker<'_>, &[Value]) -> Value,
}

macro_rules! common {
    ($look:ident, $given:ident; $(
        #[doc = $text:literal]
        $role:ident $name:ident($($parameter:ident: $type:ident),*) -> $gives:ident = $read:expr;
    )*) => {
        #[allow(unused_variables)]
        pub static COMMON: &[Common] = &[$(Common {
            sign: Sign {
                name: stringify!($name),
                role: Role::$role,
                takes: &[$((stringify!($parameter), Type::$type, false)),*],
                gives: Some(Type::$gives),
                text: $text.trim_ascii(),
            },
            read: |$look, $given| $read,
        }),*];
    };
}

common! { look, given;
    /// Whose it is.
    Value side(piece: Piece) -> Side = look.table.side_of(given[0]).value();
    /// The other side.
    Value opponent(side: Side) -> Side = Side::of(given[0]).map(|side| !side).value();
    /// The side that is first in the scenario.
    Value first_side() -> Side = Side::First.value();
    /// The side that is second in the scenario.
    Value second_side() -> Side = Side::Second.value();
    /// The side whose go it is.
    Value side_in_play() -> Side = look.table.now().1.value();
    /// The number of the turn. It is 0 before the first.
    Value turn() -> Number = look.table.now().0.value();
    /// No piece.
    Value nobody() -> Piece = Value::Nothing;
    /// Whether it is on the table.
    Value standing(piece: Piece) -> Truth = look.has(given[0], &[Status::Standing]);
    /// Whether it has been lost.
    Value fallen(piece: Piece) -> Truth = look.has(given[0], &[Status::Fallen]);
    /// Whether it has yet to deploy or to arrive.
    Value waiting(piece: Piece) -> Truth = look.has(given[0], &[Status::Waiting, Status::Coming]);
    /// Whether it is in hiding. Its place is then a secret, and it is within no distance of anything.
    Value hidden(piece: Piece) -> Truth = look.figure(given[0]).map(|figure| figure.hidden).value();
    /// No place.
    Measure nowhere() -> Place = Value::Nothing;
    /// Where its middle is, or was when it fell.
    Measure at(piece: Piece) -> Place = look.at(given[0]).value();
    /// The distance between two bases, or places.
    Measure gap(one: Somewhere, other: Somewhere) -> Length = Value::real(look.gap(given[0], given[1]).0);
    /// Whether two bases touch.
    Measure touches(one: Piece, other: Piece) -> Truth = look.gap(given[0], given[1]).is_touching().value();
    /// How far it is from a side's own edge of the table.
    Measure from_edge(one: Somewhere, side: Side) -> Length = Value::real(look.edge_gap(given[0], given[1]).unwrap_or(GREATEST));
    /// The middle of the table.
    Measure centre() -> Place = look.table.bounds().centre().value();
    /// From the first side's left to its right.
    Value table_width() -> Length = Value::real(look.table.bounds().max.x);
    /// From one side's edge to the other's.
    Value table_depth() -> Length = Value::real(look.table.bounds().max.y);
    /// The place so far across and so far up from the first side's left-hand corner.
    Measure point(across: Length, up: Length) -> Place = Point::new(given[0].number(), given[1].number()).value();
    /// The place so far from one thing, straight toward another.
    Measure toward(start: Somewhere, goal: Somewhere, distance: Length) -> Place = look.along(given, 1.0).value();
    /// The place so far from one thing, straight away from another.
    Measure away(start: Somewhere, threat: Somewhere, distance: Length) -> Place = look.along(given, -1.0).value();
    /// The direction of one thing from another, in degrees clockwise. 0 is toward the second side's edge.
    Measure bearing(start: Somewhere, goal: Somewhere) -> Number =
        look.at(given[0]).zip(look.at(given[1])).map_or(Value::Nothing, |(a, b)| Value::real(Facing::of(b - a).degrees()));
    /// The place so far from something, on a bearing.
    Measure beyond(start: Somewhere, bearing: Number, distance: Length) -> Place =
        look.at(given[0]).map(|at| at + Facing::new(given[1].number()).direction() * given[2].number()).value();
    /// The bearing that it faces. A round base has none, and gives 0.
    Measure facing(piece: Piece) -> Number = Value::real(look.rect(given[0]).map_or(0.0, |rect| rect.facing().degrees()));
    /// Whether something is in the quarter that a piece faces.
    Measure in_front(one: Somewhere, piece: Piece) -> Truth = look.faces(given, |face| face == Face::Front);
    /// Whether something is in the quarter to either side of a piece.
    Measure on_flank(one: Somewhere, piece: Piece) -> Truth = look.faces(given, Face::is_flank);
    /// Whether something is in the quarter behind a piece.
    Measure behind(one: Somewhere, piece: Piece) -> Truth = look.faces(given, |face| face == Face::Rear);
    /// The lesser.
    Value min(one: Amount, other: Amount) -> Amount = Value::real(given[0].number().min(given[1].number()));
    /// The greater.
    Value max(one: Amount, other: Amount) -> Amount = Value::real(given[0].number().max(given[1].number()));
    /// To a whole number, or whole inches.
    Value round_up(amount: Amount) -> Amount = Value::real((given[0].number() - 1e-9).ceil());
    /// To a whole number, or whole inches.
    Value round_down(amount: Amount) -> Amount = Value::real((given[0].number() + 1e-9).floor());
    /// What is left when one is divided by the other.
    Value remainder(amount: Amount, divisor: Amount) -> Amount = Value::real(given[0].number().rem_euclid(given[1].number()));
}

/// Of a word that the compiler itself needs.
pub fn index_of(name: &str) -> u8 {
    COMMON.iter().position(|word| word.sign.name == name).expect("the word is a common one") as u8
}
