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
use engine::{BuiltIn, RuleId};
pub use file::CampaignFile;
pub use muster::Purse;
pub use orders::{Order, Refusal};
pub use scene::Scene;
pub use set_up::Campaign;
pub use war::{Front, Leader, ProvinceId, Realm, Regiment, Stage, State, War};

const F2: RuleId = RuleId::new('F', 2);
const F15: RuleId = RuleId::new('F', 15);
const F20: RuleId = RuleId::new('F', 20);

/// The campaigns that ship with the game.
pub const BUILT_IN: &[BuiltIn] =
    &[BuiltIn { key: "two-crowns", toml: include_str!("../campaigns/two-crowns.toml") }];
