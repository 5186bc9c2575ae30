//! Runs one game: draws outcomes, keeps the journal, undoes, replays and hands out views.
//!
//! [`Position`] is the one place where a game's types become JSON. Behind the [`Board`] trait, the
//! [`Umpire`] and everything above it is the same code for every game.

mod board;
mod changes;
mod history;
mod journal;
mod real_table;
mod save;
mod seed;
mod tally;
mod umpire;
mod views;
pub mod wire;

pub use board::{Board, Opener, Position, Rejection};
pub use history::{Difference, Divergence};
pub use journal::{Entry, Hand, Json, Line, Record, Source};
pub use save::{FORMAT, Header, MOST_SAVE_BYTES, Save, SaveError, check_size};
pub use seed::Seed;
pub use umpire::Umpire;
