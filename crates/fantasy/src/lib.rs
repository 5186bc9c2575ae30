//! One Hour Fantasy, by Sprinks: small armies, commanders with a few re-rolls, and scrolls from unreliable
//! wizards.
//!
//! - `setup` reads house rules, armies and scenarios, and writes positions.
//! - `rules` is the game, a file to a rule. It works on the public half of the state.
//! - `space` answers the rules on where things are, from the map or from the players' reports.
//! - `words` tells it, `present` draws it and `tactics` plays it. All three only ask the rules.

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
mod space;
mod state;
mod tactics;
mod view;
mod words;

pub use action::{Action, Edit, Placing, Report, SwapWith};
pub use event::{Cause, Delivery, Event, Fixed};
pub use game::Fantasy;
pub use present::*;
pub use refusal::Refusal;
pub use rules::army::{Bill, bill, faults, most_commanders};
pub use rules::attack::{Attack, AttackKind, Blow, Tally};
pub use rules::dispatch::Checked;
pub use rules::winning::{Ending, Victory};
pub use setup::*;
pub use state::{Faces, Phase, State, ThisGo, UnitId};
pub use tabletop::{Edge, Pose, Status};
pub use tactics::{Appraisal, Drill};
pub use view::View;
