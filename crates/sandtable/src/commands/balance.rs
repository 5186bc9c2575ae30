//! `sandtable balance`.

use std::io::Write;

use app::RuleSets;
use clap::Args;
use lab::{Study, Vary};

use super::{
    battle::Battle,
    study::{Options, Seating, stage},
};
use crate::failure::Failure;

/// Find the value of a key that makes a scenario even, or what each troop type is worth in points
#[derive(Args)]
pub struct Balance {
    #[command(flatten)]
    battle: Battle,
    /// The key, with a range to search or a list to choose from. Without it, random armies fight, and
    /// each thing that an army can buy is priced
    #[arg(long, value_name = "KEY=LOW..HIGH")]
    vary: Option<Vary>,
    #[command(flatten)]
    seating: Seating,
    #[command(flatten)]
    options: Options,
}

impl Balance {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let ((game, battle), players) = (stage(&self.battle, games)?, self.seating.players());
        let study: Box<dyn Study> = match self.vary {
            Some(vary) => Box::new(lab::Balance::new(battle, vary, players)?),
            None => Box::new(lab::Worth::new(battle, players)?),
        };
        self.options.conduct(&*study, self.seating.plan(&self.options, None), &game, out)
    }
}
