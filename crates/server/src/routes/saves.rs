//! Games and positions as files.

use std::sync::Arc;

use axum::{
    Json,
    body::{Bytes, to_bytes},
    extract::{Request, State},
    http::header,
    response::IntoResponse,
};
use serde::Deserialize;
use umpire::{MOST_SAVE_BYTES, check_size};

use super::request::{Answer, Asked, Visit, aside};
use crate::{
    club::Club,
    protocol::{Problem, ProblemKind, Snapshot, Summary},
};

pub async fn export(visit: Visit) -> Result<impl IntoResponse, Problem> {
    let file = visit.look_as(|table, _| {
        table.unsealed("a linked game can be saved to a file once it is over, since the file shows every secret and the dice to come")?;
        Ok((file_name(&table.summary), table.umpire.save().to_json()))
    });
    let (name, text) = file.await?;
    attachment(&name, text)
}

/// A saved game or campaign to download.
pub(super) fn attachment(name: &str, text: String) -> Result<impl IntoResponse + use<>, Problem> {
    check_size(text.len()).map_err(|why| ProblemKind::TooLarge.because(why))?;
    let attachment = format!("attachment; filename=\"{name}.json\"");
    Ok((
        [(header::CONTENT_TYPE, "application/json".to_owned()), (header::CONTENT_DISPOSITION, attachment)],
        text,
    ))
}

/// Such as `hominids-two-rows-turn-3`.
pub(super) fn file_name(Summary { game, name, turn, .. }: &Summary) -> String {
    safe_name(game, name, &format!("turn {turn}"))
}

/// In letters that are safe in a header and on any disk.
pub(super) fn safe_name(kind: &str, name: &str, stage: &str) -> String {
    let whole = format!("{kind} {} {stage}", name.chars().take(60).collect::<String>()).to_lowercase();
    let words = whole.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

pub(super) async fn uploaded(request: Request) -> Result<Bytes, Problem> {
    let most = MOST_SAVE_BYTES as usize;
    to_bytes(request.into_body(), most).await.map_err(|_| Problem::too_large(most))
}

pub async fn import(State(club): State<Arc<Club>>, request: Request) -> Answer<Summary> {
    let bytes = uploaded(request).await?;
    aside(move || {
        let (rule_set, umpire) = club.open_save(&bytes)?;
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
        if table.umpire.board().has_secrets() {
            table.unsealed(
                "a position shows both sides' secrets, so a linked game gives it once it is over",
            )?;
        }
        let (entry, scenario) = table.umpire.position_at(entry.unwrap_or(table.umpire.newest()))?;
        Ok(Snapshot { entry, toml: files::to_toml(&scenario, table.rule_set.shape()), scenario })
    });
    snapshot.await.map(Json)
}
