//! `sandtable sweep`.

use std::io::Write;

use app::RuleSets;
use clap::Args;
use lab::Vary;

use super::{
    battle::Battle,
    study::{Checkers, Options, Seating, stage},
};
use crate::failure::Failure;

/// Playtest a scenario with each of several values of one key
#[derive(Args)]
pub struct Sweep {
    #[command(flatten)]
    battle: Battle,
    /// Any key that --set takes, or `figures`, with a list of values or a range such as 3..8
    #[arg(long, value_name = "KEY=A,B,C")]
    vary: Vary,
    #[command(flatten)]
    seating: Seating,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    checkers: Checkers,
}

impl Sweep {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, battle) = stage(&self.battle, games)?;
        let study = lab::Sweep::new(battle, &self.vary, self.seating.players())?;
        self.options.conduct(&study, self.seating.plan(&self.options, Some(&self.checkers)), &game, out)
    }
}
