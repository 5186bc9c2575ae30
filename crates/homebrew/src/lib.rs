//! Games whose rules are all in a user's file. A [`Book`] is such a file, and [`Homebrew`] plays any of them.
//!
//! This crate knows only what any miniatures game has: bases on ground, moves, sight, armies, hands of cards, and phases in
//! which pieces act. What happens, and when, is the file's, and runs in `language`.

mod action;
mod event;
mod game;
mod host;
mod measures;
mod present;
mod refusal;
mod rules;
mod setup;
mod state;
mod tactics;
mod view;
mod words;

pub use action::{Action, Edit};
pub use event::Event;
pub use game::Homebrew;
pub use refusal::Refusal;
pub use setup::{Book, Rules, STARTERS, Scenario};
pub use state::State;
pub use tactics::Fitting;
pub use view::View;
