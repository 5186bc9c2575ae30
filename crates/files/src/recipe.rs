//! A scenario with house rules and settings laid over it.

use engine::{
    Flaw, Game,
    house_rules::{overlay, schema_within, to_json},
};
use language::whole;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{
    File, FileError, Kind, Setting,
    conform::{conform, join},
};

/// What one game's files look like.
#[derive(Clone, Debug)]
pub struct Shape {
    pub game: String,
    /// Of a scenario.
    pub schema: Value,
    pub usual_rules: Value,
    pub special_rules: &'static [(&'static str, &'static str)],
}

impl Shape {
    pub fn of<G: Game>(definition: &G::Definition) -> Shape {
        Shape {
            game: G::about(definition).key.clone(),
            schema: G::schema(definition),
            usual_rules: to_json(&G::usual_rules(definition)),
            special_rules: G::about(definition).special_rules,
        }
    }

    pub fn rules_schema(&self) -> &Value {
        &self.schema["properties"]["rules"]
    }

    pub fn schema_for(&self, kind: Kind) -> Value {
        let label = |most: u32| json!({ "type": "string", "maxLength": most });
        let mut keys = json!({ "game": { "type": "string" }, "name": label(200), "text": label(4000), "rules": self.rules_schema() });
        if let Some(schema) = self.schema["properties"].get(whole::KEY) {
            keys[whole::KEY] = schema.clone();
        }
        let required = match kind {
            Kind::Scenario => return self.schema.clone(),
            Kind::HouseRules | Kind::Game => json!(["game"]),
            Kind::Army => {
                keys["army"] =
                    schema_within(&self.schema["properties"]["sides"], "0").cloned().unwrap_or_default();
                json!(["game", "army"])
            }
        };
        json!({ "type": "object", "properties": keys, "required": required, "additionalProperties": false })
    }

    /// One schema for all three kinds of file. It is a single table, not a choice of three, so that an editor
    /// can offer keys in a file that is still empty.
    pub fn schema_for_editors(&self) -> Value {
        let mut schema = self.schema.clone();
        let shared = self.schema_for(Kind::Army)["properties"].take();
        let of_scenarios = self.schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys());
        let needing_sides = of_scenarios.filter(|key| shared.get(key).is_none() && *key != "sides");
        schema["dependentRequired"] = needing_sides.map(|key| (key.clone(), json!(["sides"]))).collect();
        schema["not"] = json!({ "required": ["sides", "army"] });
        schema["required"] = json!(["game"]);
        schema["title"] = format!("Sandtable: {}", self.game).into();
        schema["description"] =
            "A scenario has `sides`, an army file has `army`, and a house-rule file has neither.".into();
        schema["properties"]["army"] = shared["army"].clone();
        schema["properties"]["game"]["const"] = self.game.clone().into();
        schema["properties"]["rules"]["default"] = self.usual_rules.clone();
        schema
    }

    /// The usual rules with some changes laid over them, as a file's `rules` are.
    pub fn in_full(&self, changes: &Value) -> Result<Value, FileError> {
        let changes = if changes.is_null() { json!({}) } else { changes.clone() };
        let file = File::from_json("the rules", json!({ "game": self.game, "rules": changes }));
        let mut rules = self.usual_rules.clone();
        lay(&mut rules, &self.tidy(&file, Kind::HouseRules)?, &file, self).map(|()| rules)
    }

    /// A file's content, checked against the schema of its kind and tidied into one spelling.
    pub fn tidy(&self, file: &File, kind: Kind) -> Result<Value, FileError> {
        file.game(&[&self.game]).map_err(|error| match file.content()["game"].as_str() {
            Some(other) => {
                file.blame(Flaw::new("game", format!("this file is for `{other}`, not for `{}`", self.game)))
            }
            None => error,
        })?;
        let schema = self.schema_for(kind);
        if file.is_campaign() && schema_within(&schema, "provinces").is_none() {
            let flaw = Flaw::new("provinces", "this file is a campaign, not a battle");
            return Err(file.blame(flaw.help("start it from the Campaigns page")));
        }
        let mut content = file.content().clone();
        conform(&mut content, &schema, "").map_err(|flaw| file.blame(flaw))?;
        content["game"] = self.game.clone().into();
        Ok(content)
    }
}

/// All that goes into one battle. House-rule files apply over the scenario's own rules, and settings last.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub scenario: File,
    pub house_rules: Vec<File>,
    pub settings: Vec<Setting>,
}

/// A scenario with its rules in full, and which part of the recipe wrote what.
pub(crate) struct Merged<'a> {
    recipe: &'a Recipe,
    pub content: Value,
    by_files: Vec<Value>,
    by_settings: Vec<Vec<String>>,
}

impl Recipe {
    pub fn of(scenario: File) -> Recipe {
        Recipe { scenario, house_rules: Vec::new(), settings: Vec::new() }
    }

