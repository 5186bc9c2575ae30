//! `sandtable compare`.

use std::{io::Write, path::PathBuf};

use app::RuleSets;
use clap::Args;
use files::Setting;

use super::{
    battle::{Battle, find},
    study::{Checkers, Options, Seating, stage},
};
use crate::failure::Failure;

/// Playtest two scenarios, or one with and without a change, and measure the difference
#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    battle: Battle,
    /// A second scenario. --rules and --set apply to both
    other: Option<PathBuf>,
    /// A change to the second battle alone: any key that --set takes, or `figures`. May be repeated
    #[arg(long = "change", value_name = "KEY=VALUE", num_args = 1.., required_unless_present = "other")]
    changes: Vec<Setting>,
    #[command(flatten)]
    seating: Seating,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    checkers: Checkers,
}

impl Compare {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, base) = stage(&self.battle, games)?;
        let other = self.other.as_deref().map(|path| {
            let scenario = find(path, games)?;
            games.of(&scenario)?.battle(&self.battle.house_rules.over(scenario)?)
        });
        let study = lab::Compare::new(base, other.transpose()?, &self.changes, self.seating.players())?;
        self.options.conduct(&study, self.seating.plan(&self.options, Some(&self.checkers)), &game, out)
    }
}
