//! Games that users have written. Each is found in the file that carries it, or else on the shelf, or else among the starters.

use std::sync::{Arc, Mutex, atomic::AtomicBool};

use engine::{Flaw, Key};
use files::{File, FileError, Kind, Recipe};
use homebrew::{Book, Homebrew, STARTERS};

use crate::{
    RuleSet, RuleSets, TypedRuleSet,
    app::locked,
    protocol::{Fitting, Ingredients},
};

/// The games that one process keeps compiled.
const REMEMBERED: usize = 16;
/// They begin the names of what ships with the program.
const TAKEN: [&str; 3] = ["special", "starter", "campaign"];

#[derive(Clone)]
pub struct OwnGame {
    book: Arc<Book>,
    pub rule_set: Arc<dyn RuleSet>,
}

/// The game that a file is, or carries.
pub fn read(rule_sets: &RuleSets, file: &File) -> Result<OwnGame, FileError> {
    static READ: Mutex<Vec<OwnGame>> = Mutex::new(Vec::new());
    let source = file.game_file().unwrap_or_default();
    if let Some(known) = locked(&READ).iter().find(|known| known.book.source() == source) {
        return Ok(known.clone());
    }
    let book = Book::read(source).map_err(|flaw| file.blame_game(flaw))?;
    let key = &book.about().key;
    if rule_sets.shipped(key).is_some() || TAKEN.contains(&key.as_str()) {
        let help = format!("choose another. A special rule for that game begins with `for: {key}`");
        return Err(file.blame_game(Flaw {
            span: Some(book.key_span()),
            ..Flaw::new("game", format!("the name `{key}` is taken")).help(help)
        }));
    }
    let game = OwnGame {
        rule_set: Arc::new(TypedRuleSet::<Homebrew>::new(book.clone(), None).with_its_words()),
        book,
    };
    let mut all = locked(&READ);
    all.truncate(REMEMBERED - 1);
    all.insert(0, game.clone());
    Ok(game)
}

impl RuleSets {
    /// The file of a game on the shelf, or of a starter.
    pub(crate) fn own_game(&self, name: &str) -> Result<Option<File>, FileError> {
        let on_the_shelf = self.shelf.as_ref().map(|shelf| shelf.saved_game(&Key::new(name))).transpose();
        if let Some(saved) =
            on_the_shelf.map_err(|why| FileError::new("the shelf", why.to_string()))?.flatten()
        {
            return Ok(Some(File::from_json(name, saved.content)));
        }
        let starter = STARTERS
            .iter()
            .find(|(key, _)| **key == *Key::new(name.strip_prefix("starter/").unwrap_or(name)));
        starter.map(|(_, text)| File::parse(name, text)).transpose()
    }

    /// One of the scenarios in a game's file, or else its first.
    pub fn scenario_of(&self, game: &File, name: Option<&str>) -> Result<File, FileError> {
        let rule_set = self.of(game)?;
        let all = &rule_set.about().scenarios;
        let found = all
            .iter()
            .find(|scenario| name.is_none_or(|name| Key::new(name) == Key::new(&scenario.key)))
            .ok_or_else(|| {
                let help =
                    engine::suggestion(name.unwrap_or_default(), all.iter().map(|scenario| &scenario.key));
                FileError::new(game.name(), "this game has no such scenario").with_help(help)
            })?;
        Ok(File::parse_toml(game.name(), &found.toml)?.carrying(game.game_file()))
    }

    /// A file with the text of its game in it, if that does not ship with the program.
    pub(crate) fn whole(&self, file: File) -> Result<File, FileError> {
        match file.game_key().filter(|key| file.game_file().is_none() && self.shipped(key).is_none()) {
            Some(key) => {
                self.own_game(key).map(|game| file.clone().carrying(game.as_ref().and_then(File::game_file)))
            }
            None => Ok(file),
        }
    }

    /// A scenario that needs nothing from the shelf. A game stands for its first.
    pub fn playable(&self, file: File) -> Result<File, FileError> {
        if file.kind() == Kind::Game { self.scenario_of(&file, None) } else { self.whole(file) }
    }

    /// Makes a battle ready for a worker, which has no shelf.
    pub(crate) fn pack(&self, battle: &mut Ingredients) -> Result<(), FileError> {
        let scenario = self.recipe(battle.clone())?.1.scenario;
        if scenario.game_file().is_some() {
            battle.scenario = scenario.content().clone();
        }
        Ok(())
    }

    /// So many more rounds of the computer's practice for a battle. A game that ships with the program needs none.
    pub fn fit(
        &self,
        recipe: &Recipe,
        so_far: &str,
        rounds: u32,
        stop: &AtomicBool,
    ) -> Result<Fitting, FileError> {
        if recipe.scenario.game_file().is_none() {
            return Ok(Fitting::default());
        }
        let game: Homebrew = recipe.set_up(&read(self, &recipe.scenario)?.book)?;
        Ok(game.fit(so_far, rounds, stop))
    }
}
