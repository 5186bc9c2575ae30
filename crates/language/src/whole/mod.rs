//! A rules file as a whole game: what its host needs to know of the page, of the program and of a decision.
//!
//! Such a host has the lists [`PHASES`] and [`CARDS`], which the file fills, and the words `open_phase`, `end_phase`, `begin_go` and
//! `may_hold`, which its statements come to. It begins each turn with the file's step [`TURN`].

mod page;
mod program;
mod secrets;
mod ways;

pub use page::{Cell, Written, without_pictures};
pub use program::{ActionCard, CounterCard, first_trouble};
pub(crate) use secrets::Secret;
pub use secrets::{guess_secrets, sealed_by};
pub use ways::{Asked, Stride, Way, asked, reach_of, refusal_for, ways_for};

/// The key under which a scenario, or any other file for such a game, carries its text.
pub const KEY: &str = "game_file";
/// The step that `each turn` declares.
pub const TURN: &str = "each_turn";

pub const PHASES: usize = 0;
pub const CARDS: usize = 3;
