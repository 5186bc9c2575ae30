//! The rules, one file for each part of the rulebook. What is done only for speed is in `shortcuts`.

mod artillery;
mod batons;
mod battlefield;
mod by_rule;
mod casualties;
mod cavalry;
mod charging;
mod deploy;
mod formation;
mod ground;
mod infantry;
mod landing;
mod melee;
mod rally;
mod shortcuts;
pub(crate) mod special;
mod toss;
mod turn;
mod umpire;
mod winning;

use engine::rule_ids;

pub(crate) use self::toss::Arc;
pub(crate) use batons::MOST_LEGS;
pub use batons::March;
pub use charging::Charge;
pub(crate) use formation::{Layout, Ranks};
pub(crate) use ground::Spacing;
pub(crate) use melee::{Melee, Strike};

rule_ids!('W': W1 = 1, W2 = 2, W3 = 3, W4 = 4, W5 = 5, W6 = 6, W7 = 7, W8 = 8);
rule_ids!('W': W9 = 9, W10 = 10, W11 = 11, W12 = 12, W13 = 13, W14 = 14, W15 = 15, W16 = 16);
