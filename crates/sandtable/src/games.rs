//! The one list of games.

use std::sync::Arc;

use engine::{Complete, Game};
use server::{RuleSet, RuleSets, Wars};

use crate::{campaigns::FantasyWars, wrapped::Wrapped};

/// Calls a generic function for each game, and gives an array of the results.
#[macro_export]
macro_rules! for_every_game {
    ($function:ident) => {
        [$function::<hominids::Hominids>(), $function::<fantasy::Fantasy>(), $function::<wooden::Wooden>()]
    };
}

pub fn rule_sets() -> RuleSets {
    fn wrapped<G: Complete>() -> Arc<dyn RuleSet> {
        let wars = (G::ABOUT.key == fantasy::Fantasy::ABOUT.key).then_some(&FantasyWars as &dyn Wars);
        Arc::new(Wrapped::<G>::default().with_wars(wars))
    }
    RuleSets(for_every_game!(wrapped).into())
}