    /// Sets up a battle that may have been stored. For a new one there is [`Recipe::begin`].
    pub fn set_up<G: Game>(&self, definition: &G::Definition) -> Result<G, FileError> {
        self.make(&Shape::of::<G>(definition), |scenario| G::set_up_under(definition, scenario))
    }

    /// Reads a file that has `[rules]` and the given shape, and makes something of it.
    pub fn make<T: DeserializeOwned, Made>(
        &self,
        shape: &Shape,
        make: impl FnOnce(T) -> Result<Made, Flaw>,
    ) -> Result<Made, FileError> {
        let merged = self.merge(shape)?;
        make(merged.typed()?).map_err(|flaw| merged.blame(flaw))
    }

    /// The scenario as it was written, tidied, with its rules in full.
    pub fn content(&self, shape: &Shape) -> Result<Value, FileError> {
        Ok(self.merge(shape)?.content)
    }

    pub(crate) fn merge(&self, shape: &Shape) -> Result<Merged<'_>, FileError> {
        let mut content = shape.tidy(&self.scenario, Kind::Scenario)?;
        let mut rules = shape.usual_rules.clone();
        lay(&mut rules, &content, &self.scenario, shape)?;
        let mut by_files = Vec::new();
        for file in &self.house_rules {
            if file.content().get("sides").is_some() {
                let flaw = Flaw::new("sides", "this is a scenario, and house rules were wanted");
                return Err(
                    file.blame(flaw.help("play it as it is, or copy its `[rules]` to a file of their own"))
                );
            }
            let house =
                shape.tidy(file, if file.kind() == Kind::Army { Kind::Army } else { Kind::HouseRules })?;
            lay(&mut rules, &house, file, shape)?;
            by_files.push(house);
        }
        let shape = &*shape.under(&rules);
        content["rules"] = rules;
        let by_settings = self
            .settings
            .iter()
            .map(|setting| setting.apply(&mut content, shape))
            .collect::<Result<_, _>>()?;
        let merged = Merged { recipe: self, content, by_files, by_settings };
        // Layers that are each within a limit can pass it together.
        conform(&mut merged.content.clone(), &shape.schema, "").map_err(|flaw| merged.blame(flaw))?;
        Ok(merged)
    }
}

fn lay(rules: &mut Value, content: &Value, file: &File, shape: &Shape) -> Result<(), FileError> {
    if let Some(changes) = &mut content.get("rules").cloned() {
        shape.lay_special(rules, changes).map_err(|flaw| match flaw.span {
            Some(_) => file.blame_source(rules, flaw),
            None => file.blame(flaw),
        })?;
        no_row_is_a_slip(rules, changes, "rules").map_err(|flaw| file.blame(flaw))?;
        overlay(rules, changes);
    }
    Ok(())
}

/// Any key of a table can be a new row, so `knigths` would quietly add one and leave the knights alone.
pub(crate) fn no_row_is_a_slip(rules: &Value, changes: &Value, path: &str) -> Result<(), Flaw> {
    let Some((rows, changes)) = rules.as_object().zip(changes.as_object()) else { return Ok(()) };
    for (key, change) in changes {
        let path = join(path, key);
        match rows.get(key) {
            Some(row) => no_row_is_a_slip(row, change, &path)?,
            None if change.is_object() && change.get("name").is_none() => {
                let is_like = |row: &&String| {
                    key.len() < 80 && strsim::damerau_levenshtein(row, key) <= 1 + row.len() / 8
                };
                if let Some(row) = rows.keys().find(is_like) {
                    let help = format!("did you mean `{row}`? To add a row of your own, give it a `name`");
                    return Err(Flaw::new(path, format!("unknown key `{key}`")).help(help));
                }
            }
            None => {}
        }
    }
    Ok(())
}

impl Merged<'_> {
    pub fn typed<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        serde_path_to_error::deserialize(&self.content).map_err(|error| {
            let path = error.path().to_string().replace('[', ".").replace(']', "");
            self.blame(Flaw::new(path, error.into_inner().to_string()))
        })
    }

    /// Blames the last part of the recipe that wrote at the flaw's path.
    pub fn blame(&self, flaw: Flaw) -> FileError {
        let within = |outer: &str, inner: &str| format!("{inner}.").starts_with(&format!("{outer}."));
        let wrote = |paths: &Vec<String>| {
            paths.iter().any(|path| within(path, &flaw.path) || within(&flaw.path, path))
        };
        if let Some(at) = self
            .by_settings
            .iter()
            .rposition(wrote)
            .filter(|_| flaw.path.contains('.') && flaw.span.is_none())
        {
            return self.recipe.settings[at].blame(flaw);
        }
        let pointer = format!("/{}", flaw.path.replace('.', "/"));
        let wrote = |house: &Value| within("rules", &flaw.path) && house.pointer(&pointer).is_some();
        let file = self
            .by_files
            .iter()
            .rposition(wrote)
            .map_or(&self.recipe.scenario, |at| &self.recipe.house_rules[at]);
        match flaw.span {
            Some(_) => file.blame_source(&self.content["rules"], flaw),
            None => file.blame(flaw),
        }
    }
}
