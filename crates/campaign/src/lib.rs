//! F20: a war made of One Hour Fantasy battles.
//!
//! A [`Campaign`] is the fixed part, from a file: the map, the realms as they begin, and the rules. A [`War`] is
//! where one playing of it has got to. It goes round four [`Stage`]s: a realm attacks, both muster, the battle
//! is fought somewhere else, and its [`Aftermath`] is brought back.

mod aftermath;
mod chronicle;
mod counsel;
mod file;
mod muster;
mod orders;
mod recruiting;
mod scene;
mod set_up;
mod war;

pub use aftermath::{Aftermath, Fortune, Tidings};
pub use chronicle::Chapter;
use engine::{BuiltIn, rule_ids};
pub use file::CampaignFile;
pub use muster::Purse;
pub use orders::{Order, Refusal};
pub use scene::Scene;
pub use set_up::Campaign;
pub use war::{Front, Leader, ProvinceId, Realm, Regiment, Stage, State, War};

rule_ids!('F': F2 = 2, F15 = 15, F20 = 20);

/// The campaigns that ship with the game.
pub fn built_in() -> Vec<BuiltIn> {
    engine::built_in!["campaigns": "two-crowns"]
}
