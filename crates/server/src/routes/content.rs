//! Games, rulebooks and files, away from any battle.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::Bytes,
    extract::{State, rejection::BytesRejection},
};
use engine::rulebook::Rulebook;
use files::{File, Recipe};
use serde::Deserialize;
use serde_json::Value;

use super::request::{Answer, Asked, Body, Named, aside};
use crate::{
    campaigns::wars_of,
    club::Club,
    guard::Caller,
    protocol::{Catalogue, Health, Problem, ProblemKind},
};

pub async fn health(State(club): State<Arc<Club>>, Extension(caller): Extension<Caller>) -> Answer<Health> {
    aside(move || Ok(club.store.health()?)).await?;
    Ok(Json(Health { version: env!("CARGO_PKG_VERSION"), owner: caller.is_owner }))
}

pub async fn catalogue(State(club): State<Arc<Club>>) -> Json<Catalogue> {
    Json(club.catalogue.clone())
}

pub async fn rulebook(State(club): State<Arc<Club>>, Named(game): Named<String>) -> Answer<Rulebook> {
    let rule_set = club.rule_sets.named(&game).map_err(|why| ProblemKind::NotFound.because(why))?;
    rule_set.rulebook(&rule_set.shape().usual_rules).map(Json).map_err(|why| ProblemKind::Fault.because(why))
}

#[derive(Deserialize)]
pub struct Upload {
    name: Option<String>,
}

pub async fn read_file(
    State(club): State<Arc<Club>>,
    Asked(upload): Asked<Upload>,
    bytes: Result<Bytes, BytesRejection>,
) -> Answer<Value> {
    aside(move || {
        let file = File::decode(upload.name.as_deref().unwrap_or("the file"), &bytes?)?;
        let rule_set = club.rule_sets.of(&file)?;
        if file.is_campaign() {
            return Ok(Json(wars_of(&**rule_set)?.check(&Recipe::of(file))?));
        }
        rule_set.vet(&file, &[], &[])?;
        Ok(Json(rule_set.check(&file, &[], &[])?))
    })
    .await
}

pub async fn write_file(
    State(club): State<Arc<Club>>,
    Body(content): Body<Value>,
) -> Result<String, Problem> {
    aside(move || {
        let file = File::from_json("the file", content);
        let rule_set = club.rule_sets.of(&file)?;
        Ok(files::to_toml(&rule_set.check(&file, &[], &[])?, rule_set.shape()))
    })
    .await
}
