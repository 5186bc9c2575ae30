//! War of the Hominids, by Deathzap.
//!
//! | Module | Its job |
//! |---|---|
//! | `house_rules`, `scenario` | What people type |
//! | `setup` | Checks a scenario, and holds all that never changes in a battle |
//! | `state` | All that does change |
//! | `rules` | The rulebook as code, a file to a rule |
//! | `route` | Finds paths for the rules to judge |
//! | `present`, [`wire`] | Scenes, previews and the log |
//! | [`tactics`] | Computer players, which only ask the rules |
//! | `odds`, `measures` | What the odds calculator and the lab ask |

mod game;
mod house_rules;
mod measures;
mod odds;
mod position;
mod present;
mod roster;
mod route;
mod rules;
mod scenario;
mod setup;
mod state;
pub mod tactics;
pub mod wire;

pub use game::{Allowed, Lot, View};
pub use house_rules::*;
pub use rules::{Obstacle, Refusal};
pub use scenario::*;
pub use setup::Hominids;
pub use state::{Piece, State};
