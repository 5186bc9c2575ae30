//! What an editor of files needs: schemas, starting points, and checks.

use engine::{Viewer, rulebook::Rulebook};
use files::{File, Kind, Recipe};
use serde_json::Value;

use super::{Routes, downloads::sheets};
use crate::{
    Job, Response,
    campaigns::campaigns_of,
    catalogue::scenario_card,
    context::Context,
    jobs::{Then, Until, Work},
    protocol::{Ingredients, Opening, Picture, Practise, Problem, ProblemKind, Rehearse, RulesForm},
    request::{Options, json},
};

/// What a message calls content that came from a form.
pub const UNNAMED: &str = "the file";

pub const ROUTES: Routes = &[
    ("GET", "/schemas/{game}", |call| json(call.rule_sets.named(call.part(0))?.shape().schema_for_editors())),
    ("GET", "/scenarios/{game}/{scenario}", |call| {
        let file = call.rule_sets.built_in(&call.request.parts.join("/"));
        let file = file.map_err(|why| ProblemKind::NotFound.because(why))?;
        json(call.rule_sets.of(&file)?.shape().tidy(&file.carrying(None), Kind::Scenario)?)
    }),
    ("POST", "/files/read", |call| {
        let Options { name, .. } = call.query()?;
        json(call.read(File::decode(name.as_deref().unwrap_or(UNNAMED), &call.request.body)?)?)
    }),
    ("POST", "/files/write", |call| Ok(Response::plain(call.checked(call.whole(call.body()?)?)?.1))),
    ("POST", "/files/check", |call| json(call.vetted(call.body()?)?.0.content())),
    ("POST", "/files/warnings", |call| {
        let file = file_of(call.body()?)?;
        let warnings = call.rule_sets.of(&file)?.vet(&Recipe::of(file))?;
        json(warnings.into_iter().map(Problem::from).collect::<Vec<_>>())
    }),
    ("POST", "/files/entries", |call| {
        let file = File::from_json(UNNAMED, call.body()?);
        json(call.rule_sets.of(&file)?.entries(&Recipe::of(file))?)
    }),
    ("POST", "/files/rulebook", |call| json(call.rulebook_with(call.body()?)?)),
    ("POST", "/files/form", |call| json(call.form(call.body()?)?)),
    ("GET", "/words/{game}", |call| json(call.rule_sets.named(call.part(0))?.words())),
    ("GET", "/special/{rule}", |call| json(call.built_in(&format!("special/{}", call.part(0)))?)),
    ("GET", "/starters/{starter}", |call| json(call.built_in(&format!("starter/{}", call.part(0)))?)),
    ("POST", "/pictures", |call| {
        let Options { name, .. } = call.query()?;
        let address = picture::of_file(&call.request.body, picture::Subject::of(&name.unwrap_or_default()));
        json(Picture { address: address.map_err(|why| ProblemKind::Malformed.because(why))? })
    }),
    ("POST", "/fittings", |call| {
        let mut practise: Practise = call.body()?;
        call.rule_sets.pack(&mut practise.battle)?;
        Ok(Job::new(call, Work::Practise(practise), Until::Stopped, Then::Respond).awaited())
    }),
    ("POST", "/rehearsals", |call| {
        let Rehearse { battle, rule } = call.body()?;
        let (rule_set, recipe) = call.rule_sets.recipe(battle)?;
        json(rule_set.rehearse(&recipe, &rule)?)
    }),
    ("POST", "/openings", |call| json(call.opening(call.body()?)?)),
    ("POST", "/sheets", |call| {
        let (rule_set, recipe) = call.rule_sets.recipe(call.body()?)?;
        sheets(rule_set.about().key.clone(), &*rule_set, &*rule_set.open(&recipe)?, &call.query()?)
    }),
];

