//! What games are tested with. Nothing here is used outside tests.

mod conformance;
mod duel;
mod inspect;
mod mangle;
mod script;

pub use conformance::Conformance;
pub use duel::{Duel, DuelAction, DuelDefinition, DuelEdit, DuelEvent, DuelScenario};
pub use mangle::{mangled, random_house_rules};
pub use script::{Script, playthrough};
