//! Sheets for a real table, and battle reports.

use std::{str::FromStr, sync::Arc};

use axum::{
    extract::State,
    http::header,
    response::{AppendHeaders, IntoResponse},
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use print::{Paper, Printed, Scale};
use serde::Deserialize;

use super::{
    request::{Asked, Body, Visit, aside},
    saves::file_name,
};
use crate::{
    club::Club,
    protocol::{Ingredients, Problem, ProblemKind},
};

#[derive(Deserialize)]
pub struct Layout {
    paper: Option<String>,
    scale: Option<String>,
}

impl Layout {
    fn read(&self) -> Result<(Paper, Scale), Problem> {
        fn or_usual<T: Default + FromStr<Err = &'static str>>(typed: Option<&str>) -> Result<T, Problem> {
            typed
                .map_or_else(|| Ok(T::default()), str::parse)
                .map_err(|why| ProblemKind::Malformed.because(why))
        }
        Ok((or_usual(self.paper.as_deref())?, or_usual(self.scale.as_deref())?))
    }
}

fn download(
    kind: &str,
    name: String,
    made: Result<Vec<u8>, String>,
) -> Result<impl IntoResponse + use<>, Problem> {
    let headers = [
        (header::CONTENT_TYPE, kind.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((headers, made.map_err(|why| ProblemKind::Fault.because(why))?))
}

/// The PDF, with any warning in a header. A header is ASCII, and a warning quotes names.
fn sheets(name: String, made: Result<Printed, String>) -> Result<impl IntoResponse + use<>, Problem> {
    let warning = made.as_ref().ok().and_then(|printed| printed.warning.as_deref());
    let header =
        warning.map(|text| ("sandtable-warning", utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()));
    Ok((AppendHeaders(header), download("application/pdf", name + ".pdf", made.map(|printed| printed.pdf))?))
}

pub async fn of_battle(
    State(club): State<Arc<Club>>,
    Asked(layout): Asked<Layout>,
    Body(battle): Body<Ingredients>,
) -> Result<impl IntoResponse, Problem> {
    aside(move || {
        let ((paper, scale), recipe) = (layout.read()?, club.recipe(battle)?);
        let rule_set = club.rule_sets.of(&recipe.scenario)?;
        let pdf = rule_set.sheets(&*rule_set.open(&recipe)?, paper, scale);
        sheets(rule_set.about().key.to_owned(), pdf)
    })
    .await
}

pub async fn of_game(visit: Visit, Asked(layout): Asked<Layout>) -> Result<impl IntoResponse, Problem> {
    let (paper, scale) = layout.read()?;
    let game = visit.look_as(|table, _| {
        Ok((table.rule_set.clone(), table.umpire.board().duplicate(), file_name(&table.summary)))
    });
    let (rule_set, board, name) = game.await?;
    aside(move || sheets(name, rule_set.sheets(&*board, paper, scale))).await
}

pub async fn report(visit: Visit, Asked(layout): Asked<Layout>) -> Result<impl IntoResponse, Problem> {
    let (_, scale) = layout.read()?;
    let report = visit.look_as(move |table, _| {
        let html = table.rule_set.battle_report(&table.umpire, scale).map(String::into_bytes);
        download("text/html; charset=utf-8", file_name(&table.summary) + ".html", html)
    });
    report.await
}
