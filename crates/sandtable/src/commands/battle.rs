//! The options that say which battle is meant, and who fights it.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use app::{RuleSet, RuleSets};
use clap::Args;
use engine::Key;
use files::{File, FileError, Kind, Recipe, Setting};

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
        Ok(Recipe {
            scenario: games.playable(scenario)?,
            house_rules: self.files(games)?,
            settings: self.settings.clone(),
        })
    }
}

#[derive(Args)]
pub struct Battle {
    /// A scenario file, a built-in one such as hominids/clash, or the file of a game of your own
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
        Ok((games.of(&scenario)?, self.house_rules.over(scenario, games)?))
    }
}

/// The file at `path`, a scenario within a game's file, or else the built-in one of that name.
pub fn find(path: &Path, games: &RuleSets) -> Result<File, FileError> {
    let is_a_file = path.exists() && !path.is_dir() || path.extension().is_some();
    match path.parent().filter(|game| game.is_file()).map(File::read).transpose()? {
        Some(game) if game.kind() == Kind::Game => {
            games.scenario_of(&game, path.file_name().and_then(|name| name.to_str()))
        }
        _ if is_a_file => File::read(path).and_then(|file| with_the_game_beside(file, path, games)),
        _ => games.built_in(&path.to_string_lossy()),
    }
}

/// A file for a game of one's own, with the text of that game if it is in the same folder. One that is named for the game is preferred.
fn with_the_game_beside(file: File, path: &Path, games: &RuleSets) -> Result<File, FileError> {
    let Some(key) = file
        .game_key()
        .map(Key::new)
        .filter(|key| file.game_file().is_none() && !games.keys().contains(&&**key))
    else {
        return Ok(file);
    };
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut pages: Vec<PathBuf> = paths
        .filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "md"))
        .collect();
    pages.sort();
    let named = Some(folder.join(format!("{key}.md")))
        .filter(|named| named.is_file())
        .map(|named| File::read(&named))
        .transpose()?;
    let mut all = named.into_iter().chain(pages.iter().filter_map(|page| File::read(page).ok()));
    match all.find(|page| page.kind() == Kind::Game && page.game_key() == Some(&key)) {
        Some(game) => games.of(&game).map(|_| file.carrying(game.game_file())),
        None => Ok(file),
    }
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
