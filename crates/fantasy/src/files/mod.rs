//! What people type: house rules, armies and scenarios, and how they become a battle and back.

mod army;
mod flaws;
mod house_rules;
mod position;
mod random_field;
mod ready_made;
mod scenario;
mod set_up;
mod spells;
mod troops;
mod vet;

pub use army::{Army, ArmyFile, Exit, Fate, Piece};
pub use house_rules::{Elimination, MoraleTiming, Rules};
pub use ready_made::ReadyArmy;
pub use scenario::{Edge, Feature, Ground, Objective, Scenario, Scoring, Start, Table};
pub(crate) use set_up::name_every_row;
pub use spells::{Effect, Spell};
pub use troops::{Drawing, Shot, Troop};
