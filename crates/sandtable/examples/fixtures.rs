//! Makes this version's fixtures: the saves and databases that every later version must open and play on.

// The tests use more of these than this does.
#![allow(dead_code)]

#[path = "../tests/online/client.rs"]
mod client;
#[path = "../tests/online/duels.rs"]
mod duels;
#[path = "../tests/online/playing_on.rs"]
mod playing_on;
#[path = "../tests/online/tribe.rs"]
mod tribe;
#[path = "../tests/online/war.rs"]
mod war;

use std::{fs, path::Path};

use client::Linked;
use duels::Duels;
use playing_on::{play_on, play_on_by_link};
use serde_json::json;
use war::War;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(env!("CARGO_PKG_VERSION"));
    assert!(
        !folder.exists(),
        "{} is already there, and a released version's fixtures never change",
        folder.display()
    );
    fs::create_dir_all(folder.join("saves")).unwrap();
    for (make, database) in [(games as fn(&Duels, &Path), "sandtable.db"), (campaign, "campaign.db")] {
        let host = Duels::of(games::rule_sets(), std::future::pending());
        make(&host, &folder);
        folder::DataFolder::back_up(host.data.path(), &folder.join(database)).unwrap();
    }
}

fn games(host: &Duels, folder: &Path) {
    let mut games = json!({});
    for (scenario, turns) in
        [("hominids/clash", 30), ("fantasy/pitched-battle", 4), ("wooden/family-game", 3)]
    {
        let start =
            || host.local.start(scenario, json!({ "seed": 1, "battle": { "set": { "turn_limit": turns } } }));
        let (finished, half_played) = (start(), start());
        play_on(&finished, 2000);
        play_on(&half_played, finished.get("/save").text.matches(r#""by":"person""#).count() / 2);
        for (stage, game, is_over) in [("finished", finished, true), ("half-played", half_played, false)] {
            assert_eq!(game.now()["due"]["type"] == "over", is_over);
            let name = format!("{}-{stage}.json", scenario.split('/').next().unwrap());
            fs::write(folder.join("saves").join(&name), game.get("/save").text).unwrap();
            games[name] = game.base.into();
        }
    }
    let Linked { owner, players, .. } = host.local.link("hominids/clash", [&["Ann"], &["Bob"]]);
    play_on_by_link(&players, 30);
    players[0].post("/chat", json!({ "words": "Until tomorrow" })).ok();
    let contents = json!({ "games": games, "linked": { "route": owner.base, "keys": [players[0].key, players[1].key] } });
    fs::write(folder.join("contents.json"), format!("{contents:#}\n")).unwrap();
}

fn campaign(host: &Duels, folder: &Path) {
    let war = War::begin(&host.local, json!({ "campaign": { "set": { "turn_limit": 5 } } }));
    war.take_the_field().fight("computer").ok();
    war.take_the_field().fight("tracker").ok();
    war.game().post("/rolls", json!({ "entry": 0, "rest": true })).ok();
    fs::write(folder.join("campaign.json"), war.0.get("/save").text).unwrap();
}