/// Of a game, only the text counts.
fn file_of(content: Value) -> Result<File, Problem> {
    let file = File::from_json(UNNAMED, content);
    let Some(source) = file.game_file().filter(|_| file.kind() == Kind::Game) else { return Ok(file) };
    let game = File::decode(&format!("{UNNAMED}.md"), source.as_bytes())?;
    let why = "a game begins with `game:` and a short name. This is a special rule";
    if game.is_special() { Err(ProblemKind::Malformed.because(why)) } else { Ok(game) }
}

impl Context<'_> {
    fn built_in(&self, name: &str) -> Result<Value, Problem> {
        self.read(self.rule_sets.built_in(name).map_err(|why| ProblemKind::NotFound.because(why))?)
    }

    /// Content as it must be to go anywhere else: with the text of its game, if that is the owner's own.
    pub(super) fn whole(&self, content: Value) -> Result<Value, Problem> {
        Ok(self.rule_sets.whole(File::from_json(UNNAMED, content))?.content().clone())
    }

    fn read(&self, file: File) -> Result<Value, Problem> {
        let rule_set = self.rule_sets.of(&file)?;
        if file.is_campaign() {
            return Ok(campaigns_of(&*rule_set)?.vet(&Recipe::of(file))?.0);
        }
        rule_set.vet(&Recipe::of(file.clone()))?;
        Ok(rule_set.check(&Recipe::of(file.clone()))?)
    }

    fn rulebook_with(&self, content: Value) -> Result<Rulebook, Problem> {
        let (file, _) = self.checked(content)?;
        let rule_set = self.rule_sets.of(&file)?;
        Ok(rule_set.rulebook(&rule_set.shape().in_full(&file.content()["rules"])?)?)
    }

    fn form(&self, content: Value) -> Result<RulesForm, Problem> {
        let rule_set = self.rule_sets.of(&File::from_json(UNNAMED, content.clone()))?;
        let shape = rule_set.shape();
        let special = content["rules"]["special"].as_object().into_iter().flatten();
        let text_alone = |(key, row): (&String, &Value)| {
            (
                key.clone(),
                row.get("source")
                    .map_or(serde_json::json!({}), |source| serde_json::json!({ "source": source })),
            )
        };
        let usual =
            shape.in_full(&serde_json::json!({ "special": special.map(text_alone).collect::<Value>() }))?;
        Ok(RulesForm { schema: shape.under(&usual).rules_schema().clone(), usual })
    }

    fn opening(&self, ingredients: Ingredients) -> Result<Opening, Problem> {
        let key = ingredients.scenario.as_str().unwrap_or_default().to_owned();
        let (rule_set, recipe) = self.rule_sets.recipe(ingredients)?;
        let board = rule_set.reopen(&recipe)?;
        let (scene, terrain) = (board.scene(Viewer::Spectator), board.terrain());
        Ok(Opening {
            card: scenario_card(key, &*rule_set, &*board),
            scene,
            terrain,
            pictures: board.pictures(),
        })
    }

    /// Content from a form, tidied, and as text. It is refused unless the command line would read that.
    fn checked(&self, content: Value) -> Result<(File, String), Problem> {
        let file = file_of(content)?;
        let rule_set = self.rule_sets.of(&file)?;
        if let Some(text) = file.game_file().filter(|_| file.kind() == Kind::Game) {
            return Ok((file.clone(), text.to_owned()));
        }
        let content = rule_set.check(&Recipe::of(file.clone()))?;
        let toml = files::to_toml(&content, rule_set.shape());
        File::decode(UNNAMED, toml.as_bytes())?;
        Ok((File::from_json(UNNAMED, content), toml))
    }

    /// The same, if it is also fit for a new game.
    pub(super) fn vetted(&self, content: Value) -> Result<(File, String), Problem> {
        let (file, toml) = self.checked(content)?;
        self.rule_sets.of(&file)?.vet(&Recipe::of(file.clone()))?;
        Ok((file, toml))
    }
}
