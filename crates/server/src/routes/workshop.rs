//! What an editor of files needs: schemas, starting points, checks, and the shelf.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::State,
    http::StatusCode,
    routing::{get, post},
};
use engine::{Viewer, rulebook::Rulebook};
use files::{File, Kind};
use serde_json::Value;

use super::request::{Answer, Body, Named, aside};
use crate::{
    catalogue::scenario_card,
    club::{Club, new_id},
    limits::SAVED_FILES,
    protocol::{FileKind, FileLabel, Ingredients, Opening, Problem, ProblemKind, Rewrite, SavedFile},
    table::seconds_since_1970,
};

pub fn routes() -> Router<Arc<Club>> {
    Router::new()
        .route("/schemas/{game}", get(schema))
        .route("/scenarios/{game}/{scenario}", get(built_in))
        .route("/files/check", post(check))
        .route("/files/warnings", post(warnings))
        .route("/files/rulebook", post(rulebook))
        .route("/openings", post(opening))
        .route("/shelf", get(list).post(add))
        .route("/shelf/{id}", get(fetch).put(rewrite).delete(remove))
}

async fn schema(State(club): State<Arc<Club>>, Named(game): Named<String>) -> Answer<Value> {
    let rule_set = club.rule_sets.named(&game).map_err(|why| ProblemKind::NotFound.because(why))?;
    Ok(Json(rule_set.shape().schema_for_editors()))
}

async fn built_in(
    State(club): State<Arc<Club>>,
    Named((game, key)): Named<(String, String)>,
) -> Answer<Value> {
    let file = club
        .rule_sets
        .built_in(&format!("{game}/{key}"))
        .map_err(|why| ProblemKind::NotFound.because(why))?;
    Ok(Json(club.rule_sets.of(&file)?.shape().tidy(&file, Kind::Scenario)?))
}

async fn check(State(club): State<Arc<Club>>, Body(content): Body<Value>) -> Answer<Value> {
    aside(move || Ok(Json(vetted(&club, content)?.content().clone()))).await
}

async fn warnings(State(club): State<Arc<Club>>, Body(content): Body<Value>) -> Answer<Vec<Problem>> {
    aside(move || {
        let file = File::from_json("the file", content);
        let warnings = club.rule_sets.of(&file)?.vet(&file, &[], &[])?;
        Ok(Json(warnings.into_iter().map(Problem::from).collect()))
    })
    .await
}

async fn rulebook(State(club): State<Arc<Club>>, Body(content): Body<Value>) -> Answer<Rulebook> {
    aside(move || {
        let file = checked(&club, content)?;
        let rule_set = club.rule_sets.of(&file)?;
        let mut rules = rule_set.shape().usual_rules.clone();
        if let Some(changes) = file.content().get("rules") {
            engine::house_rules::overlay(&mut rules, changes);
        }
        rule_set.rulebook(&rules).map(Json).map_err(|why| ProblemKind::Fault.because(why))
    })
    .await
}

async fn opening(State(club): State<Arc<Club>>, Body(ingredients): Body<Ingredients>) -> Answer<Opening> {
    aside(move || {
        let key = ingredients.scenario.as_str().unwrap_or_default().to_owned();
        let recipe = club.recipe(ingredients)?;
        let rule_set = club.rule_sets.of(&recipe.scenario)?;
        let board = rule_set.reopen(&recipe)?;
        Ok(Json(Opening {
            card: scenario_card(key, &**rule_set, &*board),
            scene: board.scene(Viewer::Spectator),
        }))
    })
    .await
}

async fn list(State(club): State<Arc<Club>>) -> Answer<Vec<FileLabel>> {
    aside(move || Ok(Json(club.store.shelf()?))).await
}

async fn fetch(State(club): State<Arc<Club>>, Named(id): Named<String>) -> Answer<SavedFile> {
    aside(move || club.store.saved_file(&id)?.map(Json).ok_or_else(no_such_file)).await
}

async fn add(State(club): State<Arc<Club>>, Body(content): Body<Value>) -> Answer<SavedFile> {
    aside(move || {
        let saved = labelled(new_id(), 1, &vetted(&club, content)?);
        if club.store.shelve(&saved, SAVED_FILES)? {
            return Ok(Json(saved));
        }
        Err(ProblemKind::Busy
            .because(format!("the shelf holds at most {SAVED_FILES} files. Delete some first")))
    })
    .await
}

async fn rewrite(
    State(club): State<Arc<Club>>,
    Named(id): Named<String>,
    Body(Rewrite { revision, content }): Body<Rewrite>,
) -> Answer<SavedFile> {
    aside(move || {
        let saved = labelled(id, revision.saturating_add(1), &vetted(&club, content)?);
        if club.store.reshelve(&saved)? {
            return Ok(Json(saved));
        }
        club.store.saved_file(&saved.label.id)?.ok_or_else(no_such_file)?;
        Err(ProblemKind::Stale
            .because("this file has been saved from somewhere else since it was opened here"))
    })
    .await
}

async fn remove(State(club): State<Arc<Club>>, Named(id): Named<String>) -> Result<StatusCode, Problem> {
    aside(move || club.store.unshelve(&id)?.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_file)).await
}

/// Content from a form, tidied. It is refused unless the command line would read it as TOML.
fn checked(club: &Club, content: Value) -> Result<File, Problem> {
    const NAME: &str = "the file";
    let file = File::from_json(NAME, content);
    let rule_set = club.rule_sets.of(&file)?;
    let content = rule_set.check(&file, &[], &[])?;
    File::decode(NAME, files::to_toml(&content, rule_set.shape()).as_bytes())?;
    Ok(File::from_json(NAME, content))
}

/// The same, if it is also fit for a new game.
fn vetted(club: &Club, content: Value) -> Result<File, Problem> {
    let file = checked(club, content)?;
    club.rule_sets.of(&file)?.vet(&file, &[], &[])?;
    Ok(file)
}

fn labelled(id: String, revision: u32, file: &File) -> SavedFile {
    let content = file.content().clone();
    let (kind, named) = match file.kind() {
        Kind::Scenario => (FileKind::Scenario, &content),
        Kind::HouseRules => (FileKind::HouseRules, &content),
        Kind::Army => (FileKind::Army, &content["army"]),
    };
    let words = |key: &str| content[key].as_str().or(named[key].as_str()).unwrap_or_default().to_owned();
    let (game, name, text) = (words("game"), words("name"), words("text"));
    SavedFile {
        label: FileLabel { id, game, kind, name, text, revision, updated: seconds_since_1970() },
        content,
    }
}

fn no_such_file() -> Problem {
    ProblemKind::NotFound.because("there is no such file on the shelf")
}
