//! The playtest lab and the odds calculator.

use super::{Routes, downloads::page};
use crate::{
    DEFAULT_PORT, Job, Response,
    jobs::{Then, Until, Work},
    protocol::BattleCard,
    request::{Options, json},
};

pub const ROUTES: Routes = &[
    ("POST", "/lab/battles", |call| {
        let battle = call.rule_sets.stage(call.body()?)?;
        let (card, has_points) = (battle.card(), !battle.wares().is_empty());
        let (game, name, sides) = (card.about.key.clone(), card.name.clone(), card.sides.clone());
        json(BattleCard {
            game,
            name,
            sides,
            knobs: battle.knobs(),
            has_points,
            has_model: battle.is_model_fitted().is_some(),
        })
    }),
    ("GET", "/lab/runs", |call| json(call.runs.list())),
    ("POST", "/lab/runs", |call| json(call.runs.start(call, call.body()?)?)),
    ("GET", "/lab/runs/{id}", |call| json(call.runs.find(call.part(0))?.in_full())),
    ("POST", "/lab/runs/{id}/stop", |call| {
        json(call.runs.find(call.part(0)).inspect(|run| run.stop())?.in_full())
    }),
    ("GET", "/lab/runs/{id}/report.html", |call| {
        let Options { origin, .. } = call.query()?;
        let origin = origin.filter(|origin| origin.starts_with("http://") || origin.starts_with("https://"));
        let origin = origin.unwrap_or_else(|| format!("http://127.0.0.1:{DEFAULT_PORT}"));
        let report = call.runs.find(call.part(0))?.report();
        let html = call.host.site().map_or_else(|| report.page(&origin), |site| site.report(&report));
        Ok(page("report".to_owned(), html))
    }),
    ("GET", "/lab/report.css", |_| {
        Ok(Response::Text { media_type: "text/css; charset=utf-8", text: lab::report::STYLE.to_owned() })
    }),
    ("POST", "/lab/games", |call| {
        Ok(Job::new(call, Work::Example(call.body()?), Until::Stopped, Then::Admit).awaited())
    }),
    ("POST", "/odds", |call| {
        Ok(Job::new(call, Work::Odds(call.body()?), Until::Stopped, Then::Respond).awaited())
    }),
];
