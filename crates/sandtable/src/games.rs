//! The one list of games.

use std::sync::Arc;

use engine::Complete;
use server::{RuleSet, RuleSets};

use crate::wrapped::Wrapped;

/// Calls a generic function for each game, and gives an array of the results.
#[macro_export]
macro_rules! for_every_game {
    ($function:ident) => {
        [$function::<hominids::Hominids>(), $function::<fantasy::Fantasy>(), $function::<wooden::Wooden>()]
    };
}

pub fn rule_sets() -> RuleSets {
    fn wrapped<G: Complete>() -> Arc<dyn RuleSet> {
        Arc::new(Wrapped::<G>::default())
    }
    RuleSets(for_every_game!(wrapped).into())
}
