//! Finding a game, or one of its files, by its name.

use std::sync::Arc;

use files::{File, FileError, Recipe, Setting};
use lab::Battle;
use serde_json::Value;
use umpire::{Header, Save, Umpire};

use crate::{GameError, RuleSet, own_games, protocol::Ingredients, store::Store};

/// Every game that the program has.
#[derive(Clone)]
pub struct RuleSets {
    pub shipped: Vec<Arc<dyn RuleSet>>,
    /// Where the owner's own games are. With none, a file must carry its game.
    pub(crate) shelf: Option<Arc<Store>>,
}

impl RuleSets {
    pub fn new(shipped: Vec<Arc<dyn RuleSet>>) -> RuleSets {
        RuleSets { shipped, shelf: None }
    }

    pub fn keys(&self) -> Vec<&str> {
        self.shipped.iter().map(|rule_set| &*rule_set.about().key).collect()
    }

    pub(crate) fn shipped(&self, key: &str) -> Option<Arc<dyn RuleSet>> {
        self.shipped.iter().find(|rule_set| rule_set.about().key == *engine::Key::new(key)).cloned()
    }

    pub fn named(&self, key: &str) -> Result<Arc<dyn RuleSet>, GameError> {
        let unknown =
            || GameError::UnknownGame { typed: key.to_owned(), help: engine::suggestion(key, self.keys()) };
        let own = || self.own_game(key)?.map(|file| self.of(&file)).transpose();
        let found = self.shipped(key).map_or_else(own, |shipped| Ok(Some(shipped)));
        found.map_err(|error| GameError::Scenario(error.into()))?.ok_or_else(unknown)
    }

    /// The game of a save.
    pub fn of_header(&self, header: &Header) -> Result<Arc<dyn RuleSet>, GameError> {
        let own = || {
            Some(File::from_json("its game", header.scenario.clone()))
                .filter(|file| file.game_file().is_some())
        };
        match self.shipped(&header.game).is_none().then(own).flatten() {
            Some(file) => self.of(&file).map_err(|error| GameError::Scenario(error.into())),
            None => self.named(&header.game),
        }
    }

    /// The game that a file says it is for.
    pub fn of(&self, file: &File) -> Result<Arc<dyn RuleSet>, FileError> {
        if file.game_file().is_some() {
            return Ok(own_games::read(self, file)?.rule_set);
        }
        let own = |error: FileError| match self.own_game(file.game_key().unwrap_or_default())? {
            Some(game) => self.of(&game),
            None => Err(error),
        };
        file.game(&self.keys()).map(|at| self.shipped[at].clone()).or_else(own)
    }

    /// What a client's battle is made from, and the game that it is of.
    pub fn recipe(&self, ingredients: Ingredients) -> Result<(Arc<dyn RuleSet>, Recipe), FileError> {
        let scenario = self.playable(match ingredients.scenario {
            Value::String(name) => self.built_in(&name)?,
            content => File::from_json("the scenario", content),
        })?;
        let file = |rules| match rules {
            Value::String(name) => self.built_in(&name),
            content => Ok(File::from_json("the house rules", content)),
        };
        let house_rules = ingredients.rules.into_iter().map(file).collect::<Result<_, _>>()?;
        let settings = ingredients.set.into_iter().map(|(key, value)| Setting { key, value }).collect();
        Ok((self.of(&scenario)?, Recipe { scenario, house_rules, settings }))
    }

    /// Sets up a client's battle for the lab.
    pub fn stage(&self, ingredients: Ingredients) -> Result<Arc<dyn Battle>, FileError> {
        self.recipe(ingredients).and_then(|(rule_set, recipe)| rule_set.battle(&recipe))
    }

    /// The same, from the content of a scenario file alone.
    pub fn stage_scenario(&self, scenario: Value) -> Result<Arc<dyn Battle>, FileError> {
        let recipe = Recipe::of(File::from_json("the scenario", scenario));
        self.of(&recipe.scenario)?.battle(&recipe)
    }

    pub fn load(&self, save: Save) -> Result<(Arc<dyn RuleSet>, Umpire), GameError> {
        let rule_set = self.of_header(&save.header)?;
        Ok((rule_set.clone(), Umpire::load(save, rule_set.opener())?))
    }

    /// The names and texts of the built-in campaigns, special rules and starters.
    fn texts(&self) -> impl Iterator<Item = (String, String)> {
        let shipped = self.shipped.iter().flat_map(|rule_set| {
            let special = rule_set.about().special_rules.iter();
            rule_set
                .built_in_campaigns()
                .chain(special.map(|(key, text)| (format!("special/{key}"), (*text).to_owned())))
        });
        shipped.chain(
            homebrew::STARTERS.iter().map(|(key, text)| (format!("starter/{key}"), (*text).to_owned())),
        )
    }

    /// The text of a built-in campaign, special rule or starter, by a name such as `campaign/two-crowns`.
    pub fn built_in_text(&self, name: &str) -> Option<String> {
        self.texts()
            .find(|(known, _)| engine::Key::new(known) == engine::Key::new(name))
            .map(|(_, text)| text)
    }

    /// One of those, or a scenario by a name such as `hominids/clash`. A game's key alone means its default, or the file of one's own game.
    pub fn built_in(&self, name: &str) -> Result<File, FileError> {
        if let Some(text) = self.built_in_text(name) {
            return File::parse(name, &text);
        }
        let same = |known: &str| engine::Key::new(known) == engine::Key::new(name);
        let mut names = Vec::new();
        for about in self.shipped.iter().map(|rule_set| rule_set.about()) {
            for scenario in &about.scenarios {
                let full = format!("{}/{}", about.key, scenario.key);
                if same(&full) || same(&about.key) {
                    return File::parse(&full, &scenario.toml);
                }
                names.push(full);
            }
        }
        if let Some(game) = self.own_game(name)? {
            return Ok(game);
        }
        if let Some((game, scenario)) = name.rsplit_once('/')
            && let Some(game) = self.own_game(game)?
        {
            return self.scenario_of(&game, Some(scenario));
        }
        let folders = [("special", "special rule"), ("starter", "starter")];
        if let Some((folder, what)) = folders.into_iter().find(|(folder, _)| name.starts_with(folder)) {
            let known = self.texts().map(|(known, _)| known).filter(|known| known.starts_with(folder));
            return Err(FileError::new(name, format!("there is no such {what}"))
                .with_help(engine::suggestion(name, known)));
        }
        Err(FileError::new(name, "there is no such file or built-in scenario")
            .with_help(engine::suggestion(name, names)))
    }
}
