//! Refits a game's `fitted.json`. `scripts/refit` runs it.
//!
//! `coach GAME drill|forecast [SHARE]`, where the share is of the usual number of games.

mod grounds;

use std::{error::Error, sync::Arc};

use engine::learning::{Fitted, Learner};
use engine::{Complete, Stream};
use players::coach;
use serde_json::Value;

/// A line to each weight, with four figures.
fn written(value: &Value, depth: usize) -> String {
    match value {
        Value::Object(fields) if !fields.contains_key("usual") => {
            let indent = "  ".repeat(depth);
            let line = |(key, field)| format!("{indent}  \"{key}\": {}", written(field, depth + 1));
            format!("{{\n{}\n{indent}}}", fields.iter().map(line).collect::<Vec<_>>().join(",\n"))
        }
        Value::Object(_) => {
            format!("{{ \"usual\": {}, \"by\": {} }}", written(&value["usual"], 0), written(&value["by"], 0))
        }
        Value::Array(all) => {
            let short = all.iter().map(|number| format!("{:.3}", number.as_f64().unwrap_or_default()));
            format!("[{}]", short.collect::<Vec<_>>().join(", "))
        }
        _ => format!("{:.3e}", value.as_f64().unwrap_or_default())
            .parse::<f64>()
            .unwrap_or_default()
            .to_string(),
    }
}

/// `games` is how many of this game can be played in a few seconds.
fn refit<G: Learner + Complete<Definition = ()>>(
    part: &str,
    ground: fn(&mut Stream) -> String,
    games: f64,
) -> Result<(), Box<dyn Error>> {
    let (about, mut stream, games) = (G::about(&()), Stream::new(1), games as u64);
    let built_in = about.scenarios.iter().flat_map(|it| vec![it.toml.to_string(); 16]);
    let files = built_in.chain((0..160).map(|_| ground(&mut stream)));
    let battles: Vec<Arc<G>> = files.filter_map(|toml| files::game(&toml).ok().map(Arc::new)).collect();
    let mut fitted: Fitted<G::Weights> = G::fitted().clone();
    match part {
        "drill" => fitted.drill = coach::tuned(&battles, &fitted.drill, 4 * games, Stream::new(games).bits()),
        "forecast" => {
            let samples = |games, seed| coach::samples(&battles, |game| game.drill(), games, seed);
            let (forecast, fresh) = (coach::fit(&samples(games, 1)), samples(games / 5, 2));
            let [before, after] = [&fitted.forecast, &forecast].map(|it| coach::brier(it, &fresh));
            println!("{}: the Brier score on fresh games goes from {before:.4} to {after:.4}", about.title);
            fitted.forecast = forecast;
        }
        _ => return Err("the parts are drill and forecast".into()),
    }
    let path = format!("crates/{}/src/tactics/fitted.json", about.key);
    Ok(std::fs::write(path, written(&serde_json::to_value(fitted)?, 0) + "\n")?)
}

pub fn main() -> Result<(), Box<dyn Error>> {
    let [game, part, share] = [1, 2, 3].map(|at| std::env::args().nth(at).unwrap_or_default());
    let share: f64 = if share.is_empty() { 1.0 } else { share.parse()? };
    match game.as_str() {
        "hominids" => refit::<hominids::Hominids>(&part, grounds::hominids, 50_000.0 * share),
        "fantasy" => refit::<fantasy::Fantasy>(&part, grounds::fantasy, 20_000.0 * share),
        "wooden" => refit::<wooden::Wooden>(&part, grounds::wooden, 4_000.0 * share),
        _ => Err("the games are hominids, fantasy and wooden".into()),
    }
}
