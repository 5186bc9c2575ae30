//! Saves and databases from earlier versions, which this one must open and play on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::Client,
    host::Host,
    playing_on::{play_on, play_on_by_link},
    war::War,
};

fn shelf() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn listed(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| is_wanted(path))
        .collect();
    assert!(!paths.is_empty(), "{}", folder.display());
    paths
}

/// The log is as it was told. A finished game keeps its result and can be played on from its middle, and any other goes on.
fn opens_and_plays_on(game: &Client, file: &Value) {
    let (sitting, journal) = (game.get("").ok(), file["journal"].as_array().unwrap());
    let told = journal
        .iter()
        .flat_map(|record| record["log"].as_array())
        .flatten()
        .filter(|line| line["told"][2] != false);
    let (told, shown): (Vec<_>, _) =
        (told.map(|line| &line["text"]).collect(), sitting["log"].as_array().unwrap());
    assert!(told.len() > 10 && shown.iter().map(|line| &line["text"]).take(told.len()).eq(told));
    let outcome = &journal.last().unwrap()["outcome"];
    assert_eq!(sitting["summary"]["outcome"], *outcome);
    let game = match outcome {
        Value::Null => game.clone(),
        _ => {
            let from = json!({ "entry": journal.len() / 2, "seats": sitting["summary"]["seats"] });
            game.in_game(&game.post("/branches", from).ok()["id"])
        }
    };
    let before = game.now()["entry"].as_u64();
    play_on(&game, 3);
    assert!(game.now()["entry"].as_u64() > before);
}

#[test]
fn every_kept_save_opens_and_plays_on() {
    let data = tempdir().unwrap();
    let host = Host::start(data.path(), &[]);
    for version in listed(&shelf(), Path::is_dir) {
        for path in listed(&version.join("saves"), Path::is_file) {
            let text = fs::read_to_string(&path).unwrap();
            println!("{}", path.display());
            opens_and_plays_on(
                &host.local.in_game(&host.local.post("/saves", &text).ok()["id"]),
                &serde_json::from_str(&text).unwrap(),
            );
        }
    }
}

#[test]
fn every_kept_database_opens_and_its_games_and_links_play_on() {
    for version in listed(&shelf(), Path::is_dir) {
        let read = |path: PathBuf| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
        let (data, contents) = (tempdir().unwrap(), read(version.join("contents.json")));
        fs::copy(version.join("sandtable.db"), data.path().join("sandtable.db")).unwrap();
        let host = Host::start(data.path(), &[]);
        let games = contents["games"].as_object().unwrap();
        assert_eq!(host.local.get("/games").ok().as_array().unwrap().len(), games.len() + 1);
        for (name, route) in games {
            opens_and_plays_on(
                &host.local.under(route.as_str().unwrap()),
                &read(version.join("saves").join(name)),
            );
        }

        let linked = host.local.under(contents["linked"]["route"].as_str().unwrap());
        let players =
            [0, 1].map(|player| linked.with_key(contents["linked"]["keys"][player].as_str().unwrap()));
        assert!(players[1].get("/chat").text.contains("Until tomorrow"));
        let before = linked.now()["entry"].as_u64();
        play_on_by_link(&players, 3);
        assert!(linked.now()["entry"].as_u64() > before);
    }
}

/// Beside a version's other fixtures: `campaign.json`, and `campaign.db`, which holds the same campaign.
#[test]
fn every_kept_campaign_opens_and_plays_on() {
    for version in listed(&shelf(), |version| version.join("campaign.json").exists()) {
        let (data, text) = (tempdir().unwrap(), fs::read_to_string(version.join("campaign.json")).unwrap());
        fs::copy(version.join("campaign.db"), data.path().join("sandtable.db")).unwrap();
        let (host, file) = (Host::start(data.path(), &[]), serde_json::from_str::<Value>(&text).unwrap());
        for summary in
            [host.local.get("/campaigns").ok()[0].take(), host.local.post("/campaign-saves", &text).ok()]
        {
            let war = War::of(&host.local, &summary);
            assert_eq!(war.council()["scene"]["chronicle"], file["war"]["state"]["chronicle"]);
            war.game().post("/resign", json!({ "seat": 1 })).ok();
            assert_eq!(war.take_the_field().fight("computer").ok()["summary"]["progress"]["fought"], 3);
        }
    }
}
