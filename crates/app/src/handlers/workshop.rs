//! What an editor of files needs: schemas, starting points, checks, and the shelf.

use engine::{Viewer, house_rules::overlay, rulebook::Rulebook};
use files::{File, Kind, Recipe};
use serde_json::Value;

use super::downloads::sheets;
use crate::{
    Response,
    campaigns::campaigns_of,
    catalogue::scenario_card,
    context::Context,
    key::new_id,
    limits::SAVED_FILES,
    protocol::{FileKind, FileLabel, Ingredients, Opening, Problem, ProblemKind, Rewrite, SavedFile},
    request::WorkshopRequest,
};

/// What a message calls content that came from a form.
const UNNAMED: &str = "the file";

impl Context<'_> {
    pub(super) fn answer_in_workshop(&self, request: WorkshopRequest) -> Result<Response, Problem> {
        use WorkshopRequest as Asked;
        Ok(match request {
            Asked::Schema { game } => {
                Response::json(self.rule_sets.named(&game)?.shape().schema_for_editors())
            }
            Asked::BuiltIn { game, scenario } => {
                let file = self.rule_sets.built_in(&format!("{game}/{scenario}"));
                let file = file.map_err(|why| ProblemKind::NotFound.because(why))?;
                Response::json(self.rule_sets.of(&file)?.shape().tidy(&file, Kind::Scenario)?)
            }
            Asked::Read { name, bytes } => {
                Response::json(self.read(File::decode(name.as_deref().unwrap_or(UNNAMED), &bytes)?)?)
            }
            Asked::Write(content) => Response::plain(self.checked(content)?.1),
            Asked::Check(content) => Response::json(self.vetted(content)?.content()),
            Asked::Warnings(content) => {
                let file = File::from_json(UNNAMED, content);
                let warnings = self.rule_sets.of(&file)?.vet(&Recipe::of(file.clone()))?;
                Response::json(warnings.into_iter().map(Problem::from).collect::<Vec<_>>())
            }
            Asked::Rulebook(content) => Response::json(self.rulebook_with(content)?),
            Asked::Opening(ingredients) => Response::json(self.opening(ingredients)?),
            Asked::Sheets(ingredients, layout) => {
                let recipe = self.recipe(ingredients)?;
                let rule_set = &**self.rule_sets.of(&recipe.scenario)?;
                sheets(rule_set.about().key.to_owned(), rule_set, &*rule_set.open(&recipe)?, &layout)?
            }
            Asked::Shelf => Response::json(self.store.shelf()?),
            Asked::Shelve(content) => Response::json(self.shelve(content)?),
            Asked::Fetch { id } => Response::json(self.store.saved_file(&id)?.ok_or_else(no_such_file)?),
            Asked::Rewrite { id, rewrite } => Response::json(self.rewrite(id, rewrite)?),
            Asked::Remove { id } => {
                self.store.unshelve(&id)?.then_some(Response::Nothing).ok_or_else(no_such_file)?
            }
        })
    }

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
        let mut rules = rule_set.shape().usual_rules.clone();
        if let Some(changes) = file.content().get("rules") {
            overlay(&mut rules, changes);
        }
        Ok(rule_set.rulebook(&rules)?)
    }

    fn opening(&self, ingredients: Ingredients) -> Result<Opening, Problem> {
        let key = ingredients.scenario.as_str().unwrap_or_default().to_owned();
        let recipe = self.recipe(ingredients)?;
        let rule_set = self.rule_sets.of(&recipe.scenario)?;
        let board = rule_set.reopen(&recipe)?;
        Ok(Opening { card: scenario_card(key, &**rule_set, &*board), scene: board.scene(Viewer::Spectator) })
    }

    fn shelve(&self, content: Value) -> Result<SavedFile, Problem> {
        let saved = self.labelled(new_id(), 1, &self.vetted(content)?);
        let full = || {
            ProblemKind::Busy
                .because(format!("the shelf holds at most {SAVED_FILES} files. Delete some first"))
        };
        self.store.shelve(&saved, SAVED_FILES)?.then_some(saved).ok_or_else(full)
    }

    fn rewrite(&self, id: String, Rewrite { revision, content }: Rewrite) -> Result<SavedFile, Problem> {
        let saved = self.labelled(id, revision.saturating_add(1), &self.vetted(content)?);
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
    fn vetted(&self, content: Value) -> Result<File, Problem> {
        let (file, _) = self.checked(content)?;
        self.rule_sets.of(&file)?.vet(&Recipe::of(file.clone()))?;
        Ok(file)
    }

    fn labelled(&self, id: String, revision: u32, file: &File) -> SavedFile {
        let content = file.content().clone();
        let (kind, named) = match file.kind() {
            Kind::Scenario => (FileKind::Scenario, &content),
            Kind::HouseRules => (FileKind::HouseRules, &content),
            Kind::Army => (FileKind::Army, &content["army"]),
        };
        let words = |key: &str| content[key].as_str().or(named[key].as_str()).unwrap_or_default().to_owned();
        let (game, name, text) = (words("game"), words("name"), words("text"));
        SavedFile {
            label: FileLabel { id, game, kind, name, text, revision, updated: self.seconds_since_1970() },
            content,
        }
    }
}

fn no_such_file() -> Problem {
    ProblemKind::NotFound.because("there is no such file on the shelf")
}
