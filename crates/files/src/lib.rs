//! Reading what people type: encodings, overrides, limits and diagnostics.
//!
//! A [`File`] is decoded and parsed knowing no game. A [`Recipe`] checks it against a game's schema, lays
//! house rules over it and sets the game up. Whatever goes wrong on the way is a [`FileError`] that points
//! at the line which caused it.

mod bytes;
mod conform;
mod error;
mod file;
mod pictures;
mod recipe;
mod setting;
mod special;
mod syntax;
mod vet;
mod whole;
mod write;

pub use bytes::read_at_most;
pub use conform::conform;
pub use error::FileError;
pub use file::{File, Kind};
pub use recipe::{Recipe, Shape};
pub use setting::Setting;
pub use vet::{Vetted, check, vet};
pub use whole::drop_pictures;
pub use write::{commented, to_toml};

/// The most that a scenario, army or house-rule file may hold.
pub const MOST_BYTES: u64 = 1 << 20;

/// Sets a game up from the text of a scenario.
///
/// ```
/// use engine::{Game, testing::Duel};
/// let duel: Duel = files::game(&Duel::about(&Default::default()).scenarios[0].toml)?;
/// assert_eq!(duel.scenario().rules.hits_on, 4);
/// # Ok::<(), files::FileError>(())
/// ```
pub fn game<G: engine::Game<Definition: Default>>(toml: &str) -> Result<G, FileError> {
    Recipe::of(File::parse("scenario", toml)?).set_up(&Default::default())
}

/// Reads the text of a scenario, without asking whether it can be played.
pub fn scenario<G: engine::Game<Definition: Default>>(toml: &str) -> Result<G::Scenario, FileError> {
    Recipe::of(File::parse("scenario", toml)?).make(&Shape::of::<G>(&Default::default()), Ok)
}
