//! Wooden Wars, by Thomas Foss: horse-and-musket battles on the floor, where a rubber ball does the shooting.
//!
//! `setup/` reads a scenario and `rules/` is the rulebook as code. Neither knows of `words/`, which is what is said,
//! `present/`, which is what is drawn, or `tactics/`, which is how the computer plays. The physics is the `toss` crate's.

mod action;
mod army;
mod event;
mod game;
mod host;
mod measures;
mod odds;
mod pose;
pub mod present;
pub mod range;
mod refusal;
mod rules;
mod setup;
mod state;
pub mod tactics;
mod view;
mod words;

pub use action::{Action, Aim, BallFate, Edit, Landing, Shifted, Stand, ThrownBall};
pub use army::{AimHelp, FigureId, Formation, Hand, Role, Troop, UnitId};
pub use event::{Casualty, Ending, Event};
pub use pose::Pose;
pub use refusal::Refusal;
pub use setup::Wooden;
pub use setup::house_rules::{Activation, Capture, ChargeArc, Rules};
pub use setup::scenario::{self, Scenario};
pub use state::{State, Status};
pub use view::View;
