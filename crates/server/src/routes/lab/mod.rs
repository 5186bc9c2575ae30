//! The playtest lab and the odds calculator.

mod odds;
mod runs;
pub mod wire;

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::IntoResponse,
    routing::{get, post},
};
use files::{File, Recipe, Setting};
use lab::{Battle, CrossCheck, Example, LabError, Plan, Replay, Study};
use serde::Deserialize;

use self::{
    runs::Runs,
    wire::{BattleCard, Enquiry, Experiment, Run},
};
use super::request::{Answer, Asked, Body, Named, aside};
use crate::{
    club::Club,
    protocol::{Ingredients, Problem, ProblemKind, Summary},
    work::cancellable,
};

const USUAL_GAMES: u32 = 1000;
const MOST_GAMES: u32 = 100_000_000;

type Lab = Extension<Arc<Runs>>;

pub fn routes() -> Router<Arc<Club>> {
    Router::new()
        .route("/lab/battles", post(battle_card))
        .route("/lab/runs", get(list).post(start))
        .route("/lab/runs/{id}", get(look))
        .route("/lab/runs/{id}/stop", post(stop))
        .route("/lab/runs/{id}/report.html", get(download))
        .route("/lab/games", post(replay))
        .route(
            "/lab/report.css",
            get(async || ([(CONTENT_TYPE, "text/css; charset=utf-8")], lab::report::STYLE)),
        )
        .route("/odds", post(odds::reckon))
        .layer(Extension(Arc::new(Runs::default())))
}

impl From<LabError> for Problem {
    fn from(error: LabError) -> Problem {
        match error {
            LabError::Asked(why) => ProblemKind::Malformed.because(why),
            LabError::File(error) => error.into(),
            fault => ProblemKind::Fault.because(fault),
        }
    }
}

fn stage(club: &Club, ingredients: Ingredients) -> Result<Arc<dyn Battle>, Problem> {
    let recipe = club.recipe(ingredients)?;
    Ok(club.rule_sets.of(&recipe.scenario)?.battle(&recipe)?)
}

async fn battle_card(
    State(club): State<Arc<Club>>,
    Body(ingredients): Body<Ingredients>,
) -> Answer<BattleCard> {
    aside(move || {
        let battle = stage(&club, ingredients)?;
        let (card, has_points) = (battle.card(), !battle.wares().is_empty());
        Ok(Json(BattleCard {
            game: card.about.key,
            name: card.name.clone(),
            sides: card.sides.clone(),
            knobs: battle.knobs(),
            has_points,
        }))
    })
    .await
}

fn plan(experiment: &Experiment) -> Result<Plan, LabError> {
    let precision = experiment.precision.map(Plan::check_precision).transpose().map_err(LabError::Asked)?;
    let games = experiment.games.unwrap_or(if precision.is_some() { MOST_GAMES } else { USUAL_GAMES });
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(LabError::Asked(format!("the number of games is from 1 to {MOST_GAMES}")));
    }
    let seed = experiment.seed.unwrap_or(1).into();
    Ok(Plan {
        games: games.into(),
        precision,
        seed,
        swap: experiment.swap,
        survey: true,
        cross_check: CrossCheck::Quick,
    })
}

fn study(
    club: &Club,
    Experiment { battle, question, players, .. }: Experiment,
) -> Result<Box<dyn Study>, Problem> {
    let battle = stage(club, battle)?;
    let players = players.unwrap_or_else(|| ["drill"; 2].map(String::from));
    let parsed = |vary: String| vary.parse().map_err(LabError::Asked);
    Ok(match question {
        Enquiry::Playtest => Box::new(lab::Playtest::new(battle, players)?),
        Enquiry::Compare { other, change } => {
            let other = other.map(|other| stage(club, other)).transpose()?;
            let changes: Vec<_> = change.into_iter().map(|(key, value)| Setting { key, value }).collect();
            Box::new(lab::Compare::new(battle, other, &changes, players)?)
        }
        Enquiry::Sweep { vary } => Box::new(lab::Sweep::new(battle, &parsed(vary)?, players)?),
        Enquiry::Balance { vary } => Box::new(lab::Balance::new(battle, parsed(vary)?, players)?),
        Enquiry::Worth => Box::new(lab::Worth::new(battle, players)?),
        Enquiry::Ladder { players } => Box::new(lab::Ladder::new(battle, players)?),
    })
}

async fn start(
    State(club): State<Arc<Club>>,
    Extension(runs): Lab,
    Body(experiment): Body<Experiment>,
) -> Answer<Run> {
    aside(move || {
        let plan = plan(&experiment)?;
        runs.start(study(&club, experiment)?, plan).map(Json)
    })
    .await
}

async fn list(Extension(runs): Lab) -> Json<Vec<Run>> {
    Json(runs.list())
}

async fn look(Extension(runs): Lab, Named(id): Named<String>) -> Answer<Run> {
    aside(move || Ok(Json(runs.find(&id)?.in_full()))).await
}

async fn stop(Extension(runs): Lab, Named(id): Named<String>) -> Answer<Run> {
    runs.find(&id)?.stop();
    look(Extension(runs), Named(id)).await
}

#[derive(Deserialize)]
struct Home {
    /// Where the report's links to games lead.
    origin: Option<String>,
}

async fn download(
    Extension(runs): Lab,
    Named(id): Named<String>,
    Asked(home): Asked<Home>,
) -> Result<impl IntoResponse, Problem> {
    let origin = home.origin.filter(|origin| origin.starts_with("http://") || origin.starts_with("https://"));
    let origin = origin.unwrap_or_else(|| format!("http://127.0.0.1:{}", crate::DEFAULT_PORT));
    let page = aside(move || Ok(runs.find(&id)?.report().page(&origin))).await?;
    Ok((
        [
            (CONTENT_TYPE, "text/html; charset=utf-8"),
            (CONTENT_DISPOSITION, "attachment; filename=\"report.html\""),
        ],
        page,
    ))
}

async fn replay(
    State(club): State<Arc<Club>>,
    Body(Replay { scenario, players, seed, number }): Body<Replay>,
) -> Answer<Summary> {
    let seed = seed.parse().map_err(|_| ProblemKind::Malformed.because("a seed is a whole number"))?;
    let rule_sets = club.rule_sets.clone();
    let played = cancellable(&club, None, move |stop| {
        let recipe = Recipe::of(File::from_json("the scenario", scenario));
        let rule_set = rule_sets.of(&recipe.scenario)?.clone();
        let example =
            Example { label: String::new(), battle: rule_set.battle(&recipe)?, players, seed, number };
        Ok((example.play(rule_set.opener(), stop)?, rule_set))
    });
    let (umpire, rule_set) = played.await?;
    aside(move || club.admit(rule_set, umpire).map(Json)).await
}
