//! The one list of games.

mod campaigns;
mod wars;

use std::sync::Arc;

use app::{CampaignRules, RuleSet, RuleSets, TypedRuleSet};
use engine::{Complete, Game};

use crate::campaigns::FantasyCampaigns;

/// Calls a generic function for each game, and gives an array of the results.
#[macro_export]
macro_rules! for_every_game {
    ($function:ident) => {
        [$function::<hominids::Hominids>(), $function::<fantasy::Fantasy>(), $function::<wooden::Wooden>()]
    };
}

pub fn rule_sets() -> RuleSets {
    fn rule_set<G: Complete<Definition = ()> + language::Host>() -> Arc<dyn RuleSet> {
        let campaigns = (G::about(&()).key == fantasy::Fantasy::about(&()).key)
            .then_some(&FantasyCampaigns as &dyn CampaignRules);
        Arc::new(TypedRuleSet::<G>::new((), campaigns).with_its_words())
    }
    RuleSets::new(for_every_game!(rule_set).into())
}
