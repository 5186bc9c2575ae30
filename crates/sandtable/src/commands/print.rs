//! `sandtable print`.

use std::io::Write;

use app::RuleSets;
use clap::Args;
use print::{Paper, Scale};

use super::{
    battle::Battle,
    output::{Output, write_file},
};
use crate::failure::Failure;

/// Make a PDF for a real table: reference sheet, map, rosters, cards, counters and a ruler
#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    battle: Battle,
    /// Where to write it
    #[arg(long, value_name = "FILE.pdf")]
    out: Output,
    /// a4 or letter
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// The length on your table of one inch of the rules, such as 1cm for small figures
    #[arg(long, value_name = "LENGTH", default_value = "1in")]
    scale: Scale,
}

impl Print {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (game, recipe) = self.battle.recipe(games)?;
        let printed = game.sheets(&*game.open(&recipe)?, self.paper, self.scale)?;
        write_file(&self.out, &printed.pdf)?;
        if let Some(warning) = printed.warning {
            eprintln!("warning: {warning}");
        }
        Ok(writeln!(out, "Wrote {}. Print it at 100%, so that the ruler is true.", self.out.display())?)
    }
}
