//! What every game is made of.
//!
//! A game is a pure state machine ([`Game`]). It shows itself to people through [`Present`], to computer
//! players through [`Tactics`] and to the playtest lab through [`Measures`]. Everything else in Sandtable
//! is written once against the traits of [`Complete`]. [`testing::Duel`] is the smallest complete example.

mod about;
mod dice;
mod flaw;
pub mod forecast;
mod game;
pub mod house_rules;
mod key;
pub mod kit;
pub mod learning;
pub mod matrix;
mod measures;
pub mod odds;
mod pick;
mod pictures;
mod play;
mod present;
mod rule;
pub mod rulebook;
mod share;
mod side;
mod stream;
mod tactics;
pub mod testing;
mod text;
pub mod typed;

pub use about::{About, BuiltIn, limits};
pub use dice::{Dice, Purpose, Roll};
pub use flaw::{Flaw, nearest, suggestion};
pub use game::{Document, Game, Moment, Never, Next, Sink, Verdict, Way, Wire};
pub use key::Key;
pub use measures::{Ledger, Measures, Muster, Subject, Ware};
pub use pick::Pick;
pub use pictures::Pictures;
pub use play::{Misplay, Misstep, Sampler, Step, Streams, apply, play_out, play_out_drawing};
pub use present::{Present, Spot, Told, Weight};
pub use rule::{C1, C2, C3, Cited, RuleId, require};
pub use share::{Rostered, Share};
pub use side::{Side, Viewer};
pub use stream::Stream;
pub use tactics::{Player, PlayerKind, Random, Tactics};
pub use text::{Phrase, Span, Text, capitalised, counted, joined, length, listed, named};

/// A game with everything that the program needs of one.
pub trait Complete: Present + Tactics + Measures + odds::Odds + kit::Printable {}

impl<G: Present + Tactics + Measures + odds::Odds + kit::Printable> Complete for G {}
