//! What an editor of files needs: schemas, starting points, checks, and the shelf.

use engine::{Viewer, rulebook::Rulebook};
use files::{File, Kind, Recipe};
use serde_json::Value;

use super::{Routes, downloads::sheets};
use crate::{
    Response,
    campaigns::campaigns_of,
    catalogue::scenario_card,
    context::Context,
    key::new_id,
    limits::SAVED_FILES,
    protocol::{
        FileKind, FileLabel, Ingredients, Opening, Problem, ProblemKind, Rehearse, Rewrite, RulesForm,
        SavedFile,
    },
    request::{Options, json},
};

/// What a message calls content that came from a form.
pub const UNNAMED: &str = "the file";

pub const ROUTES: Routes = &[
    ("GET", "/schemas/{game}", |call| json(call.rule_sets.named(call.part(0))?.shape().schema_for_editors())),
    ("GET", "/scenarios/{game}/{scenario}", |call| {
        let file = call.rule_sets.built_in(&call.request.parts.join("/"));
        let file = file.map_err(|why| ProblemKind::NotFound.because(why))?;
        json(call.rule_sets.of(&file)?.shape().tidy(&file, Kind::Scenario)?)
    }),
    ("POST", "/files/read", |call| {
        let Options { name, .. } = call.query()?;
        json(call.read(File::decode(name.as_deref().unwrap_or(UNNAMED), &call.request.body)?)?)
    }),
    ("POST", "/files/write", |call| Ok(Response::plain(call.checked(call.body()?)?.1))),
    ("POST", "/files/check", |call| json(call.vetted(call.body()?)?.0.content())),
    ("POST", "/files/warnings", |call| {
        let file = File::from_json(UNNAMED, call.body()?);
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
    ("GET", "/special/{rule}", |call| {
        let file = call.rule_sets.built_in(&format!("special/{}", call.part(0)));
        json(call.read(file.map_err(|why| ProblemKind::NotFound.because(why))?)?)
    }),
    ("POST", "/rehearsals", |call| {
        let Rehearse { battle, rule } = call.body()?;
        let (rule_set, recipe) = call.rule_sets.recipe(battle)?;
        json(rule_set.rehearse(&recipe, &rule)?)
    }),
    ("POST", "/openings", |call| json(call.opening(call.body()?)?)),
    ("POST", "/sheets", |call| {
        let (rule_set, recipe) = call.rule_sets.recipe(call.body()?)?;
        sheets(rule_set.about().key.clone(), &**rule_set, &*rule_set.open(&recipe)?, &call.query()?)
    }),
    ("GET", "/shelf", |call| json(call.store.shelf()?)),
    ("POST", "/shelf", |call| json(call.shelve(call.body()?)?)),
    ("GET", "/shelf/{id}", |call| json(call.store.saved_file(call.part(0))?.ok_or_else(no_such_file)?)),
    ("PUT", "/shelf/{id}", |call| json(call.rewrite(call.part(0).to_owned(), call.body()?)?)),
    ("DELETE", "/shelf/{id}", |call| {
        call.store.delete("shelf", call.part(0))?.then_some(Response::Nothing).ok_or_else(no_such_file)
    }),
];

impl Context<'_> {
    fn read(&self, file: File) -> Result<Value, Problem> {
        let rule_set = self.rule_sets.of(&file)?;
        if file.is_campaign() {
            return Ok(campaigns_of(&**rule_set)?.vet(&Recipe::of(file))?.0);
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
        let shape = self.rule_sets.of(&File::from_json(UNNAMED, content.clone()))?.shape();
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
        Ok(Opening { card: scenario_card(key, &**rule_set, &*board), scene, terrain })
    }

    fn shelve(&self, content: Value) -> Result<SavedFile, Problem> {
        let saved = self.labelled(new_id(), 1, &self.vetted(content)?.0);
        let full = || {
            ProblemKind::Busy
                .because(format!("the shelf holds at most {SAVED_FILES} files. Delete some first"))
        };
        self.store.shelve(&saved, SAVED_FILES)?.then_some(saved).ok_or_else(full)
    }

    fn rewrite(&self, id: String, Rewrite { revision, content }: Rewrite) -> Result<SavedFile, Problem> {
        let saved = self.labelled(id, revision.saturating_add(1), &self.vetted(content)?.0);
        if self.store.reshelve(&saved)? {
            return Ok(saved);
        }
        self.store.saved_file(&saved.label.id)?.ok_or_else(no_such_file)?;
        Err(ProblemKind::Stale
            .because("this file has been saved from somewhere else since it was opened here"))
    }

    /// Content from a form, tidied, and as TOML. It is refused unless the command line would read that.
    fn checked(&self, content: Value) -> Result<(File, String), Problem> {
        let file = File::from_json(UNNAMED, content);
        let rule_set = self.rule_sets.of(&file)?;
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

    fn labelled(&self, id: String, revision: u32, file: &File) -> SavedFile {
        SavedFile { label: self.label(id, revision, file), content: file.content().clone() }
    }

    pub(super) fn label(&self, id: String, revision: u32, file: &File) -> FileLabel {
        let content = file.content();
        let (kind, named) = match file.kind() {
            Kind::Scenario => (FileKind::Scenario, content),
            Kind::HouseRules => (FileKind::HouseRules, content),
            Kind::Army => (FileKind::Army, &content["army"]),
        };
        let words = |key: &str| content[key].as_str().or(named[key].as_str()).unwrap_or_default().to_owned();
        let (game, name, text) = (words("game"), words("name"), words("text"));
        FileLabel { id, game, kind, name, text, revision, updated: self.seconds_since_1970() }
    }
}

fn no_such_file() -> Problem {
    ProblemKind::NotFound.because("there is no such file on the shelf")
}
