//! `sandtable list`.

use std::io::Write;

use app::RuleSets;
use clap::Args;

use super::output::print_json;
use crate::failure::Failure;

/// List the games, their built-in scenarios and their computer players
#[derive(Args)]
pub struct List {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let catalogue = games.catalogue()?;
        if self.json {
            return print_json(out, &catalogue);
        }
        for game in catalogue.games {
            writeln!(out, "{} ({}), by {}\n\n  Scenarios", game.title, game.key, game.designer)?;
            for scenario in game.scenarios {
                writeln!(out, "    {:<28}{}", scenario.key, scenario.name)?;
            }
            for (nth, campaign) in game.campaigns.iter().enumerate() {
                writeln!(
                    out,
                    "{}    {:<28}{}",
                    if nth == 0 { "  Campaigns\n" } else { "" },
                    campaign.key,
                    campaign.name
                )?;
            }
            writeln!(out, "  Special rules")?;
            for rule in game.special_rules {
                writeln!(out, "    {:<28}{}", rule.key, rule.name)?;
            }
            writeln!(out, "  Computer players")?;
            for player in game.players {
                writeln!(out, "    {:<10}{}", player.name, player.text)?;
            }
            writeln!(out)?;
        }
        writeln!(out, "Starters, for a game of your own\n")?;
        for starter in games.own_games(std::iter::empty())?.starters {
            writeln!(out, "    {:<28}{}", starter.key, starter.name)?;
        }
        Ok(writeln!(out, "\nSandtable is unofficial. The games are their designers'.")?)
    }
}
