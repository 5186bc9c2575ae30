//! What people type: house rules, armies and scenarios, and how they become a battle and back.

mod about;
mod army;
mod flaws;
mod house_rules;
mod names;
mod position;
mod random_field;
mod ready_made;
mod scenario;
mod set_up;
mod spells;
mod troops;
mod vetting;

pub(crate) use about::ABOUT;
pub use army::{Army, ArmyFile, Exit, Fate, Piece};
pub use house_rules::{CommandTiming, Elimination, MoraleTiming, RallyTiming, Rules};
pub(crate) use names::{name_every_row, roster};
pub use ready_made::ReadyArmy;
pub use scenario::{Feature, Ground, Objective, Scenario, Scoring, Start, Table};
pub(crate) use tabletop::{Edge, LONGEST_NAME};

pub use spells::{Effect, Spell};
pub use troops::{Drawing, Shot, Troop};
