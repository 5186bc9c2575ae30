//! War of the Hominids, by Deathzap.
//!
//! | Module | Its job |
//! |---|---|
//! | `setup` | What people type, and the game that it makes |
//! | `state`, `view` | All that changes, and what one viewer knows of it |
//! | `action`, `event`, `refusal` | What is asked for, what happens, and why not |
//! | `rules` | The rulebook as code, a file to a rule |
//! | `host` | How special rules run in it. Their words are in `rules/special.rs` |
//! | `words` | What is said to people |
//! | `present` | What is drawn |
//! | [`tactics`] | Computer players, which only ask the rules |
//! | `odds`, `measures` | What the odds calculator and the lab ask |

mod action;
mod event;
mod game;
mod host;
mod measures;
mod odds;
mod present;
mod refusal;
mod rules;
mod setup;
mod state;
pub mod tactics;
mod view;
mod words;

pub use action::*;
pub use event::*;
pub use game::{Checked, Draw, Hominids};
pub use present::*;
pub use refusal::Refusal;
pub use rules::Obstacle;
pub use setup::house_rules::*;
pub use setup::scenario::*;
pub use state::{Phase, Piece, PieceId, State};
pub use tabletop::Status;
pub use view::View;
