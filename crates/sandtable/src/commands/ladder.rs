//! `sandtable ladder`.

use std::io::Write;

use app::RuleSets;
use clap::Args;

use super::{
    battle::Battle,
    study::{Options, stage},
};
use crate::failure::Failure;

/// Play swapped games between all pairs of some computer players, and rate them
#[derive(Args)]
pub struct Ladder {
    #[command(flatten)]
    battle: Battle,
    /// Ratings are counted from that of the first
    #[arg(long, value_name = "A,B,C…", value_delimiter = ',', default_value = "random,drill")]
    players: Vec<String>,
    /// A ladder's players always change sides
    #[arg(long, hide = true)]
    swap: bool,
    #[command(flatten)]
    options: Options,
}

impl Ladder {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, battle) = stage(&self.battle, games)?;
        let study =
            lab::Ladder::new(battle, self.players.iter().map(|name| name.trim().to_owned()).collect())?;
        self.options.conduct(&study, self.options.plan(), &game, out)
    }
}
