//! Games and positions as files.

use std::sync::Arc;

use axum::{
    Json,
    body::to_bytes,
    extract::{Request, State},
    http::header,
    response::IntoResponse,
};
use serde::Deserialize;
use umpire::{MOST_SAVE_BYTES, Save, Umpire};

use super::request::{Answer, Asked, Visit, aside};
use crate::{
    club::Club,
    protocol::{Problem, ProblemKind, Snapshot, Summary},
};

pub async fn export(visit: Visit) -> Result<impl IntoResponse, Problem> {
    let file = visit.look_as(|table, _| {
        if table.is_sealed() {
            let why = "a linked game can be saved to a file once it is over, since the file shows every secret and the dice to come";
            return Err(ProblemKind::Forbidden.because(why));
        }
        Ok((file_name(&table.summary) + ".json", table.umpire.save().to_json()))
    });
    let (name, text) = file.await?;
    let attachment = format!("attachment; filename=\"{name}\"");
    Ok((
        [(header::CONTENT_TYPE, "application/json".to_owned()), (header::CONTENT_DISPOSITION, attachment)],
        text,
    ))
}

/// Such as `hominids-two-rows-turn-3`, in letters that are safe in a header and on any disk.
pub(super) fn file_name(Summary { game, name, turn, .. }: &Summary) -> String {
    let whole = format!("{game} {} turn {turn}", name.chars().take(60).collect::<String>()).to_lowercase();
    let words = whole.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

pub async fn import(State(club): State<Arc<Club>>, request: Request) -> Answer<Summary> {
    let most = MOST_SAVE_BYTES as usize;
    let bytes = to_bytes(request.into_body(), most).await.map_err(|_| Problem::too_large(most))?;
    aside(move || {
        let bad = |why: String| ProblemKind::Malformed.because(why);
        let save = Save::parse(&bytes).map_err(|error| bad(error.to_string()))?;
        let rule_set = club.rule_sets.named(&save.header.game).map_err(bad)?.clone();
        let umpire = Umpire::load(save, rule_set.opener()).map_err(|error| bad(error.to_string()))?;
        umpire.check_positions().map_err(|error| bad(error.to_string()))?;
        club.admit(rule_set, umpire).map(Json)
    })
    .await
}

#[derive(Deserialize)]
pub struct At {
    entry: Option<u32>,
}

pub async fn position(visit: Visit, Asked(At { entry }): Asked<At>) -> Answer<Snapshot> {
    let snapshot = visit.look_as(move |table, _| {
        if table.is_sealed() && table.umpire.board().has_secrets() {
            let why = "a position shows both sides' secrets, so a linked game gives it once it is over";
            return Err(ProblemKind::Forbidden.because(why));
        }
        let (entry, scenario) = table.umpire.position_at(entry.unwrap_or(table.umpire.newest()))?;
        Ok(Snapshot { entry, toml: files::to_toml(&scenario, table.rule_set.shape()), scenario })
    });
    snapshot.await.map(Json)
}
