//! `sandtable check`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use app::RuleSets;
use clap::Args;
use files::{FileError, Recipe, Vetted};

use super::battle::{HouseRules, find};
use crate::failure::{Failure, warn};

/// Check scenario, army, house-rule, special-rule and campaign files, and games of your own
#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    house_rules: HouseRules,
}

impl Check {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let house_rules = self.house_rules.files(games)?;
        let check = |path: &Path| -> Result<Vetted<String>, FileError> {
            let file = find(path, games)?;
            let game = games.of(&file)?;
            let recipe = Recipe {
                scenario: file.clone(),
                house_rules: house_rules.clone(),
                settings: self.house_rules.settings.clone(),
            };
            let (kind, warnings) = match game.campaigns().filter(|_| file.is_campaign()) {
                Some(campaigns) => ("campaign", campaigns.vet(&recipe)?.1),
                None if file.is_special() => ("special rule", game.vet(&recipe)?),
                None => (file.kind().name(), game.vet(&recipe)?),
            };
            Ok((format!("{}: ok ({}, {kind})", file.name(), game.about().title), warnings))
        };
        let mut errors = Vec::new();
        for path in &self.paths {
            match check(path) {
                Ok((verdict, warnings)) => {
                    warnings.iter().for_each(warn);
                    writeln!(out, "{verdict}")?;
                }
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(Failure::Files(errors)) }
    }
}
