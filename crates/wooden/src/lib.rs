//! Wooden Wars, by Thomas Foss: horse-and-musket battles on the floor, where a rubber ball does the shooting.
//!
//! `rules/` is the rulebook as code, `present/` is what a table shows of it, and `tactics/` is how the
//! computer plays it. The physics is the `toss` crate's.

mod action;
mod army;
mod event;
mod game;
mod measures;
mod pose;
mod position;
pub mod present;
pub mod range;
mod refusal;
mod rules;
pub mod scenario;
mod setup;
mod state;
mod tactics;

pub use action::{Action, Aim, BallFate, Edit, Landing, Shifted, Stand, ThrownBall};
pub use army::{AimHelp, FigureId, Formation, Hand, Role, Troop, UnitId};
pub use event::{Casualty, Ending, Event};
pub use game::View;
pub use pose::Pose;
pub use refusal::Refusal;
pub use rules::{Activation, Capture, ChargeArc, Rules};
pub use scenario::Scenario;
pub use setup::Wooden;
pub use state::{State, Status};
