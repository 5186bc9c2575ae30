//! `sandtable new`.

use std::io::Write;

use app::RuleSets;
use clap::Args;
use files::Recipe;

use super::battle::Battle;
use crate::failure::Failure;

/// Print a scenario as a commented file to edit, with every house-rule key, or a built-in campaign, special rule or starter
#[derive(Args)]
pub struct New {
    #[command(flatten)]
    battle: Battle,
}

impl New {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        if let Some(text) = games.built_in_text(&self.battle.scenario.to_string_lossy()) {
            if !self.battle.house_rules.files(games)?.is_empty()
                || !self.battle.house_rules.settings.is_empty()
            {
                return Err(Failure::Usage(
                    "a campaign, a special rule or a starter is printed as it is; make your changes in the file"
                        .to_owned(),
                ));
            }
            return Ok(write!(out, "{text}")?);
        }
        let (game, recipe) = self.battle.recipe(games)?;
        game.open(&recipe)?;
        let about = game.about();
        let mut text = Vec::new();
        writeln!(text, "# A scenario for {}, by {}. Lengths are in inches.", about.title, about.designer)?;
        writeln!(
            text,
            "# Save it, change it, and try it with `sandtable check` and `sandtable playtest`.\n"
        )?;
        let apart = Recipe { scenario: recipe.scenario.carrying(None), ..recipe };
        write!(text, "{}", files::commented(&apart.content(game.shape())?, game.shape()))?;
        files::File::check_size("this scenario with its comments", &text)?;
        Ok(out.write_all(&text)?)
    }
}
