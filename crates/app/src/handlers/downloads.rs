//! Files for the user to keep: saves, sheets and reports.

use std::str::FromStr;

use print::Printed;
use umpire::{Board, check_size};

use crate::{
    Download, Response, RuleSet,
    hosted_game::HostedGame,
    protocol::{Problem, ProblemKind, Summary},
    request::Options,
};

/// A saved game or campaign.
pub fn save_file(name: String, json: String) -> Result<Response, Problem> {
    check_size(json.len()).map_err(|why| ProblemKind::TooLarge.because(why))?;
    Ok(Response::File(Download {
        name: name + ".json",
        media_type: "application/json",
        bytes: json.into(),
        warning: None,
    }))
}

pub fn sheets(
    name: String,
    rule_set: &dyn RuleSet,
    board: &dyn Board,
    layout: &Options,
) -> Result<Response, Problem> {
    let Printed { pdf, warning } =
        rule_set.sheets(board, or_usual(&layout.paper)?, or_usual(&layout.scale)?)?;
    Ok(Response::File(Download { name: name + ".pdf", media_type: "application/pdf", bytes: pdf, warning }))
}

pub fn report(game: &HostedGame, layout: &Options) -> Result<Response, Problem> {
    Ok(page(file_name(&game.summary), game.rule_set.battle_report(&game.umpire, or_usual(&layout.scale)?)?))
}

pub fn page(name: String, html: String) -> Response {
    Response::File(Download {
        name: name + ".html",
        media_type: "text/html; charset=utf-8",
        bytes: html.into(),
        warning: None,
    })
}

fn or_usual<T: Default + FromStr<Err: ToString>>(typed: &Option<String>) -> Result<T, Problem> {
    typed
        .as_deref()
        .map_or_else(|| Ok(T::default()), str::parse)
        .map_err(|why| ProblemKind::Malformed.because(why))
}

/// Such as `hominids-two-rows-turn-3`.
pub fn file_name(Summary { game, name, turn, .. }: &Summary) -> String {
    safe_name(game, name, &format!("turn {turn}"))
}

/// In letters that are safe in a header and on any disk.
pub fn safe_name(kind: &str, name: &str, stage: &str) -> String {
    let whole = format!("{kind} {} {stage}", name.chars().take(60).collect::<String>()).to_lowercase();
    let words = whole.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
