//! The options that say which battle is meant, and who fights it.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use app::{RuleSet, RuleSets};
use clap::Args;
use files::{File, FileError, Recipe, Setting};

#[derive(Args)]
pub struct HouseRules {
    /// A house-rule file, a rules file or a built-in one such as special/cannibals, applied over the scenario's own rules. May be repeated
    #[arg(long = "rules", value_name = "FILE", global = true)]
    files: Vec<PathBuf>,
    /// Changes one key, after any files. May be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", global = true)]
    pub settings: Vec<Setting>,
}

impl HouseRules {
    pub fn files(&self, games: &RuleSets) -> Result<Vec<File>, FileError> {
        self.files.iter().map(|path| find(path, games)).collect()
    }

    pub fn over(&self, scenario: File, games: &RuleSets) -> Result<Recipe, FileError> {
        Ok(Recipe { scenario, house_rules: self.files(games)?, settings: self.settings.clone() })
    }
}

#[derive(Args)]
pub struct Battle {
    /// A scenario file, or a built-in one such as hominids/clash
    pub scenario: PathBuf,
    #[command(flatten)]
    pub house_rules: HouseRules,
}

impl Battle {
    pub fn recipe(&self, games: &RuleSets) -> Result<(Arc<dyn RuleSet>, Recipe), FileError> {
        let scenario = find(&self.scenario, games)?;
        if scenario.is_special() {
            let help = format!("name a scenario, and then --rules {}", scenario.name());
            return Err(FileError::new(scenario.name(), "this is a special rule, and a scenario was wanted")
                .with_help(help));
        }
        Ok((games.of(&scenario)?.clone(), self.house_rules.over(scenario, games)?))
    }
}

/// The file at `path`, or else the built-in one of that name.
pub fn find(path: &Path, games: &RuleSets) -> Result<File, FileError> {
    let is_a_file = path.exists() && !path.is_dir() || path.extension().is_some();
    if is_a_file { File::read(path) } else { games.built_in(&path.to_string_lossy()) }
}

/// The names of two computer players.
#[derive(Clone)]
pub struct Players(pub [String; 2]);

impl FromStr for Players {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Players, Self::Err> {
        let names: Vec<String> = typed.split(',').map(|name| name.trim().to_owned()).collect();
        names
            .try_into()
            .map(Players)
            .map_err(|_| "name two players with a comma between them, such as drill,random")
    }
}
