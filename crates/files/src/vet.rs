//! What is asked of a file that is checked, or from which a new game begins, and not of a stored one.

use engine::{Flaw, Game, house_rules::choices, suggestion};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{File, FileError, Kind, Recipe, Shape};

/// Something that has been made of a sound file, and the warnings about that file.
pub type Vetted<Made> = (Made, Vec<FileError>);

impl Recipe {
    /// Sets up a new game.
    pub fn begin<G: Game>(&self, definition: &G::Definition) -> Result<Vetted<G>, FileError> {
        self.vetted(&Shape::of::<G>(definition), |scenario| G::set_up_under(definition, scenario), G::vet)
    }

    /// As [`Recipe::make`], and then has `vet` judge what was made.
    pub fn vetted<T: DeserializeOwned, Made>(
        &self,
        shape: &Shape,
        make: impl FnOnce(T) -> Result<Made, Flaw>,
        vet: impl FnOnce(&Made) -> Result<Vec<Flaw>, Flaw>,
    ) -> Result<Vetted<Made>, FileError> {
        let merged = self.merge(shape)?;
        let blame = |flaw| merged.blame(flaw);
        rows_are_whole(&merged.content["rules"], shape.rules_schema()).map_err(blame)?;
        let made = make(merged.typed()?).map_err(blame)?;
        let warnings = vet(&made).map_err(blame)?;
        Ok((made, warnings.into_iter().map(blame).collect()))
    }
}

/// Refuses a new row that lacks a cell which is [needed](engine::house_rules::needed).
fn rows_are_whole(rules: &Value, schema: &Value) -> Result<(), Flaw> {
    for (table, rows) in entries(rules) {
        let cells = entries(&schema["properties"][table]["additionalProperties"]["properties"]);
        for (cell, cell_schema) in cells.filter(|(_, schema)| schema["x-needed"] == true) {
            if let Some((key, _)) = entries(rows).find(|(_, row)| row.get(cell).is_none()) {
                let message = format!("`{key}` is a new row of `{table}`, and needs its `{cell}`");
                let flaw = Flaw::new(format!("rules.{table}.{key}"), message);
                return Err(flaw.help(suggestion("", choices(cell_schema))));
            }
        }
    }
    Ok(())
}

fn entries(table: &Value) -> impl Iterator<Item = (&String, &Value)> {
    table.as_object().into_iter().flatten()
}

/// Checks that a file of any kind, in the place of the recipe's scenario, opens, and returns its content, tidied.
pub fn check<G: Game>(definition: &G::Definition, recipe: &Recipe) -> Result<Value, FileError> {
    let (content, trial) = trial::<G>(definition, recipe)?;
    trial
        .set_up::<G>(definition)
        .err()
        .and_then(|error| own_fault(&recipe.scenario, error))
        .map_or(Ok(content), Err)
}

/// Checks such a file, judges it as for a new game, and returns the warnings about it.
pub fn vet<G: Game>(definition: &G::Definition, recipe: &Recipe) -> Result<Vec<FileError>, FileError> {
    let own = |error| own_fault(&recipe.scenario, error);
    if recipe.scenario.kind() == Kind::Game {
        let blame = |flaw| recipe.scenario.blame_game(flaw);
        let warnings = G::try_out(definition).map_err(blame)?.into_iter().map(blame).collect();
        return trial::<G>(definition, recipe)?.1.begin::<G>(definition).map(|_| warnings);
    }
    match trial::<G>(definition, recipe)?.1.begin::<G>(definition) {
        Ok((_, warnings)) => Ok(warnings.into_iter().filter_map(own).collect()),
        Err(error) => own(error).map_or(Ok(Vec::new()), Err),
    }
}

/// A file's content, tidied, and a battle to try it in: for house rules and armies, the game's default one.
fn trial<G: Game>(definition: &G::Definition, recipe: &Recipe) -> Result<(Value, Recipe), FileError> {
    let (file, mut recipe) = (&recipe.scenario, recipe.clone());
    let (shape, kind) = (Shape::of::<G>(definition), file.kind());
    let content = shape.tidy(file, kind)?;
    if kind != Kind::Scenario {
        let usual = &G::about(definition).scenarios[0];
        let name = format!("{}/{}", shape.game, usual.key);
        let mut scenario = File::parse(&name, &usual.toml)?.content().clone();
        if kind == Kind::Army {
            scenario["sides"][0] = content["army"].clone();
        }
        recipe.scenario = File::from_json(&name, scenario);
        recipe.house_rules.insert(0, file.clone());
    }
    Ok((content, recipe))
}

/// What was found in a trial of `file`, placed in that file, unless it is no fault of the file's.
fn own_fault(file: &File, error: FileError) -> Option<FileError> {
    let placed =
        |path| file.blame(Flaw::new(path, error.message())).with_help(error.advice().map(str::to_owned));
    match (file.kind(), error.path().unwrap_or_default()) {
        _ if error.is_in_setting() || error.marked().is_some() => Some(error),
        (Kind::Army, path) if path.starts_with("sides.0") => {
            Some(placed(path.replacen("sides.0", "army", 1)))
        }
        // Sound rules may still not suit the default scenario's pieces.
        (Kind::Army | Kind::HouseRules, path) if path.starts_with("sides") => None,
        // A cell that no file wrote is at fault because of one that this file did.
        (Kind::Army | Kind::HouseRules, path) if path.starts_with("rules") && error.line().is_none() => {
            Some(placed(path.to_owned()))
        }
        _ => Some(error),
    }
}
